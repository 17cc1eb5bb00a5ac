// The Check and Run buttons. What a result says is Python's doing.
"use strict";
{
  const isServed = location.protocol !== "file:";
  const { imports } = JSON.parse(document.getElementById("page.modules").textContent);
  const absolute = ([name, address]) => [name, new URL(address, location).href];
  const modules = Object.fromEntries(Object.entries(imports).map(absolute));
  const python = new Python({ ...settings, modules });

  function connect(box) {
    const { card, area, key } = box;
    const name = card.dataset.exercise;
    const result = card.querySelector(".result");
    let [ran, latest] = [saved.read(key).checked, null]; // the text that the result is about

    const follow = () => {
      result.classList.toggle("outdated", ran !== undefined && ran !== box.text);
      if (name && !latest) card.dataset.status = saved.status(key);
    };

    async function run() {
      if (!isServed) return result.replaceChildren(message("folder"));
      const answers = Object.fromEntries(exercises.map((each) => [each.area.name, each.text]));
      const code = box.text;
      const asked = python.ask({ name, code, answers, language: document.documentElement.lang });
      [ran, latest] = [undefined, asked];
      delete card.dataset.status;
      follow();
      result.style.minHeight = `${result.offsetHeight}px`; // or the page would jump twice
      result.replaceChildren(message(python.isReady ? "running" : "starting"));

      const reply = await asked;
      if (latest !== asked) return;
      [ran, latest] = [code, null];
      result.style.minHeight = "";
      if (reply.problem) result.replaceChildren(message(reply.problem), ...details(reply));
      else result.innerHTML = reply.html;
      const status = ["time", "crash"].includes(reply.problem) ? "failed" : reply.status;
      if (name) box.save({ text: box.text, checked: code, status: status ?? null });
      follow();
    }

    if (saved.status(key) !== "not_attempted") result.append(message(saved.status(key)));
    else ran = undefined;
    saved.follow(follow);
    area.addEventListener("input", follow);
    card.querySelector("[data-run]").addEventListener("click", run);
    card.querySelector("[data-reset]")?.addEventListener("click", ({ target }) => {
      if (box.text === area.defaultValue || !confirm(target.dataset.reset)) return;
      box.show(area.defaultValue);
      area.dispatchEvent(new Event("input"));
    });

    // On the way down, so that the editor does not take the keys for its own.
    card.querySelector(".editor").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      event.stopPropagation();
      run();
    }, true);
    // Someone who only reads downloads nothing; someone who types finds Python ready.
    if (isServed) card.querySelector(".editor").addEventListener("focusin", () => python.start());
  }

  const details = ({ detail }) =>
    detail ? [Object.assign(document.createElement("pre"), { dir: "ltr", textContent: detail })] : [];

  [...exercises, ...scratches].forEach(connect);
  document.querySelector("[data-message=folder]").hidden = isServed;
  if (isServed) { // from a folder no module loads, and the plain text boxes stay
    const src = new URL("editor.js", document.currentScript.src);
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
  }
}
