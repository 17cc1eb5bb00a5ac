// A phone shrinks a figure until its labels are too small, so each can be opened at full size.
"use strict";
{
  const dialog = document.querySelector(".enlarged");

  function enlarge(figure) {
    const large = figure.cloneNode();
    const drawnWidth = figure.getAttribute("width") ?? figure.naturalWidth;
    large.style.cssText = `width: clamp(${drawnWidth}px, 100%, ${figure.naturalWidth}px)`;
    dialog.querySelector(".scroll").replaceChildren(large);
    dialog.showModal();
  }

  for (const figure of document.querySelectorAll(".output > img")) {
    const button = document.createElement("button");
    Object.assign(button, { className: "enlarge", textContent: dialog.dataset.enlarge });
    figure.after(button);
    for (const each of [figure, button]) each.addEventListener("click", () => enlarge(figure));
  }
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // the backdrop
}
