"""What the build refuses in a family, and the rules that its variants are drawn by."""

import math
import random
from itertools import islice

import pytest

from autograder.build.quiz.deck import DRILL, Deck
from autograder.build.quiz.proof import prove_family
from autograder.checks import Text
from autograder.course.errors import Refusal
from autograder.pages.quiz import in_both_forms
from autograder.quiz import Question, family
from tests.quiz.samples import QUIZ, TOY, variants

WHY = Text("Because.", "ככה.")


def share(change=None, top=60):
    """A sound family, until `change(q, a, b)` spoils it."""

    def a_share(q):
        a, b = q.integers(1, top, 2)
        q.ask(f"What is {a} of {a + b}?", f"כמה זה {a} מתוך {a + b}?")
        q.key(a / (a + b), *WHY)
        q.wrong(b / (a + b), *WHY)
        q.wrong(a / b, *WHY)
        if change:
            change(q, a, b)

    return family(en="Share", he="חלק", see="shares")(a_share)


def with_key(q, value, why=WHY):
    q.keys.clear()
    q.key(value, *why)


def always_yes(q, a, b):
    with_key(q, Text("yes", "כן"))
    q.wrongs[:] = [q.keys[0]._replace(value=Text(word, word)) for word in ("no", "maybe")]


def twice(text):
    return text, text


def test_a_sound_family_is_proven():
    prove_family(sound := share(), ["he", "en"])
    assert len({variant.text for variant in variants(sound, "s", 500)}) == 500


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda q, a, b: q.wrongs.pop(), "at least two wrong answers"),
        (lambda q, a, b: q.keys.pop(), "needs one key"),
        (lambda q, a, b: q.wrong("half", *WHY), "all single numbers, or all Text"),
        (lambda q, a, b: q.wrong((1, 2), *WHY), "all single numbers, or all Text"),
        (lambda q, a, b: q.wrong(7, en="Seven."), "needs he= in every text, and 'Seven.'"),
        (lambda q, a, b: q.table([1, 2], [3]), "rows of one length"),
        (lambda q, a, b: q.table([[1, 2], [3, 4]]), "each an argument of its own"),
        (lambda q, a, b: q.keys.append(q.keys.pop()._replace(over=10)), "no such denominator"),
        (lambda q, a, b: (q.require(a > 9), q.wrong(a / b, *WHY)), "% in a failed `require`"),
        (lambda q, a, b: (q.require(a > 50), q.wrong(a / b, *WHY)), "% in two answers that"),
        (always_yes, "the same key in 100%"),
        (lambda q, a, b: q.wrong(a / (a + b) + 0.009, *WHY), "the same, or within 0.01"),
        (lambda q, a, b: q.wrong(a / b - 0.009, *WHY), "the same, or within 0.01"),
        (lambda q, a, b: q.wrong(math.nan, *WHY), "nan or infinite"),
        (lambda q, a, b: q.wrong(a / 0, *WHY), "division by zero"),
        (lambda q, a, b: q.require(a > 60), "a failed `require`"),
        (lambda q, a, b: with_key(q, math.log(a + 1)), "no fraction with a denominator up to"),
        (lambda q, a, b: q.table(["x"], [12345]), "a number of over 4 digits"),
        (lambda q, a, b: q.table(range(25), range(25)), "52 numbers in its question, too many"),
        (lambda q, a, b: q.table(*[range(a % 9)] * 2), "uneven: its question has 2 numbers"),
        (lambda q, a, b: with_key(q, -a, twice("1 " * (1 + a % 5))), "uneven: its working"),
        (lambda q, a, b: a > 30 and q.wrong(-1, *WHY), "as many wrong answers"),
        (lambda q, a, b: with_key(q, -1), "the key of the variant before"),
        (lambda q, a, b: q.ask(f"{a} of {b}?", f"{a} מתוך {a + b}?"), "other numbers in each"),
        (lambda q, a, b: q.ask(f"{a} of {b}?", f"{sorted([a, b])}"), "repeats a question in he="),
        (lambda q, a, b: q.ask(*twice(f"{a % 12}?")), "needs 20 variants, and gives"),
        (
            lambda q, a, b: q.table(["x"], [random.randrange(999)]),
            "chance that is not its Question's",
        ),
    ],
)
def test_a_flaw_is_named(change, said):
    with pytest.raises(Refusal, match="The family a-share ") as refusal:
        prove_family(share(change), ["he", "en"])
    assert said in str(refusal.value)


def test_the_site_and_the_exams_share_no_question_even_when_all_are_drawn():
    small = share(top=12)
    drill, *exams = ({v.text for v in variants(small, s, 999)} for s in (DRILL, "a", "b"))
    assert len(drill) > 20 and len(drill | exams[0]) > 110 and not drill & (exams[0] | exams[1])


def test_nor_do_they_when_a_question_has_no_numbers():
    worded = share(lambda q, a, b: q.ask(*twice("a" * a + "b" * b)), top=8)
    drill, exam = ({v.text for v in variants(worded, seed, 99)} for seed in (DRILL, "a"))
    assert drill and exam and not drill & exam


def test_the_site_and_the_exams_share_no_story():
    told = {
        is_drill: {Question(str(seed), is_drill).story(range(9)) for seed in range(99)}
        for is_drill in (True, False)
    }
    assert told == {True: {0, 3, 6}, False: {1, 2, 4, 5, 7, 8}}


def test_stories_with_no_numbers_are_all_used():
    told = share(lambda q, a, b: q.ask(*twice("story " + "x" * q.story(range(36)))))
    assert [len(variants(told, seed, 99)) for seed in (DRILL, "a")] == [12, 24]


def test_rewording_a_question_leaves_each_seed_its_numbers():
    reworded = share(lambda q, a, b: q.ask(*twice(f"Out of {a + b}, F1 of {a} is what?")))
    keys = [[v.key.value for v in variants(each, "s", 50)] for each in (share(), reworded)]
    assert keys[0] == keys[1]


def test_one_language_is_enough_for_a_course_with_one():
    def hebrew_only(q, a, b):
        q.ask(he=f"כמה זה {a} מתוך {a + b}?")

    prove_family(only := share(hebrew_only), ["he"])
    assert "כמה" in next(islice(Deck(only, "s", ["he"]), 1))[0].wording("he")


@pytest.mark.parametrize(
    ("number", "shown"),
    [
        (20, "20"),
        (0.0, "0"),
        (0.75, "3/4 = 0.75"),
        (0.8125, "13/16 ≈ 0.813"),
        (round(17 / 21, 12), "17/21 ≈ 0.810"),
        (0.134, "0.134"),
        (-1.5, "-3/2 = -1.5"),
        (math.sqrt(0.2), "0.447"),
    ],
)
def test_how_an_answer_is_shown(number, shown):
    assert in_both_forms(number) == shown


def test_a_key_is_shown_over_the_denominator_of_its_working():
    assert in_both_forms(round(84 / 153, 12), over=153) == "84/153 ≈ 0.549"
    assert in_both_forms(0.625, over=12) == "7.5/12 = 0.625"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('see="summary"', 'see="nowhere"', "largest points to 'nowhere', which is not a section"),
        ("sum(values)", "summ(values)", "name 'summ' is not defined (quiz.py, line 16)"),
        ("ax.plot", "ax.plott", "'plott' (quiz.py, line 23)"),
        ("q.integers(1, 9", "q.integers(9, 1", "nothing to draw from 9 up to 1 (quiz.py, line 11)"),
        ("range(1, 8)", "range(1, 3)", "a sample of 3 needs more than 2 items (quiz.py, line 21)"),
        (".test_mean", ".test_gone", "test_gone' (quiz.py, line 6)"),
        ("def largest(q):", "def largest(q)", "(quiz.py, line 20)"),
        (', he="ממוצע"', "", "small-mean needs he= in its title"),
    ],
)
def test_the_build_refuses_a_broken_family(toy, old, new, said):
    (toy.root / QUIZ).write_text(TOY.replace(old, new), "utf-8")
    assert said in toy.refuses("build", "stats")
