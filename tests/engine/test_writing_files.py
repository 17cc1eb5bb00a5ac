"""Files that belong together are written together."""

import errno
from pathlib import Path

import pytest

from autograder.course.files import write_all


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_folder_in_the_way_changes_nothing(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    (tmp_path / "b").mkdir()
    with pytest.raises(OSError) as raised:
        write_all({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert raised.value.filename == str(tmp_path / "b")
    assert contents(tmp_path) == {"a": b"old"}


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_failure_at_the_last_file_undoes_the_others(tmp_path, monkeypatch, step):
    """As on a full disk, or when Excel on Windows has the file open."""
    (tmp_path / "a").write_bytes(b"old")
    real = getattr(Path, step)

    def failing(path, argument):
        if argument in (b"last", tmp_path / "c"):
            raise OSError(errno.EACCES, "Permission denied", str(path))
        return real(path, argument)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises(PermissionError) as raised:
        write_all({tmp_path / "a": b"new", tmp_path / "b": b"new", tmp_path / "c": b"last"})
    assert raised.value.filename == str(tmp_path / "c")
    assert contents(tmp_path) == {"a": b"old"}
