// Shows on the home page which exercises have passed.
"use strict";

for (const card of document.querySelectorAll("[data-lesson]")) {
  const names = [...card.querySelectorAll("p > code")];
  const [line, bar, words] = card.querySelectorAll(".progress, .progress > *");
  const sentence = words.textContent;

  saved.follow(() => {
    for (const name of names) {
      name.dataset.status = saved.status(`${card.dataset.lesson}/${name.textContent}`);
    }
    const passed = card.querySelectorAll("[data-status=passed]").length;
    Object.assign(bar, { value: passed, max: names.length });
    words.textContent = sentence.replace("{passed}", passed).replace("{count}", names.length);
    line.hidden = names.every((name) => name.dataset.status === "not_attempted");
  });
}
