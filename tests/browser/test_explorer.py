"""The threshold explorer shows what the reference computes, however the threshold is moved."""

import html
import runpy
import sys
from itertools import product

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe

from autograder import kit
from common.data import DAMP, FPV_OPEN, landsat, shuttle
from solutions.confusion import binary_counts
from solutions.precision_recall import f1_score, precision, recall, specificity
from solutions.roc import roc_points

KNN = landsat.is_class(DAMP), landsat.scores(DAMP, "knn")  # six distinct scores, 0 and 1 among them
FOREST = landsat.is_class(DAMP), landsat.scores(DAMP, "forest")  # ties on round thresholds
BAYES = landsat.is_class(DAMP), landsat.scores(DAMP, "bayes")  # piled up at 0 and at 1
RARE = shuttle.is_class(FPV_OPEN), shuttle.scores(FPV_OPEN, "bayes")

READ = """({ shadowRoot: root }) => {
  const texts = (key) => Object.fromEntries(
    [...root.querySelectorAll(`[data-${key}]`)].map((node) => [node.dataset[key], node.innerText]));
  const drawn = (selector) =>
    [...root.querySelectorAll(selector)].reduce((sum, part) => sum + +part.style.flexGrow, 0);
  const dot = (curve) => {
    const { hidden, style } = root.querySelector(`.${curve} .dot`);
    return hidden ? null : [parseFloat(style.left) / 100, 1 - parseFloat(style.top) / 100];
  };
  return {
    threshold: root.querySelector("input").value, counts: texts("count"), metrics: texts("metric"),
    bars: [".positive .bar .right", ".negative .bar .wrong", ".positive .bar .wrong",
      ".negative .bar .right"].map(drawn),
    roc: dot("roc"), pr: dot("pr"),
  };
}"""


@pytest.fixture
def markup(monkeypatch):
    """Calls `explore` and returns the HTML that it displays."""

    def displayed(*args, language="en", **options):
        outputs = []
        monkeypatch.setitem(sys.modules, "lessonkit", kit)
        monkeypatch.setattr(kit, "language", lambda: language)
        monkeypatch.setattr(kit, "show_html", lambda markup, alt: outputs.append(markup))
        runpy.run_module("common.explorer")["explore"](*args, **options)
        return "".join(outputs)

    return displayed


@pytest.fixture
def show(page, tmp_path):
    """Opens outputs as a static page, and returns its explorers."""

    def opened(*outputs):
        file = tmp_path / "page.html"
        head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Explorer</title>'
        file.write_text(head + "".join(outputs), encoding="utf-8")
        page.goto(file.as_uri())
        return page.locator("threshold-explorer").all()

    return opened


def checked_threshold(explorer, y_true, scores):
    """The threshold on show, after comparing every panel with the reference at that threshold."""
    shown = explorer.evaluate(READ)
    threshold = float(shown["threshold"])
    y_pred = (np.asarray(scores) > threshold).astype(int)
    tp, fp, fn, tn = binary_counts(y_true, y_pred)
    (fpr,), (tpr,) = roc_points(y_true, scores, [threshold])
    metrics = {
        "Accuracy": np.mean(y_pred == y_true),
        "Precision": precision(y_true, y_pred),
        "Recall (TPR)": recall(y_true, y_pred),
        "Specificity": specificity(y_true, y_pred),
        "FPR": fpr,
        "F1": f1_score(y_true, y_pred),
    }
    assert shown["counts"] == {"tp": f"{tp:,}", "fp": f"{fp:,}", "fn": f"{fn:,}", "tn": f"{tn:,}"}
    assert shown["bars"] == [tp, fp, fn, tn]
    assert shown["metrics"].keys() == metrics.keys()
    for name, value in metrics.items():
        if np.isnan(value):
            assert shown["metrics"][name] == "undefined"
        else:
            assert float(shown["metrics"][name]) == pytest.approx(value, abs=5.1e-5)
    assert shown["roc"] == pytest.approx([fpr, tpr], abs=1e-5)
    pr_point = pytest.approx([tpr, metrics["Precision"]], abs=1e-5) if tp + fp else None
    assert shown["pr"] == pr_point
    return threshold


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def enter(explorer, name, typed):
    field = explorer.get_by_role("textbox", name=name)
    field.fill(f"{typed} ")
    field.press("Backspace")  # in Firefox, `fill` is no typing and brings no change event
    field.press("Enter")
    return field


def complaints(explorer):
    return [
        alert.inner_text() for alert in explorer.get_by_role("alert").all() if alert.is_visible()
    ]


def test_mouse_drags_on_the_distributions_and_the_curves(page, show, markup):
    (explorer,) = show(markup(*FOREST))
    height = centre(explorer.get_by_role("slider"))["y"]
    page.mouse.move(**centre(explorer.get_by_role("slider")))
    page.mouse.down()
    for tick in ("0", "0.2", "0.8", "1"):
        page.mouse.move(centre(explorer.locator(f".ticks :text-is('{tick}')"))["x"], height)
        assert checked_threshold(explorer, *FOREST) == float(tick)
    page.mouse.move(0, 0)
    page.mouse.up()
    page.mouse.move(400, height)
    assert checked_threshold(explorer, *FOREST) < 0

    for curve in (".roc", ".pr"):
        before = checked_threshold(explorer, *FOREST)
        page.mouse.click(**centre(explorer.locator(curve)))
        assert checked_threshold(explorer, *FOREST) != before


def test_a_finger_drags_sideways_and_scrolls_upwards(page, show, markup):
    page.set_viewport_size({"width": 360, "height": 500})
    (explorer,) = show(markup(*FOREST))
    screen = page.context.new_cdp_session(page)

    def swipe(start, right, down):
        path = [{"x": start["x"] + right * k, "y": start["y"] + down * k} for k in (0.5, 1)]
        events = [("Start", [start]), *(("Move", [point]) for point in path), ("End", [])]
        for kind, points in events:
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    swipe(centre(explorer.locator(".handle")), -70, 0)
    dragged = checked_threshold(explorer, *FOREST)
    assert 0 < dragged < 0.3
    swipe(centre(explorer.get_by_role("slider")), 0, -100)
    page.wait_for_function("scrollY > 0")
    assert checked_threshold(explorer, *FOREST) == dragged


@pytest.mark.parametrize("data", [KNN, RARE], ids=["knn", "rare"])
def test_keys_reach_both_corners_on_both_axes(page, show, markup, data):
    (explorer,) = show(markup(*data))
    distinct = np.unique(data[1])

    def press(key):
        page.keyboard.press(key)
        return checked_threshold(explorer, *data)

    for axis in ("Score", "Rank"):
        explorer.get_by_role("button", name=axis, exact=True).dispatch_event("click")
        explorer.get_by_role("slider").focus()
        assert press("Home") < distinct[0] <= press("Shift+ArrowRight") < distinct[1]
        assert press("End") >= distinct[-1] > press("Shift+ArrowLeft") >= distinct[-2]
        assert press("PageDown") < press("ArrowUp")


def test_any_finite_scores_can_be_stepped_through(show, markup):
    cases = [[-40, -3, -3, 1250], [0, 0, 0, 0], [-1.7e308, 0, 5e-324, 1.7e308], [1, 1 + 2e-16] * 2]
    y_true = [0, 1, 0, 1]
    explorers = show(*(markup(y_true, scores, threshold=-np.inf) for scores in cases))
    for explorer, scores in zip(explorers, cases, strict=True):
        for passed in np.unique(scores):
            assert checked_threshold(explorer, y_true, scores) < passed
            explorer.locator("[data-step='1']").dispatch_event("click")
        assert checked_threshold(explorer, y_true, scores) >= max(scores)


def test_typing_a_threshold_prices_it_and_triggers_no_shortcut(page, show, markup):
    (explorer,) = show(markup(*KNN, costs=(0.5, 20)))
    page.evaluate("heard = []; document.addEventListener('keydown', e => heard.push(e.key), true)")
    enter(explorer, "Threshold", "0.2")
    assert checked_threshold(explorer, *KNN) == 0.2
    _, fp, fn, _ = binary_counts(KNN[0], (KNN[1] > 0.2).astype(int))
    assert explorer.locator(".cost b").inner_text() == f"{0.5 * fp + 20 * fn:,g}"

    for field in explorer.get_by_role("textbox").all():
        for key in ("Control+a", "1", "Enter"):
            field.press(key)
        assert field.input_value() == "1"
    explorer.get_by_role("slider").press("ArrowUp")
    page.keyboard.press("Shift+Enter")
    assert page.evaluate("heard") == ["Enter"]  # Shift+Enter still runs the cell


def test_a_threshold_is_read_as_people_type_it(show, markup):
    (explorer,) = show(markup(*FOREST))
    meanings = {
        0.3: ["0,3", ".3", ",3", "0,300", " +0.3 ", "30%", "30 %", "%30", "3e-1", "3/10"],
        0.25: ["0ץ25", "ץ25", "0ת25", "\u200f0.25\u200e", "\u20660,25\u2069"],
        0.007: ["0,7%"],
        -0.5: ["\u22120.5", "\u20130,5", "\u05be.5", "\u200e-0.5"],
        1250.5: ["1,250.5", "1250,5"],
        np.inf: ["inf", "np.inf", "∞"],
        -np.inf: ["-np.inf", "-Infinity"],
    }
    for meaning, spellings in meanings.items():
        for typed in spellings:
            enter(explorer, "Threshold", typed)
            assert checked_threshold(explorer, *FOREST) == meaning, typed


def test_an_unreadable_threshold_stays_with_a_message_until_the_next_move(show, markup):
    (explorer,) = show(markup(*FOREST))
    counts = explorer.evaluate(READ)["counts"]
    for typed in ("half", "", "%", "0.3.1", "0,3,1", "0 3", "0x1", "1/0", "1/2/3", "3%%", "nan"):
        field = enter(explorer, "Threshold", typed)
        assert complaints(explorer) == ["The threshold has not moved. Type a number, such as 0.3."]
        assert (field.input_value(), field.get_attribute("aria-invalid")) == (typed, "true")
        assert explorer.evaluate(READ)["counts"] == counts
    explorer.get_by_role("slider").press("ArrowRight")
    assert checked_threshold(explorer, *FOREST) == 0.51
    assert complaints(explorer) == []


@pytest.mark.parametrize(
    ("language", "names"),
    [("en", ["Price of a false alarm", "Price of a miss"]), ("he", ["מחיר אזעקת", "מחיר החמצה"])],
)
def test_both_prices_can_be_changed(show, markup, language, names):
    explorer, unpriced = show(markup(*KNN, costs=(1, 10), language=language), markup(*KNN))
    assert unpriced.get_by_role("textbox").count() == 1
    _, fp, fn, _ = binary_counts(KNN[0], (KNN[1] > 0.5).astype(int))
    prices = [1, 10]
    meanings = {"1,000": 1000, "2,5": 2.5, "0": 0, "2 000": 2000, "0,125": 0.125, "1ץ5": 1.5}
    for (index, name), (typed, price) in product(enumerate(names), meanings.items()):
        prices[index] = price
        assert enter(explorer, name, typed).input_value() == f"{price:,}"
        total = explorer.locator(".cost b").inner_text()
        assert float(total.replace(",", "")) == fp * prices[0] + fn * prices[1]
    explorer.get_by_role("slider").press("End")
    assert explorer.locator(".cost b").inner_text() == f"{1.5 * KNN[0].sum():g}"


def test_a_bad_price_keeps_the_last_one_and_says_so_until_it_is_mended(show, markup):
    (explorer,) = show(markup(*KNN, costs=(1, 10)))
    bill = explorer.locator(".cost").inner_text()
    message = "The price has not changed. Type a number, 0 or more, such as 2.5."
    for typed in ("-1", "", "ten", "inf", "1e999", "30%", "1,00,0"):
        enter(explorer, "Price of a miss", typed)
        assert (complaints(explorer), explorer.locator(".cost").inner_text()) == ([message], bill)
    enter(explorer, "Price of a false alarm", "2")
    assert complaints(explorer) == [message]
    enter(explorer, "Price of a miss", "3")
    assert complaints(explorer) == []


def test_outputs_are_independent_when_rerun_or_framed(page, show, markup):
    output = markup(*KNN)
    assert output == markup(*KNN)
    show(output, f'<iframe sandbox="allow-scripts" srcdoc="{html.escape(output)}"></iframe>')
    page.evaluate(
        "html => document.body.append(new Range().createContextualFragment(html))", output
    )
    first, rerun = page.locator("threshold-explorer").all()
    framed = page.frame_locator("iframe").locator("threshold-explorer")
    rerun.get_by_role("slider").press("ArrowRight")
    assert [checked_threshold(one, *KNN) for one in (first, rerun, framed)] == [0.5, 0.51, 0.5]
    assert not first.get_by_text("run this cell").is_visible()


def test_without_its_script_it_says_to_run_the_cell(show, markup):
    outputs = (markup(*KNN, language=language).split("<script>")[0] for language in ("en", "he"))
    english, hebrew = show(*outputs)
    assert "In a notebook, run this cell" in english.inner_text()
    assert "במחברת, הריצו את התא" in hebrew.inner_text()


def test_it_fits_a_phone_and_passes_axe_in_light_and_dark(page, show, markup):
    page.set_viewport_size({"width": 360, "height": 740})
    english = markup(*BAYES, threshold=1 - 2e-16)
    hebrew = markup(*KNN, costs=(1, 100), language="he")
    _, dark = show(english, f'<div dir="rtl" style="background:#111;color:#eee">{hebrew}</div>')
    for name, typed in {"ערך הסף": "חצי", "מחיר אזעקת": "1e60", "מחיר החמצה": "הרבה"}.items():
        enter(dark, name, typed)
    assert len(complaints(dark)) == 2
    scrollbar = page.evaluate("innerWidth - document.documentElement.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 360 - scrollbar
    assert page.get_by_role("slider", name="ערך הסף").count() == 1
    violations = Axe().run(page).response["violations"]
    assert not [found for found in violations if found["impact"] in ("serious", "critical")]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (([0, 1], [0.5]), "equal length"),
        (([1, 1], [0.1, 0.2]), "both 0 and 1"),
        ((["cat", "dog"], [0.1, 0.2]), "both 0 and 1"),
        (([0, 1], [0.1, np.inf]), "finite"),
        (([0, 1], [0.1, 0.2], np.nan), "cannot be nan"),
        (([0, 1], [0.1, 0.2], 0.5, 10), "two finite numbers"),
        (([0, 1], [0.1, 0.2], 0.5, (1, -10)), "0 or more"),
    ],
)
def test_bad_input_is_explained(markup, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        markup(*arguments)
