// Going through a queue. One action runs at a time.
let seen = {}; // by handle: the answer and the mark that are on the screen
let overtaken; // the draft in the form, if it was typed for another answer or mark than these
let isBusy = false;
const early = []; // the keys that were pressed meanwhile
const visited = [];
const here = () => Object.keys(seen)[0] ?? "";
const workShown = () => $(".work", card).innerHTML;

const saves = {
  key: `saves ${given.store}`,
  all: () => JSON.parse(sessionStorage.getItem(saves.key) ?? "[]"),
  set: numbers => sessionStorage.setItem(saves.key, JSON.stringify(numbers)),
};

async function request(action, details) {
  keepDraft(); // again, as another page of this browser may have dropped it
  document.body.classList.toggle("busy", (isBusy = card.inert = true));
  const reply = await ask(action, { at: here(), ...details });
  document.body.classList.toggle("busy", (isBusy = card.inert = false));
  if (reply.refused) early.length = 0; // they were meant for what was to come next
  if (early.length) setTimeout(catchUp);
  if (reply.number) saves.set([...saves.all(), reply.number]);
  return reply;
}

async function go(action, details) {
  const reply = await request(action, details);
  present(reply);
  return reply;
}

function present(reply) {
  warn(reply.refused);
  if (!reply.card) return;
  if (here() && !(here() in reply.seen)) {
    visited.push(here());
    scrollTo(0, 0);
  }
  seen = reply.seen;
  card.innerHTML = reply.card;
  $("#progress").innerHTML = reply.progress;
  for (const link of $$("[data-address]")) link.href = address(link.dataset.address);
  const draft = drafts.find(seen);
  if (draft) fill(card, draft.fields);
  showConflict(draft);
  showOutcome();
  if (overtaken) tell("failed");
  else if (reply.said) tell("saved", reply.said);
  else if (isDirty()) tell("unsaved");
  else if (!$("#status.saved")) tell("");
  const left = drafts.handles().filter(handle => !(handle in seen || reply.taken.includes(handle)));
  $("#unfinished").hidden = !left.length;
  $("#unfinished b").textContent = left.length;
}

function showConflict(draft) {
  const [answer, mark] = [0, 1].map(part => draft && draft.seen[part] !== seen[draft.handle][part]);
  overtaken = answer || mark ? draft : undefined;
  $("#conflict").hidden = !overtaken;
  $("[data-when=answer]").hidden = !answer;
  $("[data-when=mark]").hidden = answer;
  $("#before").innerHTML = overtaken?.work ?? "";
  $("#now").innerHTML = overtaken ? workShown() : "";
  for (const field of $$(".both :is(input, textarea, button)")) field.disabled = true;
}

function keepDraft() {
  if (overtaken) drafts.keep({ [overtaken.handle]: overtaken.seen }, filledIn(), overtaken.work);
  else if (isDirty()) drafts.keep(seen, filledIn(), workShown());
}

function edited() {
  showOutcome();
  drafts.drop(seen);
  keepDraft();
  if (overtaken) return;
  warn();
  tell(isDirty() ? "unsaved" : "");
}

const actions = {
  async save() {
    if (overtaken || !here()) return;
    if (!isDirty() && $("[data-done]")) return actions.skip();
    const [sent, focused] = [seen, document.activeElement];
    tell("saving");
    const reply = await request("save", { seen, fields: filledIn() });
    if (!reply.refused) drafts.drop(sent);
    present(reply);
    if (reply.refused) tell("failed");
    if (!reply.card) focused.focus();
  },

  async undo() {
    const numbers = saves.all();
    if (!numbers.length) return warn(given.words.nothingToUndo);
    const reply = await go("undo", { number: numbers.pop() });
    if (!reply.isUnheard) saves.set(numbers);
    if (reply.refused && !isDirty()) tell("");
  },

  async back() {
    const length = visited.length - 1;
    if (length >= 0 && (await go("show", { at: visited.at(-1) })).card) visited.length = length;
  },

  skip: () => go("onward"),
  goTo: control => go("show", { at: control.value }),
  resume: () => go("open", { drafts: drafts.handles().filter(handle => !(handle in seen)) }),

  keepMine() {
    showConflict();
    edited();
  },

  dropMine() {
    showConflict();
    card.reset();
    edited();
  },

  all() {
    if ($("[data-whole]")) giveFullMarks();
    else for (const box of $$(".tick input", card)) box.checked = true;
    edited();
  },

  copy() {
    const offer = $("[data-do=copy]", card);
    if (!offer) return;
    empty(card);
    fill(card, JSON.parse(offer.dataset.fields));
    edited();
  },
};

function act(name, control) {
  if (!isBusy) actions[name](control);
}

document.addEventListener("click", ({ target, detail }) => {
  const control = target.closest("[data-do]");
  if (detail) target.closest("button, summary")?.blur(); // or the next Enter would press it again
  if (control) act(control.dataset.do, control);
});

card.addEventListener("input", ({ target }) => {
  excludeOthers(target);
  edited();
});

card.addEventListener("submit", event => {
  event.preventDefault();
  act("save");
});

$("#progress").addEventListener("change", ({ target }) => act("goTo", target));

fill($("#options"), JSON.parse(sessionStorage.getItem("options") ?? "{}"));
$("#options").addEventListener("change", () => {
  sessionStorage.setItem("options", JSON.stringify(valuesOf($$("#options [name]"))));
  go(here() ? "show" : "onward");
});

$("#marker").value = sessionStorage.getItem("marker") ?? localStorage.getItem("marker") ?? $("#marker").value;
$("#marker").addEventListener("input", ({ target }) => {
  for (const store of [sessionStorage, localStorage]) store.setItem("marker", target.value);
});

// The turn on this card is held while the page is open.
setInterval(async () => {
  const { refused, isUnheard } = isBusy ? {} : await ask("stay", { seen });
  if (isUnheard) warn(refused);
}, 30_000);
addEventListener("pagehide", () => ask("stay", {}, { keepalive: true }));

const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
go("open", { drafts: drafts.handles(), was: (isReload && sessionStorage.getItem("page")) || "" });
sessionStorage.setItem("page", pageName);
