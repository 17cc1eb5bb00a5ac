// The dialog in which an item of the rubric is added, changed or removed.
const dialog = $("#item");
const itemForm = $("form", dialog);
let edition; // the digest of the item as it was opened; empty for a new one
let opened; // its fields then

async function saveItem(more) {
  const fields = { ...valuesOf($$("[name]", itemForm)), ...more };
  const reply = await request("save_item", { fields, was: edition });
  warn(reply.refused && `<b>${given.words.failed}.</b> ${reply.refused}`, $(".refusal", dialog));
  edition = reply.was ?? edition;
  if (reply.item) {
    const theirs = Object.entries(reply.item).filter(([name]) => fields[name] === opened[name]);
    fill(itemForm, Object.fromEntries(theirs));
    opened = reply.item;
  }
  if (reply.refused) return;
  edition = undefined;
  actions.closeItem();
  present(reply);
}

Object.assign(actions, {
  editItem(button = $("#add-item")) {
    if (!button) return;
    const { was = "", fields = "{}" } = button.dataset;
    if (was !== edition) { // otherwise it was closed unsaved, and the typing is still there
      empty(itemForm);
      fill(itemForm, (opened = JSON.parse(fields)));
    }
    edition = was;
    warn("", $(".refusal", dialog));
    $("[data-do=removeItem]").hidden = !was;
    dialog.showModal();
  },

  closeItem() {
    dialog.close();
    document.activeElement.blur();
  },

  saveItem: () => saveItem(),
  removeItem: () => saveItem({ remove: true }),
});

itemForm.addEventListener("submit", event => {
  event.preventDefault();
  act("saveItem");
});
