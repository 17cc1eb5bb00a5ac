// The search page: reads SECTIONS, and lists what the query finds.
"use strict";
{
  const WORDS_BEFORE = 12;
  const WORDS_AFTER = 28;
  const input = document.querySelector("input");
  const status = document.querySelector("[role=status]");
  const list = document.querySelector(".found");
  const twin = document.querySelector(".switch");

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  // Only the authors' own HTML is ever parsed.
  const parsed = (html) => element("template", { innerHTML: html }).content;

  const proses = SECTIONS.map(({ prose }) => parsed(`<div class="prose">${prose}</div>`));
  const links = proses.flatMap((prose) => [...prose.querySelectorAll("a[href]")]);

  // What the links to a section call it, with the translation that the glossary sets beside them.
  const namesOf = (address) =>
    links
      .filter((link) => link.getAttribute("href").replace(/\?.*#/, "#") === address)
      .flatMap((link) => [link, ...link.parentElement.querySelectorAll("bdi")])
      .map(Passages.wordsIn)
      .filter((words) => words.length);

  const rank = rankingOf(SECTIONS.map(({ address, page }, number) => ({
    address,
    page: parsed(page).firstElementChild,
    names: namesOf(address),
    passages: Passages.unfolded(proses[number]),
  })));

  // A passage's content, to stand outside its page. A row's cells become one line.
  function copyOf(passage) {
    const copy = passage.cloneNode(true);
    for (const fold of copy.querySelectorAll("details")) fold.remove();
    for (const link of copy.querySelectorAll("a")) link.replaceWith(element("strong", {}, ...link.childNodes));
    for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith(" · ");
    if (copy.matches("pre")) return [Object.assign(copy, { dir: "ltr" })];
    if (!copy.matches("tr")) return [...copy.childNodes];
    const cells = [...copy.cells].filter((cell) => cell.hasChildNodes());
    return cells.flatMap((cell) => [" · ", element("span", { dir: document.dir }, ...cell.childNodes)]).slice(1);
  }

  function marked(copy, tests) {
    Passages.mark(Passages.matches(Passages.wordsIn(copy), tests));
    return copy;
  }

  // Cuts a long passage down to the words around its first match, but never inside code.
  function shortened(copy) {
    const words = Passages.wordsIn(copy);
    const first = Math.max(0, words.findIndex((word) => word.node.parentElement.matches("mark")));
    const canCutAt = ({ node, start }) => node.data[start - 1] === " " && !node.parentElement.closest("code");
    const from = words.slice(0, Math.max(0, first - WORDS_BEFORE)).findLast(canCutAt);
    const to = words.slice(first + WORDS_AFTER).find(canCutAt);
    const kept = new Range();
    kept.selectNodeContents(copy);
    if (from) kept.setStart(from.node, from.start);
    if (to) kept.setEnd(to.node, to.start);
    return [from ? "… " : "", kept.cloneContents(), to ? "…" : ""];
  }

  function result({ section, passage }, tests) {
    const { address, page, passages } = section;
    const found = Passages.matches(passages[passage].words, tests).map((word) => word.text);
    const words = [...new Set(found)].join(" ");
    const href = address.replace("#", `?${new URLSearchParams({ words, passage })}#`);
    const shown = passages[passage || 1]; // under a title that matched, the opening
    const excerpt = marked(element("p", {}, ...(shown ? copyOf(shown.element) : [])), tests);
    return element("li", {},
      element("small", {}, ...copyOf(page)),
      marked(element("a", { href }, ...copyOf(passages[0].element)), tests),
      element("p", { className: "excerpt" }, ...shortened(excerpt)),
    );
  }

  function search() {
    const { results, tests } = rank(input.value);
    list.replaceChildren(...results.map((each) => result(each, tests)));
    const message = results.length ? `${status.dataset.found} ${results.length}` : status.dataset.none;
    status.textContent = input.value.trim() ? message : "";
    if (twin) twin.search = location.search;
  }

  input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.form.addEventListener("submit", (event) => event.preventDefault());
  input.addEventListener("input", () => {
    history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`); // for the way back
    search();
  });
  search();
}
