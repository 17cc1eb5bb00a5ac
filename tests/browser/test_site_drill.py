"""The drill that ends each lesson, opened from a folder."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from autograder.build.quiz.deck import DRILL
from tests.browser.soundness import PHONE, violations
from tests.quiz.samples import COURSE, FAMILIES, variants

pytestmark = pytest.mark.slow


@pytest.fixture
def card(page, site):
    def card(name, language="en"):
        lesson, family = name.split("/")
        page.goto((site / language / f"{lesson}.html").as_uri())
        return page.locator(f"[data-drill={family}]"), variants(FAMILIES[name], DRILL, 20)

    return card


def told(form, typed):
    form.locator("input").fill(typed)
    form.locator("input").press("Enter")
    return form.get_attribute("data-outcome"), form.locator(".told").inner_text()


def test_a_number_is_read_as_people_type_it(card):
    form, [variant, *_] = card("03-precision-recall/f1", "he")
    key = variant.key.value
    above, below = Fraction(key).limit_denominator(99).as_integer_ratio()
    for typed in [
        *[f"{key:.3f}", f"{key:.2f}", f"{key:.3f}".replace(".", ","), f"{key:.3f}"[1:]],
        *[f"{above}/{below}", f" {2 * above} / {2 * below} ", f"\u200f{key:.3f}\u00a0"],
        *[f"{key:.1%}", f"{100 * key:.1f} %".replace(".", ","), f"%{100 * key:.0f}"],
        f"{above}/{below} ≈ {key:.3f}",
    ]:
        assert told(form, typed)[0] == "right", typed
    for typed in ["", "abc", "1/0", "0.5 0.6", "1.2.3", f"{key:.3f}x", "<b>1</b>", "/", "%"]:
        outcome, words = told(form, typed)
        assert outcome == "" and "הקלידו מספר אחד" in words, typed
    outcome, words = told(form, f"{100 * key:.1f}")
    assert outcome == "" and "אחוזים" in words


def test_a_wrong_answer_is_named_and_leads_back_to_the_lesson(card, page):
    form, [variant, *_] = card("01-accuracy/baseline")
    for wrong in variant.wrongs:
        outcome, words = told(form, f"{wrong.value:.3f}")
        assert outcome == "wrong" and wrong.why.en in words and "The answer" not in words
    assert "You are close" in told(form, f"{variant.key.value + 0.008:.3f}")[1]
    assert "nor a mistake that we recognise" in told(form, "-3")[1]
    form.get_by_role("link").click()
    expect(page.locator("#baseline h2").first).to_be_in_viewport()


def test_an_option_is_chosen_and_explained(card):
    form, [variant, *_] = card("06-choosing-a-model/paired-interval")
    form.get_by_role("button", name="Check").click()
    expect(form.locator(".told")).to_contain_text("Choose one")
    for answer in variant.options:
        form.get_by_label(answer.value.en, exact=True).check()
        expect(form.locator(".told")).to_be_empty()
        form.get_by_role("button", name="Check").click()
        expect(form.locator(".told")).to_contain_text(answer.why.en.replace("`", ""))
        expect(form).to_have_attribute(
            "data-outcome", "right" if answer == variant.key else "wrong"
        )


def test_another_question_is_fresh_and_stays_across_a_change_of_language(card, page):
    form, [_, second, *_] = card("03-precision-recall/f1")
    form.get_by_role("button", name="Show the solution").click()
    expect(form.locator(".told")).to_contain_text("The answer:")
    form.get_by_role("button", name="Try another").click()
    expect(form).to_contain_text(second.text.en)
    expect(form.locator(".told")).to_be_empty()
    page.click(".switch")
    expect(page.locator("html")).to_have_attribute("lang", "he")
    expect(form.locator("[data-place]")).to_have_text("2 / 20")
    expect(form).to_be_in_viewport()
    assert told(form, str(second.key.value))[0] == "right"


@pytest.mark.parametrize("lesson", COURSE.lessons)
def test_every_variant_fits_a_phone_and_takes_its_key(page, site, lesson):
    page.set_viewport_size(PHONE)
    page.goto((site / "he" / f"{lesson}.html").as_uri())
    keys = {
        name.split("/")[1]: [variant.written_key for variant in variants(family, DRILL, 20)]
        for name, family in FAMILIES.items()
        if name.startswith(lesson)
    }
    failed = page.evaluate(
        """keys => Object.entries(keys).flatMap(([family, keys]) => keys.flatMap((key, place) => {
            const form = document.querySelector(`[data-drill=${family}]`);
            form.elements.answer.value = key;
            form.requestSubmit();
            const boxes = [form, ...form.querySelectorAll(".scroll")];
            const fits = boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
            const faults = fits && form.dataset.outcome === "right" ? [] : [[family, place, fits]];
            form.querySelector("[data-next]").click();
            return faults;
        }))""",
        keys,
    )
    assert keys and failed == []


def test_an_answered_drill_is_accessible(card, page):
    page.set_viewport_size(PHONE)
    form, [variant, *_] = card("04-roc-auc/auc-with-ties", "he")
    assert told(form, str(variant.wrongs[0].value))[0] == "wrong"
    assert violations(page) == []
