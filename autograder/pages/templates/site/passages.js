// A section's prose as passages and words, read alike by the search and by the page it leads to.
"use strict";
const Passages = (() => {
  const PASSAGE = "h1, h2, h3, h4, p, li, tr, pre";
  // A number with a point, a word (with any geresh or apostrophe inside it), or the underscore of a name.
  const WORD = /\d+(?:\.\d+)+|(?:[\p{L}\p{N}\p{M}]|(?<=\p{L})["'׳״’](?=\p{L}))+|_/gu;
  const HYPHENATED_PREFIX = /^[ובכלמשה]{1,3}[-־]/; // as in ה-score

  // Without what writers differ on: case, vowel points, a doubled ו, and the final forms of letters.
  const plain = (word) =>
    word.normalize("NFKD").toLowerCase().replace(/['’]s$|[\p{M}"'׳״’]/gu, "").replace(/ו+/g, "ו")
      .replace(/[ךםןףץ]/g, (last) => "כמנפצ"["ךםןףץ".indexOf(last)]);

  const split = (text) =>
    [...text.matchAll(WORD)]
      .filter(({ index }) => !HYPHENATED_PREFIX.test(text.slice(index, index + 4)))
      .map(({ 0: word, index }) => ({ text: plain(word), start: index, end: index + word.length }));

  function wordsIn(element) {
    const words = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      if (element.contains(node.parentElement.closest("math, details"))) continue;
      const isStressed = Boolean(node.parentElement.closest("strong, a, bdi"));
      words.push(...split(node.data).map((word) => ({ ...word, node, isStressed })));
    }
    return words;
  }

  const of = (section) =>
    [...section.querySelectorAll(`.prose :is(${PASSAGE})`)]
      .filter((element) => !element.parentElement.closest(PASSAGE))
      .map((element) => ({ element, words: wordsIn(element), fold: element.closest("details") }));

  // A fold answers a question that the reader should try first, so the search leaves it out.
  const unfolded = (section) => of(section).filter((passage) => !passage.fold);

  // The runs of words in which the first passes the first test, the next the second, and so on.
  const phrases = (words, tests) =>
    words
      .map((_, start) => words.slice(start, start + tests.length))
      .filter((run) => tests.every((test, place) => run[place] && test(run[place])));

  // The whole phrase where it occurs, and otherwise its single words.
  function matches(words, tests) {
    const inPhrases = new Set(phrases(words, tests).flat());
    return words.filter((word) => (inPhrases.size ? inPhrases.has(word) : tests.some((test) => test(word))));
  }

  function mark(words) {
    for (const { node, start, end } of words.toReversed()) { // or the earlier offsets would move
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      range.surroundContents(document.createElement("mark"));
    }
  }

  return { split, wordsIn, of, unfolded, phrases, matches, mark };
})();
