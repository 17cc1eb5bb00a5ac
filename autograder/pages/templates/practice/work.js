// The reader's work: text boxes that save themselves, and the notebook that holds them all.
"use strict";

const settings = JSON.parse(document.getElementById("page.practice").textContent);

function message(name) {
  const selector = `[data-message=${name}]`;
  const { content } = document.getElementById("page.messages");
  const found = content.querySelector(selector) ?? document.querySelector(selector);
  return Object.assign(found.cloneNode(true), { hidden: false });
}

/** One text box. An editor may take the textarea's place, and then keeps its value up to date. */
class Box {
  constructor(card) {
    this.card = card;
    this.area = card.querySelector("textarea");
    this.key = `${settings.lesson}/${this.area.name}`;
    this.area.addEventListener("input", () => this.save({ text: this.text }));
    if (this.text !== this.area.defaultValue) this.save({ text: this.text }); // typed as we loaded
    saved.follow(() => this.show(saved.read(this.key).text ?? this.area.defaultValue));
  }

  get text() {
    return this.area.value;
  }

  show(text) {
    if (text === this.text) return;
    this.area.value = text;
    this.area.dispatchEvent(new Event("change"));
  }

  save(changes) {
    if (saved.write(this.key, changes) || this.warning) return;
    this.warning = message("unsaved");
    this.card.after(this.warning);
    addEventListener("beforeunload", (event) => event.preventDefault());
  }
}

const boxes = (selector) => [...document.querySelectorAll(selector)].map((card) => new Box(card));
const exercises = boxes("[data-exercise]");
const scratches = boxes("[data-scratch]");
const questions = boxes("[data-question]");

/** The released notebook, with the work in its cells. */
function notebook() {
  const content = JSON.parse(JSON.parse(document.getElementById("page.notebook").textContent));
  const { cells } = content;
  const place = (id) => cells.findIndex((cell) => cell.id === id);
  const lines = (text) => text.split(/(?<=\n)/);
  const add = (before, text) => {
    const id = Math.random().toString(16).slice(2, 10); // one that two students share is suspect
    const cell = { cell_type: "code", id, metadata: {}, execution_count: null, outputs: [] };
    cells.splice(before < 0 ? cells.length : before, 0, { ...cell, source: lines(text) });
  };

  const fill = (id, text) => {
    if (place(id) < 0) add(-1, text); // the release is older than the page
    else cells[place(id)].source = lines(text);
  };
  const written = (box) => box.text.trim();
  for (const { area, text } of exercises.filter(written)) fill(`${area.name}-answer`, text);
  for (const { area, text } of questions.filter(written)) fill(area.name, text);
  for (const { card, text } of scratches.filter(written)) {
    add(place(`${card.dataset.scratch}-prompt`), text);
  }
  return new Blob([JSON.stringify(content, null, 1)], { type: "application/x-ipynb+json" });
}

for (const button of document.querySelectorAll("[data-download]")) {
  button.addEventListener("click", () => {
    const file = { download: button.dataset.download, href: URL.createObjectURL(notebook()) };
    Object.assign(document.createElement("a"), file).click();
  });
}
