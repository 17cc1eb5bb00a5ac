"""What one student is told about one submission."""

from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.gradebook.standing import Standing
from autograder.judge.result import Result
from autograder.pages.render import render


def feedback_page(course: Course, lesson: Lesson, standing: Standing) -> str:
    """A self-contained page with no script, in the language of the student's notebook."""
    result = standing.result or Result("unreadable")
    language = course.language_for(result.language)
    marks = {mark.name: mark for mark in standing.marks}
    verdicts = {verdict.name: verdict for verdict in result.verdicts}
    prompts = {question.name: question.prompt for question in lesson.questions}
    prompts |= result.aside.asked
    code = [*verdicts, *(mark.name for mark in standing.marks if not mark.is_written)]
    written = [mark.name for mark in standing.marks if mark.is_written]
    if not standing.autograded_only:
        written += result.written
    return render(
        "feedback.html",
        language,
        course=course,
        lesson=lesson,
        standing=standing,
        result=result,
        note_languages=[language] if result.language else course.languages,
        exercises=[(name, marks.get(name), verdicts.get(name)) for name in dict.fromkeys(code)],
        questions=[(name, marks.get(name), prompts.get(name)) for name in dict.fromkeys(written)],
    )
