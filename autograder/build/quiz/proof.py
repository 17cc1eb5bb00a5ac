"""What must be true of a family, beyond the rules that each variant is drawn by."""

from itertools import islice

from autograder.build.quiz.drawing import DRILL, Deck, illustrated
from autograder.build.quiz.variant import Variant, numerals
from autograder.course.errors import Refusal
from autograder.quiz import Family

FEWEST_VARIANTS = 20
_FEWEST_IN_DRILL = 3
_SEEDS = 10
_MOST_NUMBERS = 40  # in a question, and again in its working
_LARGEST_SPREAD = 1.5  # the most numbers that a variant has, over the fewest


def prove_family(family: Family, languages: list[str]) -> None:
    def require(condition: object, problem: str) -> None:
        if not condition:
            raise Refusal(f"The family {family.id} {problem}.")

    def hand(seed: str, size: int, purpose: str = "") -> list[Variant]:
        drawn = list(islice(deck := Deck(family, seed, languages), size))
        cause = max(deck.redrawn, key=deck.redrawn.__getitem__, default="")
        require(
            len(drawn) == size,
            f"needs {size} variants{purpose}, and gives {len(drawn)}. Its other draws mostly end "
            f"in {cause}",
        )
        return [variant for variant, _ in drawn]

    for side in languages:
        require(getattr(family.title, side), f"needs {side}= in its title")
    hands = [hand(f"proof {number}", FEWEST_VARIANTS) for number in range(_SEEDS)]
    require(hands[0] == hand("proof 0", FEWEST_VARIANTS), "uses chance that is not its Question's")
    variants = [variant for each in hands for variant in each]
    variants += hand(DRILL, _FEWEST_IN_DRILL, " for the site")
    illustrated(*next(iter(Deck(family, DRILL, languages))))

    for variant in variants:
        shown = {tuple(numerals(variant.wording(side))) for side in languages}
        require(len(shown) == 1, f"shows other numbers in each language: {variant.wording('en')!r}")
    for side in languages:
        wordings = [{variant.wording(side) for variant in each} for each in hands]
        require(min(map(len, wordings)) == FEWEST_VARIANTS, f"repeats a question in {side}=")

    kinds = {(type(variant.key.value), len(variant.wrongs)) for variant in variants}
    require(len(kinds) == 1, "needs the same kind of key and as many wrong answers in all variants")
    for part, sizes in {
        "question": [len(numerals(variant.wording("en"))) for variant in variants],
        "working": [len(numerals(variant.key.why.to("en"))) for variant in variants],
    }.items():
        most, fewest = max(sizes), min(sizes)
        require(most <= _MOST_NUMBERS, f"has {most} numbers in its {part}, too many for paper")
        require(
            most <= _LARGEST_SPREAD * fewest + 1,
            f"is uneven: its {part} has {fewest} numbers in one variant and {most} in another",
        )
