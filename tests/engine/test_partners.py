"""The cell in which a group types its ids."""

import re

import pytest

from autograder.course.files import zipped
from autograder.course.lesson import load_lesson
from autograder.course.limits import Limits
from autograder.intake.attempt import File
from autograder.intake.partners import IDS_CELL, IDS_PROMPT, typed_ids
from autograder.intake.reading import read_work
from tests.toy import as_bytes, position, with_cell

IDS = "012345674, 312345622"
ANSWER = "When a few values are far from all the rest."


@pytest.fixture(scope="module")
def alone(new_toy):
    return new_toy()


@pytest.fixture(scope="module")
def pairs(new_toy):
    toy = new_toy()
    toy.configure("GROUP_SIZE = 2")
    toy.run("build", "stats")
    return toy


def files(**contents):
    data = {name: as_bytes(content) for name, content in contents.items()}
    return [File(name, len(each), lambda each=each: each) for name, each in data.items()]


def read(**contents):
    return typed_ids(files(**contents), Limits())


def edited(notebook, edit):
    cell = notebook["cells"][position(notebook, IDS_CELL)]
    cell["source"] = edit("".join(cell["source"]))
    return notebook


def on_the_line(text=IDS):
    return lambda source: source.replace(":** ", f":** {text}")


def retyped(kind):
    def save(notebook):
        notebook["cells"][position(notebook, IDS_CELL)]["cell_type"] = kind
        return notebook

    return save


def without_cell_ids(notebook):
    return notebook | {"cells": [cell | {"id": ""} for cell in notebook["cells"]]}


def colab_script(notebook):
    parts = [
        f'"""{text}\n"""' if cell["cell_type"] == "markdown" else text
        for cell in notebook["cells"]
        for text in ["".join(cell["source"])]
    ]
    return "\n\n".join(parts).replace('"""\n\n"""', "\n")  # neighbours share one string


def jupyter_script(notebook):
    return "\n\n".join(
        re.sub("(?m)^", "# ", text) if cell["cell_type"] == "markdown" else f"# In[1]:\n\n{text}"
        for cell in notebook["cells"]
        for text in ["".join(cell["source"])]
    )


EDITS = {
    "on the line": (on_the_line(), IDS),
    "nothing": (str, ""),
    "in bold": (on_the_line(f"**{IDS}**"), IDS),
    "inside our bold": (lambda source: source.replace(":**", f": {IDS}**"), IDS),
    "with no bold": (lambda source: on_the_line()(source).replace("*", ""), IDS),
    "before our words": (lambda source: source.replace("- **", f"- {IDS} **"), IDS),
    "at the very end": (lambda source: f"{source}\n{IDS}", IDS),
    "with direction marks": (on_the_line(f"\u200f{IDS}\u200e"), IDS),
    "a line each": (
        on_the_line("\n- Student 01 012345674\n\n- סטודנט 02 31234562-2"),
        "Student 01 012345674\nסטודנט 02 31234562-2",
    ),
}
SAVES = {
    "as it is": dict,
    "code": retyped("code"),
    "raw": retyped("raw"),
    "no ids": without_cell_ids,
    "colab": colab_script,
    "jupyter": jupyter_script,
    "zip": lambda notebook: zipped({"hw/hw.ipynb": as_bytes(notebook)}),
    "utf-16": lambda notebook: as_bytes(notebook).decode().encode("utf-16"),
}


def work_on(toy, content):
    (copy,) = read_work(
        files(hw=content), [], Limits(), load_lesson(toy.root / "release" / "stats")
    ).copies
    return copy.written, copy.aside, copy.own, copy.notes


@pytest.mark.slow
def test_it_is_all_that_groups_add_to_a_release(alone, pairs):
    for language in ("en", "he"):
        notebook = pairs.notebook(language)
        assert position(notebook, IDS_CELL) + 1 == position(notebook, "setup")
        del notebook["cells"][position(notebook, IDS_CELL)]
        assert notebook == alone.notebook(language)
    assert not re.search(r"\d", "".join(IDS_PROMPT))


@pytest.mark.parametrize("language", ["en", "he"])
@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("edit", EDITS)
def test_the_ids_are_read_and_answer_nothing(alone, pairs, edit, save, language):
    change, expected = EDITS[edit]
    content = SAVES[save](edited(pairs.solved(language), change))
    assert read(hw=content) == expected
    plain = alone.solved(language)
    plain = plain if save in ("code", "raw") else SAVES[save](plain)
    assert work_on(pairs, content) == work_on(alone, content) == work_on(alone, plain)


def test_in_place_of_our_words_or_in_a_cell_below(pairs):
    replaced = edited(pairs.solved(written=ANSWER), lambda _: IDS)
    below = with_cell(pairs.solved(written=ANSWER), IDS, before="setup", kind="markdown")
    for notebook in (replaced, below):
        assert read(hw=notebook) == IDS
        assert work_on(pairs, notebook)[0] == {"written": ANSWER}


def test_a_long_text_under_the_ids_is_still_seen_by_the_marker(pairs):
    essay = " ".join([ANSWER] * 10)
    notebook = edited(pairs.solved(), on_the_line(f"{IDS}\n\n{essay}"))
    assert read(hw=notebook) == IDS
    assert work_on(pairs, notebook)[0] == {"written": essay}
    assert len(read(hw=edited(pairs.solved(), on_the_line("1, " * 10_000)))) == 300


def test_a_backup_speaks_only_when_it_is_alone(pairs):
    backup = {"hw-checkpoint.ipynb": edited(pairs.solved(), on_the_line())}
    assert read(**backup) == IDS
    assert read(**backup, hw=pairs.solved()) == ""


def test_other_files_are_passed_over(alone, pairs, tmp_path):
    odd = {"a.pdf": b"%PDF", "b.zip": b"PK\x03\x04", "c": b"", "d": b"\xff\x00\x81", "e": "{"}
    assert read(**odd, old=alone.solved()) == ""
    assert read(**odd, hw=edited(pairs.solved(), on_the_line())) == IDS
    assert typed_ids([File("gone", 1, (tmp_path / "gone").read_bytes)], Limits()) == ""
