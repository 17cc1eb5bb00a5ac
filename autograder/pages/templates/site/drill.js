// The drill: reads an answer, and shows what the page already holds for it.
"use strict";
{
  const DECIMAL = String.raw`(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?`;
  // In a Hebrew text the percent sign stands on the left, and some type it there.
  const NUMBER = new RegExp(`^(%?) ?([-+]?${DECIMAL})(?: ?/ ?(${DECIMAL}))? ?(%?)$`, "i");

  // NaN for whatever does not end in one number.
  function numberIn(typed) {
    const result = typed.split(/[=≈]/).at(-1);
    const plain = result.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim();
    const spelt = plain.replaceAll(",", ".").replace(/[−–]/, "-").replace(/[⁄÷]/, "/");
    const [, before, above, below = 1, after] = NUMBER.exec(spelt) ?? [];
    return above / below / (before || after ? 100 : 1);
  }

  function start(card) {
    const questions = card.querySelectorAll("[data-variant]");
    const shown = card.querySelector("[data-shown]");
    const told = card.querySelector(".told");
    const messages = [card.querySelector("template"), document.getElementById("page.drill-messages")];
    const message = (name) => messages.map(({ content }) => content.querySelector(`[data-message=${name}]`)).find(Boolean);
    const answers = () => [...shown.querySelectorAll("[data-value]")];
    const isNear = (number, answer, times = 1) =>
      Math.abs(number - answer.dataset.value) <= times * card.dataset.tolerance + 1e-9;
    // Kept while the tab is open, so that the other language shows the same question.
    const memory = `drill/${location.pathname.split("/").at(-1)}/${card.dataset.drill}`;
    let place = 0;

    function tell(outcome, ...parts) {
      card.dataset.outcome = outcome;
      told.replaceChildren(...parts.map((part) => Object.assign(part.cloneNode(true), { hidden: false })));
    }

    function show(number) {
      place = number % questions.length;
      shown.replaceChildren(questions[place].content.cloneNode(true));
      card.querySelector("[data-place]").textContent = `${place + 1} / ${questions.length}`;
      tell("");
    }

    function check() {
      const number = numberIn(card.elements.answer.value);
      if (!Number.isFinite(number)) return tell("", message(shown.querySelector("fieldset") ? "unchosen" : "unread"));
      const [key, ...wrongs] = answers();
      if (isNear(number, key)) return tell("right", message("right"), key);
      const known = wrongs.find((wrong) => isNear(number, wrong));
      if (known) return tell("wrong", message("wrong"), known, message("see"));
      if (key.dataset.value < 1 && number > 1 && isNear(number / 100, key)) return tell("", message("percentage"));
      tell("wrong", message("wrong"), message(isNear(number, key, 2) ? "close" : "unknown"), message("see"));
    }

    card.addEventListener("submit", (event) => (event.preventDefault(), check()));
    card.addEventListener("input", () => tell(""));
    card.querySelector("[data-solve]").addEventListener("click", () => tell("", answers()[0]));
    card.querySelector("[data-next]").addEventListener("click", () => {
      show(place + 1);
      shown.focus();
      remembering(() => sessionStorage.setItem(memory, place));
    });
    show(Number(remembering(() => sessionStorage.getItem(memory))) || 0);
    card.hidden = false;
  }

  function remembering(action) {
    try {
      return action();
    } catch {} // a browser may forbid storage
  }

  document.querySelectorAll("[data-drill]").forEach(start);
}
