// Follows the reader, so that the contents and the language switch point at the section in view.
"use strict";
{
  const sections = [...document.querySelectorAll("main > section[id]")];
  const twin = document.querySelector(".switch");

  const follow = () => {
    const passed = sections.filter((each) => each.getBoundingClientRect().top < innerHeight / 4);
    // A short last section never reaches the top, so at the end the address decides.
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const target = sections.find((each) => each.matches(":target") && !passed.includes(each));
    const current = (isAtEnd && target) || passed.at(-1) || sections[0];
    if (twin) twin.hash = current === sections[0] ? "" : current.id;
    for (const link of document.querySelectorAll(".contents a")) {
      link.ariaCurrent = link.hash === `#${current.id}` ? "location" : null;
    }
  };

  if (sections.length) {
    for (const event of ["scroll", "hashchange", "load"]) addEventListener(event, follow);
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
