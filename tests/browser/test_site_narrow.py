"""On a phone, the real site hides nothing without a cue."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_site import PAGES

pytestmark = pytest.mark.slow

# Measured from what is drawn, wherever a box is scrolled to.
UNCUED = """async () => {
  const faults = [];
  const frames = async () => { for (const _ of "123") await new Promise(requestAnimationFrame) };
  const say = (fault, element) => faults.push(`${fault}: ${element.textContent.slice(0, 60)}`);
  document.querySelectorAll('details').forEach(fold => fold.open = true);
  await frames();
  const shown = [...document.querySelectorAll('main *')].filter(each => each.checkVisibility());
  const clipping = shown.filter(each => getComputedStyle(each).overflowX !== 'visible'
    && !each.matches('img, svg, input') && !each.closest('.cm-editor'));
  const wide = clipping.filter(box => box.scrollWidth > box.clientWidth + 1);
  for (const [hidden, seen, scroll] of [['Right', 'Left', -1e4], ['Left', 'Right', 1e4]]) {
    wide.forEach(box => box.scrollLeft = scroll);
    await frames();
    for (const box of wide) {
      const style = getComputedStyle(box), edges = box.getBoundingClientRect();
      const isLit = side => parseFloat(style[`border${side}Width`]) > 8
        && style[`border${side}Color`] !== 'rgba(0, 0, 0, 0)';
      if (!isLit(hidden) || isLit(seen)) say(`no cue on the ${hidden} alone`, box);
      if (edges.left < 0 || edges.right > innerWidth) say('a cue off the screen', box);
      if (box.tabIndex < 0) say('out of the reach of the keyboard', box);
    }
  }
  for (const box of clipping) if (box.scrollHeight > box.clientHeight + 2) say('cut below', box);
  for (const figure of shown.filter(each => each.matches('.output img'))) {
    if (!figure.nextElementSibling?.matches('button')) faults.push(`no enlarging: ${figure.alt}`);
  }
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  for (let node; node = walker.nextNode();) {
    if (!node.parentElement.closest('code, pre')) continue;
    for (const found of node.data.matchAll(/(?<![\\w)\\]])-[\\w.]+/g)) {
      const range = new Range();
      range.setStart(node, found.index);
      range.setEnd(node, found.index + found[0].length);
      const lines = new Set([...range.getClientRects()].map(each => each.top));
      if (lines.size > 1) say(`${found[0]} is split`, node);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  return faults;
}"""


@pytest.fixture
def visit(page, site):
    page.set_viewport_size({"width": 360, "height": 700})
    return lambda address: page.goto(f"{site.as_uri()}/{address}")


@pytest.mark.parametrize("name", [*PAGES[1:], "he/search.html?q=y_pred"])
def test_nothing_is_hidden_without_a_cue(page, visit, name):
    visit(name)
    for width, scheme in [(360, "light"), (390, "dark")]:
        page.set_viewport_size({"width": width, "height": 700})
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(UNCUED) == []


def test_what_is_added_later_gets_the_cue_and_keeps_its_signs(page, visit):
    visit("he/06-choosing-a-model.html")
    lines = "".join(f"<p><code dir=ltr>[{'0' * n}, -np.inf, 0.5]</code></p>" for n in range(20, 45))
    added = f'<div class="scroll" id="added"><table><td>{"ארוך" * 40}</table></div>{lines}'
    card = page.locator(".exercise").first
    card.evaluate("(card, html) => card.insertAdjacentHTML('beforeend', html)", added)
    expect(page.locator("#added")).to_have_class("scroll wide more-left")
    assert page.evaluate(UNCUED) == []
    page.set_viewport_size({"width": 1280, "height": 700})
    expect(page.locator(".math.wide")).to_have_count(0)


def test_a_figure_opens_at_its_drawn_size_by_touch(page, visit):
    visit("he/05-rare-classes.html")
    figure = page.locator(".output > img:visible").first
    large = page.get_by_role("dialog").get_by_role("img")
    figure.tap()
    assert large.bounding_box()["width"] == int(figure.get_attribute("width")) > 360
    expect(large).to_have_attribute("alt", figure.get_attribute("alt"))
    page.get_by_role("button", name="סגירה").tap()
    expect(large).to_be_hidden()


def test_a_figure_opens_and_closes_by_keyboard(page, visit):
    visit("he/05-rare-classes.html")
    large = page.get_by_role("dialog").get_by_role("img")
    button = page.get_by_role("button", name="הגדלת האיור").first
    button.press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.locator("dialog .more-left")).to_be_visible()
    page.keyboard.press("Escape")
    expect(large).to_be_hidden()
    expect(button).to_be_focused()
