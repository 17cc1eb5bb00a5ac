"""The pytest plugin that gives hidden checks their `answer` fixture."""

from collections.abc import Iterator

import pytest

from autograder.judge.answer import Answer, Reference

UNDER_TEST = pytest.StashKey[Answer]()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "aspect: set by @idea and @edge")


@pytest.fixture
def answer(request: pytest.FixtureRequest) -> Iterator[Answer]:
    """The grader's proxy for a student's function or, in a plain pytest run, the reference."""
    if UNDER_TEST in request.config.stash:
        yield request.config.stash[UNDER_TEST]
        return
    reference = Answer(Reference(request.module.exercise))
    yield reference
    assert not reference.failures, "the reference must treat lists and arrays alike, unchanged"
