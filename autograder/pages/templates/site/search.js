// A substring search over SECTIONS, which finds a Hebrew word behind any prefix.
"use strict";
{
  const input = document.querySelector("input");
  const status = document.querySelector("[role=status]");
  const list = document.querySelector(".found");

  // Without vowel points and joiners, and with a formula's italic letters as plain ones.
  const clean = (text) => text.normalize("NFKC").replace(/[\p{Mn}\p{Cf}]/gu, "");
  // Keeps every position, so that a match in the folded text marks the original.
  const fold = (text) =>
    text.toLowerCase().replace(/[ךםןףץ]/g, (last) => "כמנפצ"["ךםןףץ".indexOf(last)]);

  const sections = SECTIONS.map((each) => ({
    ...each, title: clean(each.title), text: clean(each.text),
  }));
  const stem = (word) => word.replace(/(?<=[א-ת]{4})(ימ|ות|ה|ת)$|(?<=[a-z]{4})s$/, "");
  const everything = fold(sections.map((each) => `${each.title} ${each.text}`).join(" "));
  const vocabulary = new Set(everything.match(/[א-ת]+/g)?.map(stem));

  // What to look for: המטריצה also finds מטריצה and מטריצת, and ה-score finds score.
  function forms(typed) {
    const word = typed.replace(/^[ובכלמשה]{1,3}[-־](?=.)/, "");
    const found = [stem(word)];
    for (let cut = 1; cut <= 3 && "ובכלמשה".includes(word[cut - 1]); cut++) {
      const rest = stem(word.slice(cut));
      // A first letter counts as a prefix only if the rest is a word of the course.
      if (vocabulary.has(rest) && (rest.length > 3 || word[cut - 1] === "ה")) found.push(rest);
    }
    return found;
  }

  const anyOf = (words) =>
    new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  const count = (text, pattern) => fold(text).match(pattern)?.length ?? 0;

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function marked(text, pattern) {
    const pieces = [];
    let position = 0;
    for (const match of fold(text).matchAll(pattern)) {
      const end = match.index + match[0].length;
      pieces.push(text.slice(position, match.index), element("mark", {}, text.slice(match.index, end)));
      position = end;
    }
    return [...pieces, text.slice(position)];
  }

  function excerpt(text, pattern) {
    const start = text.lastIndexOf(" ", fold(text).search(pattern) - 60) + 1;
    const end = text.indexOf(" ", start + 200);
    return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
  }

  function search() {
    const words = fold(clean(input.value)).split(/\s+/).filter(Boolean).map(forms);
    const patterns = words.map(anyOf);
    const any = new RegExp(`\\p{L}*(?:${anyOf(words.flat()).source})\\p{L}*`, "gu"); // whole words
    const weight = (each) =>
      patterns.reduce((sum, p) => sum * (10 * count(each.title, p) + count(each.text, p)), 1);
    const found = (words.length ? sections : [])
      .map((each) => ({ ...each, weight: weight(each) }))
      .filter((each) => each.weight)
      .sort((a, b) => b.weight - a.weight);
    list.replaceChildren(...found.map((each) => element("li", {},
      element("small", {}, each.page),
      element("a", { href: each.address }, ...marked(each.title, any)),
      element("p", {}, ...marked(excerpt(each.text, any), any)),
    )));
    const message = found.length ? `${status.dataset.found} ${found.length}` : status.dataset.none;
    status.textContent = words.length ? message : "";
  }

  input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.form.addEventListener("submit", (event) => event.preventDefault());
  input.addEventListener("input", () => {
    history.replaceState(null, "", `?q=${encodeURIComponent(input.value)}`); // for the way back
    search();
  });
  search();
}
