// Shows and highlights the passage that a link means: PAGE?words=SOME+WORDS#SECTION.
// A search result also gives the passage's number. Without one, the words are a phrase to look for.
"use strict";
{
  const asked = new URLSearchParams(location.search);
  const section = document.getElementById(location.hash.slice(1));
  const tests = Passages.split(asked.get("words") ?? "").map(({ text }) => (word) => word.text === text);

  // A lesson sets a term in bold where it defines it, and a heading only names it.
  function definition() {
    const runs = (passage) => Passages.phrases(passage.words, tests);
    const having = Passages.of(section).filter((passage) => runs(passage).length);
    const open = having.filter((passage) => !passage.fold && !passage.element.matches("h1, h2, h3, h4"));
    const isBold = (passage) => runs(passage).some((run) => run.every((word) => word.isStressed));
    return open.find(isBold) ?? open[0] ?? having.find(isBold) ?? having[0];
  }

  function centreSideways(mark) {
    const box = mark?.closest(".scroll, pre");
    const middle = (element) => element.getBoundingClientRect().x + element.offsetWidth / 2;
    box?.scrollBy(middle(mark) - middle(box), 0);
  }

  const passage = section && tests.length &&
    (asked.has("passage") ? Passages.unfolded(section)[asked.get("passage")] : definition());
  if (passage) {
    if (passage.fold) passage.fold.open = true;
    Passages.mark(Passages.matches(passage.words, tests));
    passage.element.classList.add("sought");
    centreSideways(passage.element.querySelector("mark"));
    arriveAt(passage.element, innerHeight / 4);
  }
}
