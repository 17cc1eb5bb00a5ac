"""Hands this course to nbgrader. The settings are in course_config.py."""

from pathlib import Path

from autograder.gradebook.stock import configure

configure(get_config(), Path(__file__).resolve().parent)  # noqa: F821
