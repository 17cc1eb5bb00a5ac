"""The real lessons in the page, beside `course check`."""

import json

import pytest
from playwright.sync_api import expect

from autograder.commands.site import build_site
from autograder.course.settings import load_course
from benchmarks.practice import card_of, check, hosted, write
from tests.browser.soundness import PHONE, violations
from tests.toy import REPOSITORY

pytestmark = pytest.mark.slow

COURSE = load_course(REPOSITORY)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("practice")
    chapters = build_site(COURSE, folder, solutions=False, mode="full")
    with hosted(folder) as address:
        yield address, {chapter.id: chapter.about.exercises for chapter in chapters}


def verdict(page, name):
    status = check(page, name)
    told = card_of(page, name).locator(".verdict").evaluate("line => ({...line.dataset})")
    return status, float(told["score"]), told["mistakes"].split()


@pytest.mark.parametrize("lesson", COURSE.lessons)
def test_the_page_agrees_with_course_check(page, built, course, tmp_path, lesson):
    address, exercises = built[0], built[1][lesson]
    names = COURSE.released(lesson).names
    right = sorted((REPOSITORY / "tests" / "right_answers" / lesson).glob("*.py"))
    answers = {path.name: (names, path.read_text("utf-8")) for path in right}
    for name in names:
        answers[f"{name}.py"] = [name], exercises[name].reference
        answers |= {f"{name}.{m.id}.py": ([name], m.source) for m in exercises[name].mistakes}
    for file, (_, code) in answers.items():
        (tmp_path / file).write_text(code, "utf-8")
    reports = json.loads(course.run("check", "--json", *map(tmp_path.joinpath, answers)).stdout)

    page.goto(f"{address}/en/{lesson}.html")
    in_page, at_terminal = {}, {}
    for (file, (judged, code)), report in zip(answers.items(), reports, strict=True):
        write(page, judged[0], code)
        for each in (each for each in report["exercises"] if each["name"] in judged):
            mistakes = [mistake["id"] for mistake in each["mistakes"]]
            at_terminal[file, each["name"]] = each["status"], each["score"], mistakes
            in_page[file, each["name"]] = verdict(page, each["name"])
        write(page, judged[0], exercises[judged[0]].unwritten)
    assert len(in_page) == sum(len(judged) for judged, _ in answers.values())
    assert in_page == at_terminal


def test_a_drawing_is_shown_and_so_are_its_examples(page, built):
    page.goto(f"{built[0]}/en/04-roc-auc.html")
    card = card_of(page, "plot_roc")
    expect(card.locator(".examples img")).to_have_count(4)
    code = "def plot_roc(ax, fpr, tpr):\n    ax.plot(fpr, tpr)\n    ax.set_xlabel('<b>FPR')"
    write(page, "plot_roc", code)
    assert check(page, "plot_roc") == "failed"
    expect(card.locator(".result").get_by_role("img", name="<b>FPR")).to_contain_text("<b>FPR")
    write(page, "plot_roc", code.replace("ax.plot", "ax.errorbar"))
    assert check(page, "plot_roc") == "not_attempted"
    expect(card.locator(".result")).to_contain_text("check it in the notebook")


def test_trying_a_drawing_by_hand_is_helped_along(page, built):
    page.goto(f"{built[0]}/en/04-roc-auc.html")
    result = card_of(page, "plot_roc").locator(".result")
    code = (
        "def plot_roc(ax, fpr, tpr):\n    ax.plot(fpr, tpr)\n{}\nplot_roc(ax, [0], [1])\nplt.show()"
    )
    write(page, "plot_roc", code.format("    ax.xlabel('FPR')"))
    assert check(page, "plot_roc") == "failed"
    expect(result).to_contain_text("the method is called set_xlabel")
    expect(result).to_contain_text("fig, ax = plt.subplots()")
    write(page, "plot_roc", code.format("fig, ax = plt.subplots()"))
    assert check(page, "plot_roc") == "failed"
    expect(result.locator(".label")).to_contain_text(["Your code drew", "your function drew"])
    expect(result.locator(".printed")).to_have_count(0)


def test_a_written_question_can_be_computed_from_the_lessons_data(page, built):
    page.goto(f"{built[0]}/en/07-calibration.html")
    write(page, "brier_score", built[1]["07-calibration"]["brier_score"].reference)
    page.get_by_text("Need to compute something?").click()
    scratch = page.locator("[data-scratch]")
    scratch.get_by_role("textbox").fill("len(y_val)\nbrier_score(y_val, y_val)\nqda_val.shape")
    scratch.get_by_role("button", name="Run").click()
    expect(scratch.locator(".printed")).to_have_text("1000\n0.0\n(1000,)", timeout=120_000)


@pytest.mark.parametrize("language", COURSE.languages)
def test_a_page_with_a_result_is_sound_on_a_phone(page, built, language):
    page.set_viewport_size(PHONE)
    page.goto(f"{built[0]}/{language}/03-precision-recall.html")
    write(page, "precision", "def precision(y_true, y_pred):\n    print(y_true)\n    return 0.5")
    assert check(page, "precision") == "failed"
    assert violations(page) == []
