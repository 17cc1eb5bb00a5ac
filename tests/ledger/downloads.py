"""Simulated Moodle downloads of the toy course, and what became of them."""

from datetime import datetime, timedelta
from zipfile import ZipFile, ZipInfo

from tests.lms.moodle_samples import Person, download_files, worksheet_csv
from tests.toy import as_bytes

DUE = datetime(2026, 3, 14, 23, 59)
A, B, C, D = IDS = "012345674", "312345622", "123456782", "987654324"


def deadline(toy, **more):
    rule = {"due": f"{DUE:%Y-%m-%d %H:%M}", "percent_per_day": 10} | more
    toy.configure(f"DEADLINES = {{'stats': {rule}}}")


def day(days_late):
    """A time that is so many days late; 0 and less are in time."""
    return DUE + timedelta(days=days_late, hours=-1)


def person(id, notebook=None, days_late=0, name="hw.ipynb", first_number=11, **details):
    number = first_number + IDS.index(id)
    if notebook is None:
        details |= {"status": "nothing", "submitted_at": None, "files": {}}
    else:
        details |= {"submitted_at": day(days_late), "files": {name: as_bytes(notebook)}}
    return Person(number, f"Student {IDS.index(id) + 1:02}", id, **details)


def download(toy, name, *people):
    """Writes the zip and the worksheet, and gives the arguments that grade them."""
    with ZipFile(toy.root / f"{name}.zip", "w") as archive:
        times = {path: each.submitted_at for each in people for path in download_files([each])}
        for path, data in download_files(people).items():
            archive.writestr(ZipInfo(path, times[path].timetuple()[:6]), data)
    (toy.root / f"{name}.csv").write_bytes(worksheet_csv(people))
    return "grade", "stats", f"{name}.zip", "--roster", f"{name}.csv"


def scores(toy, *options):
    return {id: row["score"] for id, row in toy.grades(*options).items()}


def state(toy):
    """All that a refusal must leave as it was."""
    folders = ("attempts", "submitted", "feedback")
    paths = [p for name in folders for p in (toy.root / name).rglob("*") if p.is_file()]
    return {path: path.read_bytes() for path in [*paths, toy.root / "gradebook.db"]}
