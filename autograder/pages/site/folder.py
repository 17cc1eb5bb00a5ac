"""Writing the site into a folder that may hold other things too."""

from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.files import write_if_changed

_RECORD = ".site-files"  # what the last run wrote: all that the next may replace or remove


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    record = folder / _RECORD
    ours = set(record.read_text("utf-8").splitlines()) if record.exists() else set()
    for name in sorted(files.keys() - ours):
        if (folder / name).exists():
            raise Refusal(f"{folder / name} is in the way: move it, or choose another folder.")
    for name in ours - files.keys():  # a dropped lesson's page may show solutions
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    write_if_changed(record, "".join(f"{name}\n" for name in sorted(files)).encode())
    for name, content in files.items():
        write_if_changed(folder / name, content)
