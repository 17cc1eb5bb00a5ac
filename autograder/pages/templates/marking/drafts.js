// What was typed and is not saved, kept in the browser under the handle of each student.
const drafts = {
  prefix: `draft ${given.store} `,

  handles() {
    const keys = Object.keys(localStorage).filter(key => key.startsWith(this.prefix));
    return keys.map(key => key.slice(this.prefix.length));
  },

  // With what was on the screen, to show if that changes. Pictures would soon fill the store.
  keep(seen, fields, work) {
    work = work.replace(/ src="data:[^"]*"/g, "").slice(0, 100_000 / Object.keys(seen).length);
    for (const handle in seen) {
      localStorage.setItem(this.prefix + handle, JSON.stringify({ handle, seen: seen[handle], fields, work }));
    }
  },

  find(seen) {
    const stored = Object.keys(seen).map(handle => localStorage.getItem(this.prefix + handle));
    return JSON.parse(stored.find(Boolean) ?? null);
  },

  drop(seen) {
    for (const handle in seen) localStorage.removeItem(this.prefix + handle);
  },
};
