// For narrow screens: says which edges of a box hide something, and keeps a minus with its operand.
"use strict";
{
  const BOX = ".scroll, pre";
  const SIGNED = /(?<![\w)\]])-[\w.]+/g;
  const main = document.querySelector("main");
  const outsideEditors = (selector) =>
    [...main.querySelectorAll(selector)].filter((each) => !each.closest(".cm-editor"));

  function showHiddenEdges(box) {
    const hidden = box.scrollWidth - box.clientWidth;
    // Right to left, scrollLeft starts at 0 on the right and goes negative.
    const left = box.scrollLeft + (getComputedStyle(box).direction === "rtl" ? hidden : 0);
    box.classList.toggle("wide", hidden > 1);
    box.classList.toggle("more-left", left > 1);
    box.classList.toggle("more-right", hidden - left > 1);
    if (hidden > 1) box.tabIndex = 0;
  }

  // Browsers break a line after any hyphen, and a joiner character would be copied with the code.
  function joinSigns(code) {
    for (const node of [...code.childNodes].filter((each) => each instanceof Text)) {
      for (const { 0: signed, index } of [...node.data.matchAll(SIGNED)].reverse()) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + signed.length);
        range.surroundContents(Object.assign(document.createElement("span"), { className: "signed" }));
      }
    }
  }

  // The cue resizes the box, which an observer may not do in the frame that it reports.
  const resizes = new ResizeObserver((changes) =>
    requestAnimationFrame(() => changes.forEach(({ target }) => showHiddenEdges(target))));

  function watch() {
    outsideEditors("code").forEach(joinSigns);
    for (const box of outsideEditors(BOX)) {
      showHiddenEdges(box);
      resizes.observe(box);
    }
  }

  watch();
  new MutationObserver((changes) => changes.some(({ target }) => !target.closest(".cm-editor")) && watch())
    .observe(main, { childList: true, subtree: true });
  main.addEventListener("scroll", ({ target }) => target.matches(".wide") && showHiddenEdges(target), true);
}
