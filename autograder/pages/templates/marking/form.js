// A form's fields, as plain values by name.
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const given = JSON.parse($("#given").textContent);
const card = $("#card");

const isBox = field => field.type === "checkbox";
const valueOf = field => (isBox(field) ? field.checked : field.value);
const isChanged = field => valueOf(field) !== (isBox(field) ? field.defaultChecked : field.defaultValue);
const valuesOf = fields => Object.fromEntries(fields.map(field => [field.name, valueOf(field)]));

function fill(form, values) {
  for (const field of $$("[name]", form)) {
    if (field.name in values) field[isBox(field) ? "checked" : "value"] = values[field.name];
  }
}

function empty(form) {
  for (const field of $$("[name]", form)) field[isBox(field) ? "checked" : "value"] = "";
}

const isDirty = () => $$("[name]", card).some(isChanged);

// A mark is one thing. Of a student's many fields, those that were left alone must not be saved.
const filledIn = () => valuesOf($$("[name]", card).filter(field => $("[data-whole]") || isChanged(field)));

// What follows from the fields: the items' sum, and which way each comment reads.
function showOutcome() {
  for (const comment of $$("textarea", card)) {
    const count = letters => comment.value.match(letters)?.length ?? 0;
    const isHebrew = 4 * count(/[\p{sc=Hebrew}\p{sc=Arabic}]/gu) > count(/[a-z]/gi);
    comment.dir = count(/\p{L}/gu) ? (isHebrew ? "rtl" : "ltr") : document.dir;
  }
  const score = $("[name=score]", card);
  if (!score) return;
  const ticked = $$(".tick :checked", card);
  const sum = ticked.reduce((total, box) => total + Number(box.dataset.points ?? 0), 0);
  score.placeholder = ticked.length ? +Math.min(Math.max(sum, 0), $(".panel").dataset.most).toFixed(4) : "";
  $("#overrides").hidden = !(ticked.length && score.value.trim());
}

// "None of these" and an item exclude each other.
function excludeOthers(box) {
  if (!box.checked || !$("[name=none]", card)) return;
  for (const other of $$(box.name === "none" ? "[data-points]" : "[name=none]", card)) other.checked = false;
}

// The items in order, as far as they fit. If they do not reach the maximum, it is typed.
function giveFullMarks() {
  const most = Number($(".panel").dataset.most);
  let sum = 0;
  for (const box of $$(".tick input", card)) {
    const points = Number(box.dataset.points ?? 0);
    if (points || box.name === "none") box.checked = points > 0 && sum + points < most + 1e-6;
    sum += box.checked ? points : 0;
  }
  $("[name=score]", card).value = sum < most - 1e-6 ? most : "";
}
