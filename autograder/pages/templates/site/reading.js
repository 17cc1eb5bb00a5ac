// Keeps the reader's place: in the contents, on arriving, and across a change of language.
"use strict";

// Puts an element at a height in the window, and holds it there while figures and editors load.
function arriveAt(element, top) {
  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") return; // Back, or reload
  let scrolledTo;
  let hasReaderTakenOver = false;
  const place = () => {
    if (hasReaderTakenOver) return;
    scrollBy(0, element.getBoundingClientRect().top - top);
    scrolledTo = scrollY;
  };
  place();
  // The browser makes a jump of its own to the section: while loading, or in a busy Firefox later.
  addEventListener("load", () => setTimeout(place));
  addEventListener("scroll", () => {
    const section = element.closest("section") ?? element;
    const margin = parseFloat(getComputedStyle(section).scrollMarginTop);
    if (scrollY !== scrolledTo && Math.abs(section.getBoundingClientRect().top - margin) < 1) place();
  });
  new ResizeObserver(() => scrollY === scrolledTo && place()).observe(document.body);
  for (const event of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(event, () => (hasReaderTakenOver = true), { passive: true });
  }
}

// The contents point at the section in view.
{
  const sections = [...document.querySelectorAll("main > section[id]")];

  const follow = () => {
    const passed = sections.filter((each) => each.getBoundingClientRect().top <= innerHeight / 4 + 1);
    // A short last section never reaches the top, so at the end the address decides.
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const target = sections.find((each) => each.matches(":target") && !passed.includes(each));
    const current = (isAtEnd && target) || passed.at(-1) || sections[0];
    for (const link of document.querySelectorAll(".contents a")) {
      link.ariaCurrent = link.hash === `#${current.id}` ? "location" : null;
    }
  };

  if (sections.length) {
    for (const event of ["scroll", "hashchange", "load"]) addEventListener(event, follow);
  }
}

// Twin pages have the same parts in the same order, so a part's number in its section is a place.
{
  const PART = `.prose :is(h1, h2, h3, h4, p, li, tr, pre, summary, .math.scroll),
    .spoiler, .cell > *, .card.exercise, .card.drill`;
  const partsOf = (section) => [...section.querySelectorAll(PART)];
  const parts = [...document.querySelectorAll("main > section[id]")].flatMap(partsOf);
  const folds = [...document.querySelectorAll(".prose details, .spoiler")];
  const twin = document.querySelector(".switch");
  const topOf = (element) => Math.round(element.getBoundingClientRect().top);

  const isFolded = (part) => !part.matches("summary") && part.parentElement.closest("details:not([open])");

  const pointTwinHere = () => {
    const shown = parts.filter((part) => part.isConnected && !isFolded(part));
    const headerEnd = twin.closest("header").offsetHeight;
    const part = shown.find((each) => topOf(each) >= headerEnd) ?? shown.at(-1);
    const section = part.closest("section[id]");
    const open = folds.flatMap((fold, number) => (fold.open ? [number] : [])).join("-");
    const place = new URLSearchParams({ part: partsOf(section).indexOf(part), top: topOf(part), open });
    twin.search = scrollY ? place : "";
    twin.hash = scrollY ? section.id : "";
  };

  if (twin && parts.length) {
    addEventListener("scroll", pointTwinHere);
    twin.addEventListener("click", pointTwinHere);
  }

  const asked = new URLSearchParams(location.search);
  const section = document.getElementById(location.hash.slice(1));
  if (section && asked.has("part")) {
    const open = asked.get("open")?.split("-") ?? [];
    folds.forEach((fold, number) => (fold.open ||= open.includes(`${number}`)));
    arriveAt(partsOf(section)[asked.get("part")] ?? section, Number(asked.get("top")));
    history.replaceState(null, "", location.pathname + location.hash); // an address fit to share
  }
}

// Opened from a folder, a browser would show the notebook as text, so the page holds a copy to save.
{
  const copy = document.getElementById("page.notebook");
  if (copy && location.protocol === "file:") {
    const file = new Blob([JSON.parse(copy.textContent)], { type: "application/x-ipynb+json" });
    for (const link of document.querySelectorAll("[download$='.ipynb']")) {
      link.href = URL.createObjectURL(file);
    }
  }
}
