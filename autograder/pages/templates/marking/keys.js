// Keys are known by their place on the keyboard, so that a Hebrew layout works too.
// No letter writes to the gradebook, as a comment may be typed outside its field.
const [FORWARD, BACKWARD] = document.dir === "rtl" ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
const KEYS = {
  KeyA: "all", KeyB: "back", KeyC: "toComment", KeyI: "editItem", KeyK: "copy", KeyN: "skip", KeyS: "toScore",
  [FORWARD]: "skip", [BACKWARD]: "back",
  Period: "decimal", Comma: "decimal", NumpadDecimal: "decimal",
};
let lastTick; // with the form as it was before

Object.assign(actions, {
  leave: () => document.activeElement.blur(),
  toScore: () => $("[name^=score]", card)?.select(),
  toComment: () => $("[name^=comment]", card)?.focus(),

  tick(digit) {
    lastTick = { seen, digit, before: filledIn() };
    const box = $(`[data-key="${digit}"]`, card);
    box?.click();
    if (box) $(".ticks").scrollTop = box.closest("li").offsetTop;
  },

  // Whoever types 1.5 or 0,5 means a score, so that digit was no tick.
  decimal() {
    if (!$("[data-whole]")) return;
    const { digit = "0", before = {} } = lastTick?.seen === seen ? lastTick : {};
    fill(card, before);
    lastTick = undefined;
    actions.beginScore(`${digit}.`);
  },

  // With no items, a digit begins a score. The key's own character may be another.
  beginScore(start) {
    const score = $("[name=score]", card);
    score.value = start;
    score.focus();
    edited();
  },
});

function meaningOf({ code, key, ctrlKey, metaKey, altKey }) {
  const [isHeld, target] = [ctrlKey || metaKey, document.activeElement];
  if (dialog.open) return key === "Enter" && target.matches("textarea, input") ? ["saveItem"] : [];
  if (key === "Escape" || (key === "Enter" && target.id === "marker")) return ["leave"];
  if (key === "Enter") {
    const isItsOwn = target.matches("textarea, button, a, summary, select");
    return isHeld || !isItsOwn ? ["save"] : [];
  }
  if (altKey || target.matches("textarea, select, input:not([type=checkbox])")) return [];
  if (isHeld) return code === "KeyZ" ? ["undo"] : [];
  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  if (digit) return [$("[data-whole]") && !$(".tick", card) ? "beginScore" : "tick", digit];
  return KEYS[code] ? [KEYS[code]] : [];
}

const characterOf = ({ key, ctrlKey, metaKey }) =>
  key === "Enter" ? "\n" : key.length === 1 && !ctrlKey && !metaKey ? key : "";

// Early keys do what they would have done, except to save a mark for an answer that nobody has seen.
function catchUp() {
  while (early.length && !isBusy) {
    const event = early.shift();
    const [action, detail] = meaningOf(event);
    if (action === "save") {
      early.length = 0;
      if (isDirty()) warn(given.words.unseen);
    } else if (action) act(action, detail);
    else if (event.key === "Backspace") document.execCommand("delete");
    else if (characterOf(event)) document.execCommand("insertText", false, characterOf(event));
  }
}

document.addEventListener("keydown", event => {
  if (event.isComposing) return;
  const isEarly = (isBusy || early.length) && !event.target.matches("dialog *, #marker");
  const [action, detail] = meaningOf(event);
  if (action || (isEarly && characterOf(event))) event.preventDefault();
  if (event.repeat) return;
  if (isEarly) early.push(event);
  else if (action) act(action, detail);
});
