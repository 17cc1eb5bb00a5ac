// The sections that answer a query, best first, each with its best passage.
"use strict";
function rankingOf(sections) {
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const wordsOf = (section) => section.passages.flatMap((passage) => passage.words);
  const { meanings, apart } = spellingOf(new Set(sections.flatMap(wordsOf).map((word) => word.text)));

  function term(text) {
    const meant = meanings(text);
    const certainty = (word) => meant.get(word.text) ?? 0;
    const spread = sections.filter((section) => wordsOf(section).some(certainty)).length;
    return { certainty, isKnown: spread > 0, rarity: Math.log(1 + sections.length / (1 + spread)) };
  }

  // Lessons set a term in bold where they define it.
  function fit(words, terms) {
    const worth = (term) => Math.max(0, ...words.map((word) => term.certainty(word) * (word.isStressed ? 2 : 1)));
    const isPhrase = Passages.phrases(words, terms.map((term) => term.certainty)).length > 0;
    return sum(terms.map((term) => term.rarity * worth(term))) * (isPhrase ? 2 : 1);
  }

  function judged(section, terms) {
    const words = wordsOf(section);
    const present = terms.filter((term) => words.some(term.certainty));
    const share = sum(present.map((term) => term.rarity)) / sum(terms.map((term) => term.rarity));
    if (!(share > 0.55)) return []; // a common word may be missing, as in "F1-score"

    const fits = section.passages.map((passage) => fit(passage.words, terms));
    const [title, ...body] = fits;
    const subtitle = Math.max(0, ...fits.filter((_, at) => section.passages[at].element.matches("h3")));
    const named = Math.max(0, ...section.names.map((name) => fit(name, terms) / name.length));
    const frequency = sum(terms.map((term) => term.rarity * Math.log1p(sum(words.map(term.certainty)))));
    return [{
      section,
      passage: Math.max(...body) >= title ? 1 + body.indexOf(Math.max(...body)) : 0,
      isWhole: present.every((term) => words.some((word) => term.certainty(word) > 0.5)),
      score: 2 * (title + named) + subtitle + Math.max(0, ...body) + frequency,
    }];
  }

  return function rank(query) {
    const typed = Passages.split(query).flatMap((word) => apart(word.text)).map(term);
    const known = typed.filter((term) => term.isKnown);
    const terms = known.length > typed.length / 2 ? known : []; // "precision vs recall" needs no "vs"
    const results = sections
      .flatMap((section) => judged(section, terms))
      .sort((a, b) => b.isWhole - a.isWhole || b.score - a.score);
    return { results, tests: terms.map((term) => term.certainty) };
  };
}
