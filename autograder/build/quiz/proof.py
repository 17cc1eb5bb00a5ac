"""What must be true of a family, beyond the rules that each variant is drawn by."""

from collections import Counter
from itertools import islice

from autograder.build.quiz.deck import DRILL, Deck
from autograder.build.quiz.figure import illustrated
from autograder.build.quiz.variant import Variant, numerals
from autograder.course.errors import Refusal
from autograder.quiz import Family

_SEEDS = 10
_FEWEST_VARIANTS = 20
_FEWEST_IN_DRILL = 3
_LUCKIEST_GUESS = 0.6
_MOST_NUMBERS = 40  # in a question, and again in its working
_LARGEST_SPREAD = 1.5  # the most numbers that a variant has, over the fewest


def prove_family(family: Family, languages: list[str]) -> None:
    exams = [_dealt(family, f"proof {n}", _FEWEST_VARIANTS, languages) for n in range(_SEEDS)]
    if exams[0] != _dealt(family, "proof 0", _FEWEST_VARIANTS, languages):
        raise Refusal(f"The family {family.id} uses chance that is not its Question's.")
    drill = _dealt(family, DRILL, _FEWEST_IN_DRILL, languages)
    illustrated(*next(iter(Deck(family, DRILL, languages))))
    variants = [variant for each in [*exams, drill] for variant in each]
    if flaw := _in_languages(family, exams, languages) or _in_difficulty(variants):
        raise Refusal(f"The family {family.id} {flaw}.")


def _dealt(family: Family, seed: str | None, count: int, languages: list[str]) -> list[Variant]:
    deck = Deck(family, seed, languages)
    variants = [variant for variant, _ in islice(deck, count)]
    if len(variants) < count:
        shares = [(n / deck.redrawn.total(), why) for why, n in deck.redrawn.most_common()]
        causes = "; ".join(f"{share:.0%} in {why}" for share, why in shares if share >= 0.01)
        raise Refusal(
            f"The family {family.id} needs {count} variants{' for the site' * (seed is DRILL)}, "
            f"and gives {len(variants)}. Its other draws ended: {causes}."
        )
    return variants


def _in_languages(family: Family, exams: list[list[Variant]], languages: list[str]) -> str:
    for side in languages:
        if not getattr(family.title, side):
            return f"needs {side}= in its title"
        for exam in exams:
            for variant in exam:
                if numerals(variant.wording(side)) != numerals(variant.wording(languages[0])):
                    return f"shows other numbers in each language: {variant.wording('en')!r}"
            if len({variant.wording(side) for variant in exam}) < len(exam):
                return f"repeats a question in {side}="
    return ""


def _in_difficulty(variants: list[Variant]) -> str:
    keys = [variant.key for variant in variants]
    if (share := max(Counter(key.value for key in keys).values()) / len(keys)) > _LUCKIEST_GUESS:
        return f"has the same key in {share:.0%} of its variants"
    for value, _, over in keys:
        if over and isinstance(value, float) and round(value * over, 6) != round(value * over, 1):
            return f"gives over={over} for the key {value:g}, which has no such denominator"
    if len({(type(variant.key.value), len(variant.wrongs)) for variant in variants}) > 1:
        return "needs the same kind of key and as many wrong answers in all variants"
    for part, texts in [
        ("question", [variant.wording("en") for variant in variants]),
        ("working", [key.why.to("en") for key in keys]),
    ]:
        fewest, *_, most = sorted(len(numerals(text)) for text in texts)
        if most > _MOST_NUMBERS:
            return f"has {most} numbers in its {part}, too many for paper"
        if most > _LARGEST_SPREAD * fewest + 1:
            return (
                f"is uneven: its {part} has {fewest} numbers in one variant and {most} in another"
            )
    return ""
