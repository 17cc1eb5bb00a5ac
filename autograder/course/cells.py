"""Notebooks as plain JSON. nbformat would take two seconds to import."""

import hashlib
from typing import Any

Json = dict[str, Any]

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def notebook(cells: list[Json], **metadata: Any) -> Json:
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, **metadata}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def markdown_cell(id: str, source: str) -> Json:
    lines = source.splitlines(keepends=True)
    return {"cell_type": "markdown", "id": id, "metadata": {}, "source": lines}


def code_cell(id: str, source: str, outputs: list[Json] | None = None) -> Json:
    extra = {"cell_type": "code", "execution_count": None, "outputs": outputs or []}
    return markdown_cell(id, source) | extra


def graded(cell: Json, solution: bool = False, points: float | None = None) -> Json:
    """`cell` with nbgrader's metadata; its id is its grade id. Without `solution` it is locked."""
    about: Json = {
        "cell_type": cell["cell_type"],
        "grade": points is not None,
        "grade_id": cell["id"],
        "locked": not solution,
        "schema_version": 3,
        "solution": solution,
        "task": False,
    }
    # nbgrader's checksum, by which `nbgrader validate` knows an untouched cell.
    parts = ["".join(cell["source"]), cell["cell_type"], about["grade"], solution, not solution]
    parts += [cell["id"], "" if points is None else float(points)]
    about["checksum"] = hashlib.md5("".join(map(str, parts)).encode()).hexdigest()
    if points is not None:
        about["points"] = points
    return cell | {"metadata": {"deletable": False, "editable": solution, "nbgrader": about}}
