// What the reader wrote, in this browser's storage. Both languages and every tab share it.
"use strict";

// An entry is { text, checked, status }: `status` was the verdict on the text in `checked`.
const saved = (() => {
  const FORMAT = 1;
  const prefix = `practice-${FORMAT}/${document.currentScript.dataset.course}/`;
  const unsaved = new Map(); // when storage is refused or full

  const read = (key) => {
    try {
      return unsaved.get(key) ?? JSON.parse(localStorage.getItem(prefix + key)) ?? {};
    } catch {
      return {};
    }
  };

  return {
    read,

    /** Gives whether it will outlive the page. */
    write(key, changes) {
      unsaved.set(key, { ...read(key), ...changes });
      try {
        localStorage.setItem(prefix + key, JSON.stringify(unsaved.get(key)));
        return unsaved.delete(key);
      } catch {
        return false;
      }
    },

    status(key) {
      const { text, checked, status } = read(key);
      return (text === checked && status) || "not_attempted";
    },

    /** Calls `show` now, after another tab writes, and when the reader comes back to the page. */
    follow(show) {
      for (const event of ["storage", "pageshow"]) addEventListener(event, show);
      show();
    },
  };
})();
