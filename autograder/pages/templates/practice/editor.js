// Puts CodeMirror in the place of each editor's textarea, whose value and events it keeps going.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const UNTIL_ANOTHER_KEY = 1e9; // milliseconds for which Tab moves the focus

const letTabLeave = (view) => view.setTabFocusMode(UNTIL_ANOTHER_KEY);

/** Tells each line its depth, so that on a narrow screen it wraps to the right of its indentation. */
function depths({ doc }) {
  const lines = Array.from({ length: doc.lines }, (_, place) => doc.line(place + 1));
  const depth = (text) => ({ attributes: { style: `--depth: ${/^ */.exec(text)[0].length}ch` } });
  return Decoration.set(lines.map(({ from, text }) => Decoration.line(depth(text)).range(from)));
}

const shared = [
  python(),
  indentUnit.of("    "),
  indentOnInput(),
  syntaxHighlighting(classHighlighter),
  highlightSpecialChars(),
  bracketMatching(),
  lineNumbers(),
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], depths),
  EditorView.clipboardInputFilter.of((text) => text.replace(/(?<=^[ \t]*)\t/gm, "    ")),
  history(),
  keymap.of([
    { key: "Escape", run: letTabLeave },
    { key: "Tab", run: indentMore, shift: indentLess },
    ...defaultKeymap,
    ...historyKeymap,
  ]),
  // Whoever tabs in can tab on. Tab indents only after a click or another key.
  EditorView.domEventObservers({
    focus: (_, view) => letTabLeave(view),
    click: (_, view) => view.setTabFocusMode(false),
    beforeinput: (_, view) => view.setTabFocusMode(false),
  }),
];

for (const area of document.querySelectorAll(".editor > textarea")) {
  const hadFocus = area === document.activeElement;
  const copied = ["aria-label", "aria-describedby"].map((name) => [name, area.getAttribute(name)]);
  const view = new EditorView({
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      shared,
      EditorView.contentAttributes.of({ ...Object.fromEntries(copied), tabindex: 0 }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || area.value === state.doc.toString()) return;
        area.value = state.doc.toString();
        area.dispatchEvent(new Event("input"));
      }),
    ],
  });
  area.addEventListener("change", () =>
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: area.value } }));
  area.replaceWith(view.dom);
  if (hadFocus) view.focus();
}
