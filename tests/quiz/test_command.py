"""`course quiz`, on the toy course."""

import base64
import re
from html import unescape
from itertools import combinations
from xml.etree import ElementTree

import pytest

from autograder.course.settings import load_course
from tests.quiz.samples import QUIZ, TOY
from tests.toy import Folder


@pytest.fixture
def toy(toy):
    (toy.root / QUIZ).write_text(TOY, "utf-8")
    return toy


def arguments(to="moodle", variants=20, lesson="stats"):
    return "quiz", lesson, "--to", to, "--variants", variants, "-o", "out"


def bank(folder, *options, language="en", **settings):
    folder.run(*arguments(**settings), "--language", language, *options)
    [file] = (folder.root / "out").glob(f"*.{language}.xml")
    return list(ElementTree.parse(file).getroot())


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def asked(question):
    return words(question.findtext("questiontext/text"))


def numbers(questions):
    """Of the first family's tables."""
    texts = [q.findtext("questiontext/text") for q in questions if q.get("type") == "numerical"]
    return [re.findall(r">(0\.\d)<", text) for text in texts]


def marked(question, typed):
    """As Moodle marks a number: by the first answer that it matches."""
    for answer in question.iter("answer"):
        text, tolerance = answer.findtext("text"), float(answer.findtext("tolerance"))
        if text == "*" or abs(float(text) - typed) <= tolerance + 1e-14:
            return int(answer.get("fraction")), words(answer.findtext("feedback/text"))
    return None


def test_a_bank_has_a_category_of_variants_for_each_family(toy):
    questions = bank(toy, "--seed", "s")
    kinds = ["category", *["numerical"] * 20, "category", *["multichoice"] * 20]
    assert [question.get("type") for question in questions] == kinds
    category = questions[0].findtext("category/text")
    assert re.fullmatch(r"\$course\$/top/stats en \w{4}/Mean <b> & sum//count", category)
    del questions[21], questions[0]
    assert len(set(map(asked, questions))) == len({q.findtext("idnumber") for q in questions}) == 40
    assert "Day a<b ]]> &amp; Rain" in asked(questions[0])


def test_a_typed_number_gets_its_mark_and_its_reason(toy):
    questions = bank(toy, "--seed", "s")[1:21]
    for question, shown in zip(questions, numbers(questions), strict=True):
        values = list(map(float, shown))
        mean = sum(values) / 3
        assert marked(question, round(mean, 3)) == marked(question, round(mean, 2))
        assert marked(question, mean) == (100, "Right!")
        assert marked(question, (min(values) + max(values)) / 2) == (0, "That is the midrange.")
        assert marked(question, sum(values)) == (0, "That is the sum.")
        assert "a comma for the point" in marked(question, round(100 * mean))[1]
        assert marked(question, mean + 0.007)[0] == 0
        assert "Do not use a comma, a fraction" in marked(question, -5)[1]
        assert "Do not use a comma, a fraction" in asked(question)
        assert f"{mean:.3f}".rstrip("0") in words(question.findtext("generalfeedback/text"))
        answers = [(a.findtext("text"), a.findtext("tolerance")) for a in question.iter("answer")]
        assert answers.pop()[0] == "*"
        for (one, margin), (other, its_margin) in combinations(answers, 2):
            assert abs(float(one) - float(other)) > float(margin) + float(its_margin)


def test_a_choice_has_one_right_option_and_carries_its_picture(toy):
    for question in bank(toy, "--seed", "s", language="he")[22:]:
        values = re.findall(r"\d", asked(question))
        marks = {words(a.findtext("text")): a.get("fraction") for a in question.iter("answer")}
        right = ["הראשון", "השני", "השלישי"][values.index(max(values))]
        assert marks.pop(right) == "100" and list(marks.values()) == ["0", "0"]
        file, html = question.find("questiontext/file"), question.findtext("questiontext/text")
        assert html.startswith('<div dir="rtl"') and f'"@@PLUGINFILE@@/{file.get("name")}"' in html
        assert base64.b64decode(file.text).startswith(b"\x89PNG")


def test_a_seed_gives_the_same_questions_whatever_else_is_asked(toy):
    first = numbers(bank(toy, "--seed", "סוד"))
    assert numbers(bank(toy, "--seed", "סוד", language="he", variants=30))[:20] == first
    assert numbers(bank(toy, "--seed", "other")) != first
    toy.configure('QUIZ_SEED = "סוד"')
    assert numbers(bank(toy)) == first
    assert numbers(bank(toy, "--seed", "other")) != first
    toy.run(*arguments("paper"))
    sheets = (toy.root / "out" / "sheets.html").read_text("utf-8")
    assert re.findall(r">(0\.\d)<", sheets) == [value for row in first for value in row]


def test_the_sheets_give_nothing_away_and_the_key_fits_them(toy):
    said = toy.run(*arguments("paper", 5), "--seed", "secret-word", "--language", "en").stdout
    sheets, key = ((toy.root / "out" / n).read_text("utf-8") for n in ("sheets.html", "key.html"))
    for secret in ("Add them and divide.", "That is the midrange.", "Another is larger."):
        assert secret in key and secret not in sheets
    assert "secret-word" not in sheets + key
    code = re.search(r"marked (\w+)", said)[1]
    rows = re.findall(r'<a href="#sheet-\d+">(.*?)</tr>', key, re.S)
    for number, (sheet, row) in enumerate(zip(sheets.split("<article")[1:], rows, strict=True), 1):
        assert f"Sheet {number} {code}" in words(sheet)
        mean = sum(map(float, re.findall(r">(0\.\d)<", sheet))) / 3
        values = re.search(r"\[(\d), (\d), (\d)\]", sheet).groups()
        *_, decimals, letter = words(row).split()
        assert float(decimals) == pytest.approx(mean, abs=0.0005)
        assert f"{letter}. {['first', 'second', 'third'][values.index(max(values))]}" in words(
            sheet
        )
    assert number == 5


def test_another_exam_in_the_same_folder_keeps_the_key_of_the_first(toy):
    toy.run(*arguments("paper", 2), "--seed", "first")
    key = (toy.root / "out" / "key.html").read_bytes()
    assert "was there" not in toy.run(*arguments("paper", 2), "--seed", "first").stdout
    said = toy.run(*arguments("paper", 2), "--seed", "second").stdout
    assert (toy.root / re.search(r"is now (\S+)\.", said)[1]).read_bytes() == key
    assert (toy.root / "out" / "key.html").read_bytes() != key


def test_refusals_say_what_to_do_and_write_nothing(toy):
    assert "add --seed" in toy.refuses(*arguments())
    assert "add --seed" in toy.refuses(*arguments(), "--seed", " ")
    assert "under release/" in toy.refuses(*arguments(), "--seed", 1, "-o", "release/stats")
    assert "no lesson 'stat'" in toy.refuses(*arguments(lesson="stat"), "--seed", 1)
    said = toy.refuses(*arguments(lesson="words"))
    assert "words has no question families" in said and "add --seed" in said
    assert "at most 1000" in toy.refuses(*arguments(variants=10**9), "--seed", 1)
    said = toy.refuses(*arguments(variants=300), "--seed", 1)
    most = int(re.search(r"The family largest has only (\d+) variants", said)[1])
    assert not (toy.root / "out").exists()
    assert len(bank(toy, "--seed", 1, variants=most)) == 2 * most + 2
    toy.configure('LANGUAGES = ["en"]')
    assert "does not list 'he'" in toy.refuses(*arguments(), "--seed", 1, "--language", "he")


def test_each_new_course_has_a_seed_of_its_own(course, tmp_path):
    assert "add --seed" in course.refuses(*arguments(lesson="01-accuracy"))
    folders = [Folder(tmp_path / name) for name in "ab"]
    for folder in folders:
        course.run("init", folder.root)
    one, other = (list(map(asked, bank(each, lesson="01-accuracy")[1:21])) for each in folders)
    assert one != other
    assert len(load_course(folders[0].root).quiz_seed) == 24
    folders[0].configure('QUIZ_SEED = "second"')
    assert "QUIZ_SEED is set on line" in folders[0].refuses(*arguments(lesson="01-accuracy"))


def test_changing_a_family_regrades_no_one(toy):
    toy.grade({"a": toy.solved()})
    toy.edit(QUIZ, "What is the mean?", "Find the mean.")
    assert "families are proven: small-mean, largest" in toy.run("build", "stats").stdout
    assert "0 graded now" in toy.run("grade", "stats", exit=(0, 1)).stdout
