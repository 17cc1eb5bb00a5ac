// Keys are known by their place on the keyboard, so that a Hebrew layout works too.
const [FORWARD, BACKWARD] = document.dir === "rtl" ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
const KEYS = {
  KeyA: "all", KeyB: "back", KeyC: "toComment", KeyI: "editItem", KeyK: "copy", KeyN: "skip", KeyS: "toScore",
  KeyU: "undo", [FORWARD]: "skip", [BACKWARD]: "back",
};

Object.assign(actions, {
  toScore: () => $("[name^=score]", card)?.select(),
  toComment: () => $("[name^=comment]", card)?.focus(),

  tick(digit) {
    const box = $(`[data-key="${digit}"]`, card);
    box?.click();
    if (box) $(".ticks").scrollTop = box.closest("li").offsetTop;
  },

  // With no items, a digit begins a score. The key's own character may be another.
  beginScore(digit) {
    const score = $("[name=score]", card);
    score.value = digit;
    score.focus();
    edited();
  },
});

function meaningOf({ code, key, target, ctrlKey, metaKey, altKey }) {
  const isHeld = ctrlKey || metaKey;
  if (dialog.open) return key === "Enter" && target.matches("textarea, input") ? ["saveItem"] : [];
  if (key === "Enter") {
    const isItsOwn = target.matches("textarea, button, a, summary, select, #marker");
    return isHeld || !isItsOwn ? ["save"] : [];
  }
  if (altKey || target.matches("textarea, select, input:not([type=checkbox])")) return [];
  if (isHeld) return code === "KeyZ" ? ["undo"] : [];
  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  if (digit) return [$("[data-whole]") && !$(".tick", card) ? "beginScore" : "tick", digit];
  return KEYS[code] ? [KEYS[code]] : [];
}

document.addEventListener("keydown", event => {
  const isLeaving = event.key === "Escape" || (event.key === "Enter" && event.target.id === "marker");
  if (isLeaving && !dialog.open) return event.target.blur();
  const [action, detail] = meaningOf(event);
  if (!action || event.isComposing) return;
  event.preventDefault();
  if (!event.repeat) act(action, detail);
});
