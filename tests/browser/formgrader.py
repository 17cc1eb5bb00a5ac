"""Formgrader as `course mark` serves it, and a marker in it."""

import re
from contextlib import contextmanager

from autograder.course.settings import load_course
from autograder.gradebook.marking.journal import Journal
from autograder.gradebook.records import open_records
from autograder.pages.publish import refresh
from tests.browser.jupyter import offline, server
from tests.toy import BIN


class Formgrader:
    def __init__(self, toy, context, address):
        self.toy, self.context = toy, context
        self.base = address.split("/formgrader")[0] + "/formgrader"
        self._token = {"Authorization": f"token {address.split('token=')[1]}"}
        self.page = context.new_page()
        self.page.goto(address)

    def visit(self, path):
        self.page.goto(f"{self.base}/{path}")
        return self.page

    def row(self, path, words):
        """Of one of its lists."""
        return self.visit(path).locator("#main-table tr", has_text=words)

    def submission(self, student, lesson="stats"):
        [(id,)] = self.toy.sql(
            "SELECT n.id FROM submitted_notebook n JOIN submitted_assignment s "
            "ON s.id = n.assignment_id JOIN assignment a ON a.id = s.assignment_id "
            f"WHERE student_id = '{student}' AND a.name = '{lesson}'"
        )
        return id

    def open(self, student):
        """Their work, in a new page."""
        page = self.context.new_page()
        page.goto(f"{self.base}/submissions/{self.submission(student)}/")
        page.wait_for_function("formgrader.grades?.loaded && formgrader.comments?.loaded")
        return page

    def api(self, path, method="GET", **data):
        return self.context.request.fetch(
            f"{self.base}/api/{path}", method=method, data=data or None, headers=self._token
        )

    def grade(self, student, task="written", lesson="stats"):
        grades = self.api(f"grades?submission_id={self.submission(student, lesson)}").json()
        return next(grade for grade in grades if grade["name"] == task)

    def standing(self, student):
        course = load_course(self.toy.root)
        standings = refresh(course, course.released("stats"), student)
        return next(each for each in standings if each.student.id == student)

    def journal(self, student):
        course = load_course(self.toy.root)
        with open_records(course, course.released("stats")) as records:
            return Journal(records).of_student(student)

    def mark(self, student, task="written"):
        return self.standing(student).mark(task)


def course_mark(toy, home):
    return server([BIN / "course", "mark", "--no-browser"], toy.root, home)


@contextmanager
def serving(toy, browser, home):
    with course_mark(toy, home) as address, offline(browser) as context:
        yield Formgrader(toy, context, address)


@contextmanager
def saving(page):
    """Waits for the reply to what is done inside."""
    with page.expect_response(lambda response: response.request.method in ("PUT", "POST")):
        yield


def enter(page, field, text):
    """Key by key, since a field may drop a key."""
    page.locator(field).select_text()
    page.keyboard.type(text)
    with saving(page):
        page.locator(field).blur()


def go_on(page):
    """Ctrl-. from the written answer's score."""
    page.locator("input#written").focus()
    here = re.search(r"submissions/\w+", page.url)[0]
    page.keyboard.press("Control+.")
    page.wait_for_url(lambda url: here not in url)
