"""The released name that every course's nbgrader_config.py imports."""

from autograder.nbgrader.converters import configure

__all__ = ["configure"]
