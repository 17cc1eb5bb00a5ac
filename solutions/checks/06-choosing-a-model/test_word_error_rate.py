"""No case has two long sentences, so plain recursion is quick enough."""

from difflib import SequenceMatcher
from functools import cache
from itertools import zip_longest
from math import nan
from random import Random

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.cases import all_lists, draw
from solutions.model_choice import word_error_rate

exercise = Exercise(
    word_error_rate,
    points=2.5,
    legal=lambda said, heard: isinstance(said, str) and isinstance(heard, str),
    examples=[
        Case("What is the weather in Japan", "One theater in Japan"),
        Case("call my mum", "call mum now"),
        Case("stop", "is the top"),
        Case("Play  it again ", "play it again"),
        Case("lights off", ""),
        Case("", "hello"),
    ],
    hints=[
        Text(
            en="Work on lists of words; `split()` with no argument copes with any whitespace. "
            "Then rebuild the lesson's table: what does the cell in row `i`, column `j` mean?",
            he="עבדו עם רשימות של מילים; `split()` בלי ארגומנט מטפלת בכל סוגי תווי הרווח. אחר כך "
            "בנו את הטבלה מהשיעור: מה המשמעות של התא בשורה `i` ובעמודה `j`?",
        ),
        Text(
            en="The table has an extra row and an extra column, for no words at all. They do not "
            "hold zeros: how many edits turn three words into none?",
            he="בטבלה יש שורה נוספת ועמודה נוספת, עבור אפס מילים. לא ממלאים אותן באפסים: כמה "
            "עריכות צריך כדי להפוך שלוש מילים למשפט ריק?",
        ),
        Text(
            en="Fill it row by row, so that each cell's three neighbours are ready. Row `i` is "
            "about the word at index `i - 1`. The last cell is a count; you still need a rate.",
            he="מלאו את הטבלה שורה אחרי שורה, כך ששלושת השכנים של כל תא כבר יהיו מוכנים. שורה `i` "
            "מתאימה למילה שבאינדקס `i - 1`. בתא האחרון נמצא מספר העריכות, ונשאר להפוך אותו לשיעור "
            "הטעויות.",
        ),
    ],
)


def cases(*pairs):
    return [Case(*pair.split("|")) for pair in pairs]


@idea(en="Substituted words", he="מילים שהוחלפו")
def test_substitutions(answer):
    answer.agrees_on(
        cases(
            "turn left|turn right",
            "set a timer|get a timer",
            "send the mail today|bend the nail away",
            "what time is it now|what dime is it cow",
        )
    )


@idea(en="Dropped and added words", he="מילים שהושמטו ומילים שנוספו")
def test_deletions_and_insertions(answer):
    answer.agrees_on(
        cases(
            "go back home|go home",
            "read the news|read me the news",
            "turn all the lights on|turn lights on",
            "play some jazz now|play some more cool jazz now",
        )
    )


@idea(en="The fewest edits, of all three kinds", he="מספר העריכות הקטן ביותר, משלושת הסוגים")
def test_mixed(answer):
    answer.agrees_on(
        cases(
            "find a good cafe|find good coffee",
            "wake me up at six|wake up at sick today",
            "show me the way back home|show the long way black home",
            "how to recognise speech here|how to wreck nice beach here",
            "add milk to my list|had milk my shopping list",
            "could you please turn it up a bit|could you please a bit too loud now",
        )
    )


@edge(en="Errors at the start or the end", he="טעויות בתחילת המשפט או בסופו")
def test_ends(answer):
    answer.agrees_on(
        cases(
            "please sit|sit",
            "sit down|sit",
            "sit down|now sit down",
            "sit down|sit down now",
            "oh do sit down|sit down now",
        )
    )


@edge(en="Repeated and reordered words", he="מילים חוזרות ומילים בסדר אחר")
def test_order(answer):
    tiny = [" ".join(words) for words in all_lists(["no", "go"], 2)]
    answer.agrees_on(Case(said, heard) for said in tiny for heard in tiny[1::2])
    answer.agrees_on(cases("go no|no go", "a b c d e|d e x y z", "a b c|c a b", "a b a b|b a b a"))
    random, words = Random(1), ["up", "down", "on"]
    answer.agrees_on(
        Case(" ".join(draw(random, words, said)), " ".join(draw(random, words, heard)))
        for said in (4, 5, 7)
        for heard in (3, 5, 6)
    )


@edge(en="A rate above 1", he="שיעור טעויות גדול מ-1")
def test_above_one(answer):
    answer.agrees_on(cases("yes|oh no", "yes|oh yes I do", "go on|gone with the old wind"))


@edge(en="A sentence with no words", he="משפט בלי מילים")
def test_empty(answer):
    answer.agrees_on(cases("hi|", "good day to you|", "hi there| ", "|hi", "|", "  |hi there"))


@edge(en="Extra whitespace", he="תווי רווח מיותרים")
def test_whitespace(answer):
    answer.agrees_on(cases("go  on|go on", "go on| go in ", "go\ton now\n|go on", "go on|go   on"))


@edge(en="Words must match exactly", he="המילים צריכות להיות זהות לחלוטין")
def test_exact_words(answer):
    answer.agrees_on(
        cases(
            "Hi Dan|hi Dan", "go on.|go on", "it's on|its on", "cats nap|cat nap", "מה השעה|מה זה"
        )
    )


@edge(en="Hundreds of words", he="מאות מילים")
def test_many(answer):
    long = " ".join(draw(Random(2), ["up", "down", "on"], 300))
    answer.agrees_on([Case(long, "on"), Case("off", long)])


def edits(said, heard, substitution=1, border=1):
    """The edit distance, where `border` is the price of a step in the first row or column."""

    @cache
    def between(i, j):
        if i == 0 or j == 0:
            return border * (i + j)
        return min(
            between(i - 1, j - 1) + substitution * (said[i - 1] != heard[j - 1]),
            between(i - 1, j) + 1,
            between(i, j - 1) + 1,
        )

    return [between(i, j) for i in range(len(said) + 1) for j in range(len(heard) + 1)][-1]


def per(count, items):
    return count / len(items) if items else nan


@as_if(
    en="it compares the words position by position. One dropped word then makes all that follow "
    "look wrong. Count the fewest edits instead.",
    he="היא משווה את המילים לפי המיקום שלהן. כך מילה אחת שהושמטה הופכת את כל המילים שאחריה "
    "לשגויות. ספרו את מספר העריכות הקטן ביותר.",
)
def by_position(said, heard):
    return per(sum(a != b for a, b in zip_longest(said.split(), heard.split())), said.split())


@as_if(
    en="it matches the longest shared run of words first, as `difflib` does. That need not give "
    "the fewest edits; the table does.",
    he="היא מתחילה בהתאמה של רצף המילים המשותף הארוך ביותר, כמו `difflib`. כך לא תמיד מתקבל מספר "
    "העריכות הקטן ביותר; הטבלה מבטיחה אותו.",
    kind="formula",
)
def longest_run_first(said, heard):
    runs = SequenceMatcher(None, said.split(), heard.split()).get_opcodes()
    return per(sum(max(b - a, d - c) for kind, a, b, c, d in runs if kind != "equal"), said.split())


@as_if(
    en="it divides by the number of words heard. Divide by the number said, which is the same for "
    "every system that we compare.",
    he="היא מחלקת במספר המילים בתמלול. צריך לחלק במספר המילים שנאמרו, שזהה בכל המערכות שמשווים "
    "ביניהן.",
)
def divides_by_heard(said, heard):
    return per(edits(said.split(), heard.split()), heard.split()) if said.split() else nan


@as_if(
    en="it divides by the length of the longer sentence. Divide by the number of words said, even "
    "if the rate then passes 1.",
    he="היא מחלקת באורך המשפט הארוך יותר. צריך לחלק במספר המילים שנאמרו, גם אם שיעור הטעויות יוצא "
    "גדול מ-1.",
)
def divides_by_longer(said, heard):
    said, heard = said.split(), heard.split()
    return per(edits(said, heard), max(said, heard, key=len)) if said else nan


@as_if(
    en="it divides by the number of characters said. Divide by the number of words: the length of "
    "the list, not of the string.",
    he="היא מחלקת במספר התווים במשפט שנאמר. צריך לחלק במספר המילים: אורך הרשימה, ולא אורך המחרוזת.",
)
def divides_by_characters(said, heard):
    return per(edits(said.split(), heard.split()), said) if said.split() else nan


@as_if(
    en="it returns the number of edits. A rate divides it by the number of words said.",
    he="היא מחזירה את מספר העריכות. כדי לקבל את שיעור הטעויות צריך לחלק אותו במספר המילים שנאמרו.",
    kind="convention",
)
def count_not_rate(said, heard):
    return edits(said.split(), heard.split()) if said.split() else nan


@as_if(
    en="it edits characters. The unit is a word: a wrong word is one error, however many of its "
    "letters are right.",
    he="היא סופרת עריכות של תווים. היחידה היא מילה: מילה שגויה היא טעות אחת, ולא משנה כמה מהאותיות "
    "שלה נכונות.",
)
def edits_characters(said, heard):
    return per(edits(said, heard), said)


@as_if(
    en="a substitution cost 2, a deletion plus an insertion. Replacing a word is a single edit.",
    he="החלפה עולה 2, כמו מחיקה ועוד הוספה. החלפת מילה היא עריכה אחת.",
)
def substitution_costs_two(said, heard):
    return per(edits(said.split(), heard.split(), substitution=2), said.split())


@as_if(
    en="all three moves were free when the two words are the same. Only pairing them is free; a "
    "deletion or an insertion always costs 1.",
    he="שלוש הדרכים להגיע לתא בטבלה עולות 0 כששתי המילים זהות. רק ההתאמה בין המילים עולה 0; מחיקה "
    "והוספה תמיד עולות 1.",
)
def match_frees_every_move(said, heard):
    row = list(range(len(heard.split()) + 1))
    for i, said_word in enumerate(said.split(), 1):
        above, row = row, [i]
        for j, heard_word in enumerate(heard.split()):
            row.append(min(above[j], above[j + 1], row[j]) + (said_word != heard_word))
    return per(row[-1], said.split())


@as_if(
    en="the table's first row and column held zeros, so that skipping the start of a sentence is "
    "free. Between `k` words and none there are `k` edits.",
    he="בשורה ובעמודה הראשונות של הטבלה יש אפסים, כך שדילוג על תחילת משפט לא עולה כלום. כדי לעבור "
    "בין `k` מילים לאפס מילים צריך `k` עריכות.",
    kind="formula",
)
def zero_border(said, heard):
    return per(edits(said.split(), heard.split(), border=0), said.split())


@as_if(
    en="all the table's rows were one list, as `[row] * n` makes them, so writing in one changes "
    "all. Make a new list for each row.",
    he="כל שורות הטבלה הן אותה רשימה, כמו ב-`[row] * n`, ולכן כתיבה באחת משנה את כולן. צרו רשימה "
    "חדשה לכל שורה.",
)
def shared_rows(said, heard):
    row = list(range(len(heard.split()) + 1))
    for word in said.split():
        for j, other in enumerate(heard.split(), 1):
            row[j] = min(row[j] + 1, row[j - 1] + (word != other))
    return per(row[-1], said.split())


@as_if(
    en="the rate could not pass 1. It can: a system may add more words than were said.",
    he="שיעור הטעויות לא יכול להיות גדול מ-1. הוא יכול: מערכת עלולה להוסיף יותר מילים ממספר המילים "
    "שנאמרו.",
)
def capped_at_one(said, heard):
    return min(word_error_rate(said, heard), 1)


@mistake(
    en="Your function returns `nan` when nothing was heard. Then every word said was deleted, and "
    "the rate is 1. It is undefined only when nothing was said.",
    he="הפונקציה שלכם מחזירה `nan` כשהתמלול ריק. במקרה כזה כל המילים שנאמרו נמחקו, ושיעור הטעויות "
    "הוא 1. הוא לא מוגדר רק כשלא נאמרה אף מילה.",
)
def nan_when_nothing_heard(said, heard):
    return word_error_rate(said, heard) if heard.split() else nan


@as_if(
    en="it ignores capitals. In this exercise two words match only when they are exactly the same "
    "string.",
    he="אין הבדל בין אותיות גדולות לקטנות. בתרגיל הזה שתי מילים נחשבות זהות רק כשהן בדיוק אותה "
    "מחרוזת.",
)
def ignores_capitals(said, heard):
    return word_error_rate(said.lower(), heard.lower())


@as_if(
    en="it cuts at every single space, which makes empty words out of extra spaces. Any run of "
    "whitespace is one separator, and an empty string has no words.",
    he="היא מפצלת את המשפט בכל תו רווח, וכך רווחים מיותרים יוצרים מילים ריקות. כל רצף של תווי רווח "
    "הוא מפריד אחד, ובמחרוזת ריקה אין מילים.",
)
def splits_at_each_space(said, heard):
    return per(edits(said.split(" "), heard.split(" ")), said.split(" "))


@as_if(
    en="it counted edits of characters, and divided by the number of words. The unit is a word "
    "throughout: split the sentences before comparing them.",
    he="היא סופרת עריכות של תווים ומחלקת במספר המילים. היחידה היא מילה לכל אורך החישוב: פצלו את "
    "המשפטים למילים לפני ההשוואה.",
)
def character_edits_per_word(said, heard):
    return per(edits(said, heard), said.split())


@as_if(
    en="it compared position by position, and stopped at the end of the shorter sentence. Dropped "
    "and added words are errors too: count the fewest edits.",
    he="היא משווה מילה מול מילה לפי המיקום, ועוצרת בסוף המשפט הקצר. גם מילים שהושמטו או נוספו הן "
    "טעויות: ספרו את מספר העריכות הקטן ביותר.",
    kind="formula",
)
def stops_at_shorter(said, heard):
    return per(sum(a != b for a, b in zip(said.split(), heard.split())), said.split())


@as_if(
    en="it drops punctuation. In this exercise two words match only when they are exactly the same "
    "string.",
    he="היא מתעלמת מסימני פיסוק. בתרגיל הזה שתי מילים זהות רק אם הן בדיוק אותה מחרוזת.",
)
def ignores_punctuation(said, heard):
    dropped = str.maketrans("", "", ".,!?'")
    return word_error_rate(said.translate(dropped), heard.translate(dropped))
