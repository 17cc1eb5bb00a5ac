"""Wherever candidates tie, there are 1, 2, 4 or 8 validation samples, so that the tie is exact in
floating point however an answer orders its arithmetic."""

from itertools import islice
from math import inf
from random import Random

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.cases import all_lists
from solutions.checks.model_choice_cases import is_scored, scored
from solutions.model_choice import average_cost, tune_and_test


def legal(y_val, scores_val, y_test, scores_test, *costs):
    whole = all(cost >= 0 and cost == int(cost) for cost in costs)
    return is_scored(y_val, scores_val) and is_scored(y_test, scores_test) and whole


exercise = Exercise(
    tune_and_test,
    points=2.5,
    legal=legal,
    examples=[
        Case([1, 0, 0, 1, 0], [0.9, 0.7, 0.4, 0.3, 0.1], [0, 1, 0, 1], [0.6, 0.8, 0, 0.1], 1, 10),
        Case([1, 0, 0, 1, 0], [0.9, 0.7, 0.4, 0.3, 0.1], [0, 1, 0, 1], [0.6, 0.8, 0, 0.1], 10, 1),
        Case([0, 1, 0, 1], [0.2, 0.4, 0.6, 0.8], [1, 0], [0.5, 0.3], 1, 1),
        Case([1, 0, 1], [-2.0, 0.5, 3.0], [0, 1], [-7.0, 1.0], 1, 5),
        Case([1, 0, 0, 0], [0.6, 0.6, 0.6, 0.2], [1, 0], [0.6, 0.4], 2, 3),
    ],
    hints=[
        Text(
            en="There are two stages: choose, then measure. Which arguments may each stage see?",
            he="יש כאן שני שלבים: בוחרים, ואז מודדים. באילו ארגומנטים מותר להשתמש בכל שלב?",
        ),
        Text(
            en="List the candidates, remembering `-np.inf`. You already have a function that "
            "prices one threshold on one set, and it serves both stages.",
            he="הכינו את רשימת ערכי הסף המועמדים, ואל תשכחו את `-np.inf`. כבר יש לכם פונקציה "
            "שמחשבת את העלות של ערך סף אחד על סט אחד, והיא מתאימה לשני השלבים.",
        ),
        Text(
            en="Walk through all the candidates and remember the best so far. If you replace it "
            "only for a strictly lower cost, in which order must you walk for the highest to win "
            "a tie?",
            he="עברו על כל ערכי הסף המועמדים ושמרו את הטוב ביותר עד כה. אם מחליפים אותו רק כשהעלות "
            "נמוכה ממש, באיזה סדר צריך לעבור כדי שבתיקו ינצח ערך הסף הגבוה?",
        ),
    ],
)


def candidates(scores):
    return [*sorted(set(scores), reverse=True), -inf]


def ordinary(seed, settings):
    """Cases with one cheapest threshold, mid-range and not free, and no test score just above."""
    random = Random(seed)
    while True:
        for size, *costs in settings:
            (y_val, scores_val), test = scored(random, size), scored(random, size - 1)
            options = candidates(scores_val)
            prices = [average_cost(y_val, scores_val, t, *costs) for t in options]
            best = prices.index(min(prices))
            if (
                len({*scores_val, *test[1]}) == 2 * size - 1
                and prices.count(prices[best]) == 1
                and 0 < best < size
                and prices[best] > 0
                and not any(options[best] <= score <= options[best - 1] for score in test[1])
            ):
                yield Case(y_val, scores_val, *test, *costs)


def falls_steadily(case):
    """Whether the cost never rises on the way down to the cheapest threshold."""
    y_val, scores_val, _, _, *costs = case.args
    prices = [average_cost(y_val, scores_val, t, *costs) for t in candidates(scores_val)]
    return all(np.diff(prices[: np.argmin(prices) + 1]) < 0)


# Each setting is (validation samples, false alarm cost, miss cost).
def counts_at(threshold, y_true, scores, inclusive=False):
    """(tp, fp, fn)"""
    flagged = np.greater_equal(scores, threshold) if inclusive else np.greater(scores, threshold)
    positive = np.equal(y_true, 1)
    return sum(flagged & positive), sum(flagged & ~positive), sum(~flagged & positive)


def saving(tp, fp, fn, y_true, false_alarm_cost, miss_cost):
    return -false_alarm_cost * fp - miss_cost * fn


def hits(tp, fp, fn, y_true, *costs):
    return -fp - fn


def youden(tp, fp, fn, y_true, *costs):
    return tp / max(tp + fn, 1) - fp / max(len(y_true) - tp - fn, 1)


def f1(tp, fp, fn, y_true, *costs):
    return 2 * tp / max(2 * tp + fp + fn, 1)


def needs_prices(case):
    """Whether no measure that ignores the prices finds the cheapest threshold."""
    y_val, scores_val, *_ = case.args
    counts = {t: counts_at(t, y_val, scores_val) for t in candidates(scores_val)}
    cheapest_counts = counts[tune_and_test(*case.args)[0]]
    return all(
        merit(*cheapest_counts, y_val) < max(merit(*each, y_val) for each in counts.values())
        for merit in (hits, youden, f1)
    )


EQUAL_PRICES = list(islice(ordinary(1, [(5, 1, 1), (6, 2, 2), (7, 3, 3)]), 6))
PRICED = list(islice(ordinary(2, [(4, 1, 3), (5, 4, 1), (7, 2, 5), (9, 1, 8), (11, 3, 2)]), 12))
PRICED += islice(filter(needs_prices, ordinary(5, [(7, 1, 6), (8, 5, 1)])), 4)
STEADY = list(islice(filter(falls_steadily, ordinary(4, [(5, 2, 3), (6, 3, 4), (5, 4, 3)])), 6))


@idea(en="The best threshold when errors cost the same", he="ערך הסף הטוב ביותר כשהמחירים שווים")
def test_search(answer):
    one_set = [Case(*c.args[:2], *c.args[:2], *c.args[4:]) for c in EQUAL_PRICES]
    answer.agrees_on(one_set, part=lambda result: result[0])


@idea(en="Choosing by cost, on validation alone", he="בחירה לפי העלות, על סט הוולידציה בלבד")
def test_chooses_on_validation(answer):
    answer.agrees_on(PRICED, part=lambda result: result[0])


@idea(en="Reporting the average cost on the test set", he="דיווח על העלות הממוצעת בסט המבחן")
def test_reports_on_test(answer):
    answer.agrees_on(STEADY, part=lambda result: result[1])


@edge(en="Equally cheap thresholds", he="כמה ערכי סף עם אותה עלות")
def test_tied_costs(answer):
    test = [1, 0, 1], [0.45, 0.35, 0.95]
    answer.agrees_on(
        [
            Case([1, 0], [0.3, 0.7], *test, 2, 2),
            Case([0, 1, 0, 1], [0.1, 0.3, 0.5, 0.9], *test, 3, 3),
            Case([1, 0, 1, 0], [0.9, 0.5, 0.3, 0.1], *test, 3, 3),
            Case([0, 0, 1, 0], [0.6, 0.1, 0.3, 0.8], *test, 1, 2),
            Case([0, 1, 0, 1, 0, 1, 0, 1], [0.4, 0.3, 0.6, 0.7, 0.2, 0.9, 0.8, 0.5], *test, 1, 1),
            Case([0, 1, 1, 0], [0.2, 0.6, 0.9, 0.4], *test, 0, 3),
            Case([0, 1, 1, 0], [0.2, 0.6, 0.9, 0.4], *test, 3, 0),
        ]
    )


@edge(en="Flagging everything, or nothing, is cheapest", he="כשהכי זול לסמן הכול, או לא לסמן כלום")
def test_extremes(answer):
    answer.agrees_on(
        Case(y_val, [0.3, 0.8][: len(y_val)], [0, 1, 0], [0.1, 0.6, 0.9], *costs)
        for y_val in all_lists([0, 1], 2)
        for costs in [(1, 4), (4, 1)]
    )
    answer.agrees_on([Case([1, 0, 1], [0.0, 0.5, 0.7], [0], [0.0], 1, 6)])


@edge(en="Equal and nearly equal scores", he="ערכי score שווים וכמעט שווים")
def test_tied_scores(answer):
    near = 0.5 + 1e-12
    answer.agrees_on(
        [
            Case([1, 0], [0.5, 0.5], [1], [0.5], 3, 1),
            Case([0, 1], [0.5, 0.5], [0], [0.5], 1, 3),
            Case([1, 0, 0, 1], [0.6, 0.6, 0.6, 0.9], [1, 0], [0.6, 0.7], 2, 3),
            Case([0, 0, 1, 0], [0.2, 0.6, 0.6, 0.2], [1, 0], [0.2, 0.6], 2, 3),
            Case([0, 1, 1, 0], [0.4, 0.4, 0.4, 0.1], [0, 1, 1], [0.4, 0.1, 0.1], 3, 2),
            Case([0, 1], [0.5, near], [1, 0, 1], [near, 0.5, 0.2], 1, 3),
            Case([0, 0, 1], [0.5, near, 0.9], [0, 1], [near, 0.2], 1, 3),
        ]
    )


@edge(
    en="Test scores at the threshold or just above it",
    he="ערכי score בסט המבחן ששווים לערך הסף או גדולים ממנו",
)
def test_between_candidates(answer):
    answer.agrees_on(
        Case([0, 1], [0.2, 0.8], [label], [score], 2, 5)
        for label in (0, 1)
        for score in (0.2, 0.21, 0.79)
    )


@edge(en="Scores outside 0 to 1", he="ערכי score מחוץ לטווח שבין 0 ל-1")
def test_any_real(answer):
    answer.agrees_on(
        [
            Case([0, 1, 0], [-3.5, -1.0, -8.0], [1, 0], [-4.0, -2.0], 1, 4),
            Case([1, 0, 0, 1], [40, 25, 3, 90], [0, 1, 1], [30, 10, 77], 2, 3),
            Case([0, 1, 0], [0.0, 2e9, -1.0], [0, 1], [1e9, -0.5], 3, 1),
            Case([1, 0], [-5e9, 4.0], [0, 1], [-6e9, 1.0], 1, 2),
        ]
    )


@edge(en="Hundreds of samples, and large costs", he="מאות דוגמאות, ומחירים גבוהים")
def test_large(answer):
    random = Random(3)
    answer.agrees_on(
        [
            Case(*scored(random, 301), *scored(random, 40), 997, 1499),
            Case([1, 0, 1, 0], [0.2, 0.7, 0.5, 0.1], [1, 0], [0.05, 0.3], 5_000_000, 9_000_000),
        ]
    )


def cheapest(options, y_true, scores, *costs):
    return min(options, key=lambda t: average_cost(y_true, scores, t, *costs))


def chosen_from(options, y_val, scores_val, y_test, scores_test, *costs):
    threshold = cheapest(options, y_val, scores_val, *costs)
    return threshold, average_cost(y_test, scores_test, threshold, *costs)


def best_by(merit, y_val, scores_val, *rest):
    def merit_at(threshold):
        return merit(*counts_at(threshold, y_val, scores_val), y_val, *rest[2:])

    return chosen_from([max(candidates(scores_val), key=merit_at)], y_val, scores_val, *rest)


def is_best_by(merit):
    """A sign: the threshold is the best by that measure, under `>` or under `>=`."""

    def shows(result, y_val, scores_val, y_test, scores_test, *costs):
        def merit_at(threshold, inclusive=False):
            return merit(*counts_at(threshold, y_val, scores_val, inclusive), y_val, *costs)

        best = max(map(merit_at, candidates(scores_val)))
        return any(np.isclose(merit_at(result[0], inclusive), best) for inclusive in (False, True))

    return shows


def is_cheap_but_no_candidate(result, y_val, scores_val, *rest):
    is_candidate = result[0] in [*candidates(scores_val), inf]
    return not is_candidate and is_best_by(saving)(result, y_val, scores_val, *rest)


ON_TEST = Text(
    en="Your function behaves as if it chooses the threshold on the test set. A cost measured on "
    "the samples that made the choice is optimistic. Choose on validation only.",
    he="הפונקציה שלכם מתנהגת כאילו היא בוחרת את ערך הסף לפי סט המבחן. עלות שנמדדת על אותן דוגמאות "
    "שלפיהן בחרנו יוצאת אופטימית. בחרו לפי סט הוולידציה בלבד.",
)


@mistake(en=ON_TEST.en, he=ON_TEST.he)
def tunes_on_test(y_val, scores_val, y_test, scores_test, *costs):
    return tune_and_test(y_test, scores_test, y_test, scores_test, *costs)


@mistake(en=ON_TEST.en, he=ON_TEST.he)
def prices_candidates_on_test(y_val, scores_val, y_test, scores_test, *costs):
    return chosen_from(candidates(scores_val), y_test, scores_test, y_test, scores_test, *costs)


@as_if(
    en="it reports the cost on the validation set. The threshold was picked to make that number "
    "small. Measure it again, on the test set.",
    he="היא מחזירה את העלות על סט הוולידציה. ערך הסף נבחר בדיוק כדי שהמספר הזה יהיה קטן. מדדו את "
    "העלות מחדש, על סט המבחן.",
    kind="formula",
)
def reports_validation_cost(y_val, scores_val, y_test, scores_test, *costs):
    return tune_and_test(y_val, scores_val, y_val, scores_val, *costs)


@mistake(
    en="Your threshold is right, but the cost is that of `-inf`, as if the test used the last "
    "threshold tried. Measure the one that you chose.",
    he="ערך הסף שלכם נכון, אבל העלות היא של `-inf`, כאילו מדדתם אותה עבור ערך הסף האחרון שניסיתם. "
    "מדדו את העלות עבור ערך הסף שבחרתם.",
    kind="formula",
)
def measures_last_candidate(y_val, scores_val, y_test, scores_test, *costs):
    threshold = cheapest(candidates(scores_val), y_val, scores_val, *costs)
    return threshold, average_cost(y_test, scores_test, -inf, *costs)


@as_if(
    en="the lowest of equally cheap thresholds wins. The rule is the highest, which raises the "
    "fewest alarms.",
    he="בתיקו מנצח ערך הסף הנמוך ביותר. לפי הכלל מנצח הגבוה ביותר, שמפעיל הכי מעט אזעקות.",
    kind="rule",
)
def lowest_on_ties(y_val, scores_val, *rest):
    return chosen_from(candidates(scores_val)[::-1], y_val, scores_val, *rest)


@as_if(
    en="a tie goes to the score that comes first in the input. The order of the samples should not "
    "matter: the highest threshold wins.",
    he="בתיקו מנצח ה-score שמופיע ראשון בקלט. סדר הדוגמאות לא אמור להשפיע: ערך הסף הגבוה ביותר "
    "מנצח.",
    kind="rule",
)
def first_on_ties(y_val, scores_val, *rest):
    return chosen_from([*scores_val, -inf], y_val, scores_val, *rest)


@as_if(
    en="a tie goes to the score that comes last in the input. The order of the samples should not "
    "matter: the highest threshold wins.",
    he="בתיקו מנצח ה-score שמופיע אחרון בקלט. סדר הדוגמאות לא אמור להשפיע: ערך הסף הגבוה ביותר "
    "מנצח.",
    kind="rule",
)
def last_on_ties(y_val, scores_val, *rest):
    return chosen_from([*scores_val[::-1], -inf], y_val, scores_val, *rest)


@as_if(
    en="only the scores were candidates. None of them flags the lowest-scoring sample, so flagging "
    "everything needs `-inf`.",
    he="רק ה-scores הם ערכי סף מועמדים. אף אחד מהם לא מסמן את הדוגמה עם ה-score הנמוך ביותר, ולכן "
    "כדי לסמן הכול צריך גם את `-inf`.",
)
def never_flags_everything(y_val, scores_val, *rest):
    return chosen_from(candidates(scores_val)[:-1], y_val, scores_val, *rest)


@as_if(
    en="`inf` were a candidate too. It is not: the highest score already flags no validation "
    "sample.",
    he="גם `inf` הוא ערך סף מועמד. אבל הוא לא ברשימה: כבר כשערך הסף הוא ה-score הגבוה ביותר, אף "
    "דוגמה בסט הוולידציה לא מסומנת.",
)
def tries_infinity(y_val, scores_val, *rest):
    return chosen_from([inf, *candidates(scores_val)], y_val, scores_val, *rest)


@as_if(
    en="a score equal to the threshold were predicted positive. Positive means strictly above, "
    "both when choosing and when testing.",
    he="דוגמה שה-score שלה שווה לערך הסף מקבלת חיזוי חיובי. החיזוי חיובי רק כשה-score גדול ממש "
    "מערך הסף, גם בבחירה וגם במדידה.",
    kind="convention",
)
def includes_threshold(y_val, scores_val, y_test, scores_test, *costs):
    def cost(y_true, scores, threshold):
        return average_cost(y_true, np.asarray(scores) >= threshold, 0.5, *costs)

    threshold = min(candidates(scores_val), key=lambda t: cost(y_val, scores_val, t))
    return threshold, cost(y_test, scores_test, threshold)


@as_if(
    en="it chooses the threshold with the fewest errors, that is, the best Accuracy. When the "
    "prices differ, more errors can cost less.",
    he="היא בוחרת את ערך הסף עם הכי מעט טעויות, כלומר לפי Accuracy. כשהמחירים שונים, העלות יכולה "
    "להיות נמוכה יותר דווקא כשיש יותר טעויות.",
    kind="formula",
    sign=is_best_by(hits),
)
def fewest_errors(y_val, scores_val, y_test, scores_test, *costs):
    threshold = cheapest(candidates(scores_val), y_val, scores_val, 1, 1)
    return threshold, average_cost(y_test, scores_test, threshold, *costs)


@as_if(
    en="it reports the total cost on the test set. Report the cost per test sample.",
    he="היא מחזירה את העלות הכוללת על סט המבחן. החזירו את העלות הממוצעת לדוגמה.",
    see="cost",
    kind="convention",
)
def total_cost(y_val, scores_val, y_test, scores_test, *costs):
    threshold, cost = tune_and_test(y_val, scores_val, y_test, scores_test, *costs)
    return threshold, cost * len(y_test)


@mistake(
    en="Your threshold is right, but the test bill behaves as if it were divided by the size of "
    "the validation set. Divide by the number of test samples.",
    he="ערך הסף שלכם נכון, אבל נראה שהעלות הכוללת על סט המבחן מחולקת בגודל סט הוולידציה. חלקו "
    "במספר הדוגמאות בסט המבחן.",
)
def divides_by_validation_size(y_val, scores_val, y_test, scores_test, *costs):
    threshold, cost = tune_and_test(y_val, scores_val, y_test, scores_test, *costs)
    return threshold, cost * len(y_test) / len(y_val)


@as_if(
    en="it lowers the threshold only until the cost first rises. The cost can rise and then fall "
    "further, so every candidate must be tried.",
    he="היא מורידה את ערך הסף רק עד שהעלות עולה לראשונה. העלות יכולה לעלות ואז לרדת עוד יותר, ולכן "
    "צריך לנסות את כל המועמדים.",
)
def stops_at_first_dip(y_val, scores_val, y_test, scores_test, *costs):
    options = candidates(scores_val)
    prices = [average_cost(y_val, scores_val, t, *costs) for t in options]
    stop = next((i for i in range(1, len(prices)) if prices[i] > prices[i - 1]), None)
    return chosen_from(options[:stop], y_val, scores_val, y_test, scores_test, *costs)


@mistake(
    en="Your threshold is not one of the candidates, as if it came from a fixed grid or from "
    "between the scores. Try exactly the validation scores, and `-inf`.",
    he="ערך הסף שלכם אינו אחד המועמדים, כאילו נלקח מרשת ערכים קבועה או מהמרווח שבין שני scores. "
    "נסו בדיוק את ה-scores של סט הוולידציה, ואת `-inf`.",
    kind="convention",
    sign=is_cheap_but_no_candidate,
)
def fixed_grid(y_val, scores_val, *rest):
    return chosen_from(np.linspace(0.9995, 0.0005, 100), y_val, scores_val, *rest)


@as_if(
    en="it chooses the threshold with the largest `TPR - FPR`. That ignores the prices, and how "
    "common each class is. Choose the lowest cost.",
    he="היא בוחרת את ערך הסף שבו `TPR - FPR` הכי גדול. כך מתעלמים מהמחירים ומהשכיחות של כל מחלקה. "
    "בחרו לפי העלות הנמוכה ביותר.",
    kind="formula",
    sign=is_best_by(youden),
)
def maximises_youden(*arguments):
    return best_by(youden, *arguments)


@as_if(
    en="it chooses the threshold with the best F1. F1 knows nothing of the prices. Choose the "
    "lowest cost.",
    he="היא בוחרת את ערך הסף שנותן את ה-F1 הטוב ביותר. המחירים לא נכנסים לחישוב של F1. בחרו לפי "
    "העלות הנמוכה ביותר.",
    kind="formula",
    sign=is_best_by(f1),
)
def maximises_f1(*arguments):
    return best_by(f1, *arguments)


@as_if(
    en="the two prices were exchanged. A false alarm is a negative that was flagged; a miss is a "
    "positive that was not.",
    he="שני המחירים התחלפו. אזעקת שווא היא דוגמה שלילית שסומנה; החמצה היא דוגמה חיובית שלא סומנה.",
    see="cost",
    kind="convention",
)
def swapped_costs(*arguments):
    return tune_and_test(*arguments[:4], arguments[5], arguments[4])
