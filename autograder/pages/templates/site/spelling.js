// Which of the course's words a typed word means, and how surely.
// Ours, since Pagefind misses Hebrew prefixes and fails from file://, and PyPI's lunr has no script.
"use strict";
function spellingOf(vocabulary) {
  // Words come as Passages spells them, with no final letters: ימ is the plural ending.
  const HEBREW_PREFIX = /^ו?(כ?ש)?([בכל]|מ?ה?)$/;
  const NOT_PREFIXED = ["כספ", "בדיוק", "שמונה", "שטוח"]; // unrelated to the term that they end in
  const HEBREW_ENDING = /(?<=[א-ת]{3})(ו?יות|א?ות|יימ|ית|א?ה|[אית])$|(?<=[א-ת]{2})ימ$/;
  const ENGLISH_PLURAL = /(?<=ss|x|ch|sh)es$|(?<=[a-z][a-rt-z])s$/;
  const ENGLISH_ENDING = /(?<=[a-z]{4})(age|ion|ing|ed|ice|ix|ie|e|y)$/;

  const stem = (word) =>
    word.replace(HEBREW_ENDING, "").replace(ENGLISH_PLURAL, "").replace(ENGLISH_ENDING, "");
  const stems = new Set([...vocabulary].map(stem));

  const withoutPrefixes = (word) =>
    [0, 1, 2, 3, 4]
      .filter((cut) => !cut || (cut < word.length - 1 && HEBREW_PREFIX.test(word.slice(0, cut))))
      .map((cut) => word.slice(cut));

  // A noun shows where it starts by taking ה: the course has המחלקה, so מחלקה is not מ and חלקה.
  function root(word) {
    if (NOT_PREFIXED.includes(word)) return word;
    const rests = withoutPrefixes(word).filter((rest) => rest.length > 2 || vocabulary.has(rest));
    const noun = rests.find((rest) => stems.has(stem(`ה${rest}`)));
    return stem(noun ?? rests.findLast((rest) => rest.length > 2 && stems.has(stem(rest))) ?? word);
  }
  const roots = new Map([...vocabulary].map((word) => [word, root(word)]));

  const withOneLess = (word) => [word, ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1))];

  // Each word that may be meant, with 1 for the word itself and less for a guess.
  function meanings(typed) {
    const found = new Map();
    const add = (certainty, isMeant) => {
      for (const word of vocabulary) if (!found.has(word) && isMeant(word)) found.set(word, certainty);
    };
    const [typedRoot, slips] = [root(typed), withOneLess(typed)];
    add(1, (word) => word === typed);
    add(0.9, (word) => roots.get(word) === typedRoot);
    if (!found.size || typed.length > 3) { // WER is not the start of "were"
      add(0.3, (word) => word.startsWith(typed) || roots.get(word).startsWith(typed));
    }
    if (!found.size && typed.length > 3) {
      add(0.3, (word) => withoutPrefixes(typed).some((rest) => rest.length > 3 && word.includes(rest)));
    }
    if (!found.size && typed.length > 4) {
      add(0.3, (word) => withoutPrefixes(word).flatMap(withOneLess).some((each) => slips.includes(each)));
    }
    return found;
  }

  // "logloss" is two words of the course.
  function apart(typed) {
    const halves = [...typed].map((_, at) => [typed.slice(0, at), typed.slice(at)]);
    const known = halves.find((pair) => pair.every((half) => half.length > 2 && vocabulary.has(half)));
    return known && !meanings(typed).size ? known : [typed];
  }

  return { meanings, apart };
}
