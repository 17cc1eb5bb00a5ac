"""A student in JupyterLab and Notebook 7."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from autograder.course.template import copy_course
from tests.browser.jupyter import offline, server
from tests.toy import BIN, Folder

pytestmark = pytest.mark.slow


@pytest.fixture
def page(browser):
    with offline(browser) as context:
        yield context.new_page()


def reads_right_to_left(line):
    """Whether the line's first letter is drawn to the right of its last."""
    return line.evaluate("""line => {
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT), range = new Range();
        const left = (node, at) => {
            range.setStart(node, at), range.setEnd(node, at + 1);
            return range.getBoundingClientRect().left;
        };
        const first = walker.nextNode();
        while (walker.nextNode());
        return left(first, 0) > left(walker.currentNode, walker.currentNode.length - 1);
    }""")


def type_the_written_answer(page):
    """Over the whole cell, so that its right-to-left block is lost."""
    placeholder = page.locator(".jp-RenderedMarkdown p", has_text="כתבו כאן את תשובתכם")
    expect(placeholder).to_have_css("direction", "rtl")
    placeholder.dblclick()
    page.locator(".cm-line", has_text="כתבו כאן את תשובתכם").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("כדאי לבחור ב-Naive Bayes, כי יש לו 145 FP\n\nRecall שלו גבוה")
    assert reads_right_to_left(page.locator(".cm-line", has_text="145 FP"))
    page.keyboard.press("Control+Enter")
    for words in ("145 FP", "Recall שלו גבוה"):
        assert reads_right_to_left(page.locator(".jp-RenderedMarkdown p", has_text=words))


@pytest.mark.parametrize(("front_end", "path"), [("lab", "lab/tree"), ("notebook", "notebooks")])
def test_a_student_types_checks_saves_and_is_graded(page, tmp_path, front_end, path):
    copy_course(tmp_path / "course")
    course, name = Folder(tmp_path / "course"), "01-accuracy.he.ipynb"
    folder = shutil.copytree(course.root / "release" / "01-accuracy", tmp_path / "student")
    settings = tmp_path / "CONFIG/lab/user-settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    quiet = [
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    command = [
        BIN / f"jupyter-{front_end}",
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        *quiet,
    ]
    with server(command, folder, tmp_path) as address:
        page.goto(re.sub(r"(?<=\d)/\w*\?", f"/{path}/{name}?", address))
        expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_attached()

        def code(words):
            return page.locator(".jp-CodeCell", has_text=words).first

        setup = code("lessonkit.start")
        for _ in range(60):  # until the kernel is connected, Jupyter ignores the key
            setup.locator(".cm-content").click()
            page.keyboard.press("Control+Enter")
            page.wait_for_timeout(1000)
            if re.search(r"[\d*]", setup.locator(".jp-InputPrompt").inner_text()):
                break
        code("def accuracy(").locator(".cm-content").click()
        page.keyboard.press("Control+a")
        page.keyboard.type("def accuracy(a, b):\nreturn np.mean(np.array(a) == np.array(b))")
        page.keyboard.press("Shift+Enter")
        page.keyboard.press("Shift+Enter")
        expect(code('check("accuracy"')).to_contain_text("עברה את כל הדוגמאות")

        paragraph = page.locator(".jp-RenderedMarkdown [dir=rtl] p > span").first
        expect(paragraph).to_have_css("text-align", "right")
        expect(page.locator(".jp-RenderedMarkdown mjx-container").first).to_have_css(
            "direction", "ltr"
        )
        type_the_written_answer(page)
        with page.expect_response(lambda r: r.request.method == "PUT" and name in r.url):
            page.keyboard.press("Control+s")

        if front_end == "notebook":  # Lab's side bar leaves a phone no room
            page.set_viewport_size({"width": 360, "height": 800})
            table = code('check("accuracy"').locator("table")
            table.scroll_into_view_if_needed()
            expect(table.get_by_text("✓").first).to_be_in_viewport(ratio=1)
    [report] = json.loads(course.run("check", "--json", folder / name).stdout)
    assert (report["score"], report["language"], report["notes"]) == (3, "he", [])
