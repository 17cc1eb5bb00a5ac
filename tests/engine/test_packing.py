"""Work that is packed in a tar, or beside an environment."""

import gzip
import tarfile
from io import BytesIO

import pytest

from autograder.course.limits import MB, Limits
from autograder.intake.archive import unpacked
from autograder.intake.attempt import File
from tests.lms.moodle_samples import as_zip
from tests.toy import as_bytes


def header(name, **fields):
    info = tarfile.TarInfo(name)
    for field, value in fields.items():
        setattr(info, field, value)
    return info


def as_tar(files, mode="w:gz", others=()):
    packed = BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as archive:
        for info in others:
            archive.addfile(info)
        for name, data in files.items():
            archive.addfile(header(name, size=len(data)), BytesIO(data))
    return packed.getvalue()


def opened(name, data, **limits):
    problems = {}
    files = dict(unpacked([File(name, len(data), lambda: data)], Limits(**limits), problems))
    return files, " ".join(reason.en for reason in problems.values())


@pytest.mark.parametrize("pack", [as_zip, as_tar])
@pytest.mark.parametrize(
    "folder", [".venv", "venv/x", "e/Lib/site-packages", "node_modules", ".git"]
)
def test_an_environment_counts_towards_no_limit(pack, folder):
    files = {f"hw/{folder}/{n}.py": bytes(20_000) for n in range(50)} | {"hw/a.ipynb": b"{}"}
    limits = {"archive_entries": 10, "archive_mb": 0.5, "notebook_mb": 0.0001}
    assert opened("w.zip", pack(files), **limits) == ({"w.zip/hw/a.ipynb": b"{}"}, "")


def test_work_inside_an_environments_own_folder_is_kept():
    names = ["pyvenv.cfg", "bin/pip", "share/a.ipynb", "tools.py", "venv/hw.ipynb"]
    files, _ = opened("w.zip", as_zip(dict.fromkeys(names, b"x")))
    assert list(files) == ["w.zip/tools.py", "w.zip/venv/hw.ipynb"]


def test_links_are_ignored_and_no_name_climbs():
    kinds = [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.FIFOTYPE]
    links = [header(f"{n}.py", type=kind, linkname="../a") for n, kind in enumerate(kinds)]
    assert opened("w.tar", as_tar({"../a": b"x"}, "w", links)) == ({"w.tar/a": b"x"}, "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(header("a", size=8000 * MB).tobuf()), "archive_mb"),
        (gzip.compress(header(".git/a", size=8000 * MB).tobuf()), "archive_mb"),
        (gzip.compress(header("a", size=MB, type=tarfile.XHDTYPE).tobuf() + bytes(MB)), "damaged"),
        (gzip.compress(bytes(2 * MB)), "notebook_mb"),
        (as_tar({"a": bytes(2 * MB)}), "limit of 1 MB"),
        (as_tar(dict.fromkeys(map(str, range(11)), b"")), "archive_entries"),
        (as_tar({"a": bytes(range(256))})[:-9], "damaged"),
        (gzip.compress(gzip.compress(gzip.compress(gzip.compress(b"x")))), "archive_depth"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bomb_or_a_damaged_tar_is_refused(data, cause):
    files, said = opened("w.tgz", data, notebook_mb=1, archive_entries=10)
    assert not files and cause in said


def test_a_tar_is_graded_wherever_a_zip_is(toy, tmp_path):
    work = {"תרגיל/hw.ipynb": as_bytes(toy.solved())}
    moodle = {"Dana Levi_7_assignsubmission_file/hw.tar.gz": as_tar(work)}
    (tmp_path / "moodle.zip").write_bytes(as_zip(moodle))
    toy.run("grade", "stats", tmp_path / "moodle.zip", exit=(0, 1))
    inbox = toy.hand_in({"a": {"hw.tar": as_tar(work, "w")}})
    (inbox / "b.tgz").write_bytes(as_tar(work))
    (inbox / "c.ipynb.gz").write_bytes(gzip.compress(*work.values()))
    toy.run("grade", "stats", inbox, exit=(0, 1))
    grades = toy.grades()
    assert {"a", "b", "c"} < grades.keys()
    assert [row["score"] for row in grades.values()] == ["10"] * 4


@pytest.mark.parametrize("pack", [as_zip, as_tar])
def test_lock_files_and_folder_icons_are_nobodys_work(pack):
    names = ["~$roster.xlsx", ".~lock.roster.csv#", "Icon\r", "dana/Icon\r", "Icon/a.ipynb"]
    files, _ = opened("w.zip", pack(dict.fromkeys(names, b"{}")))
    assert list(files) == ["w.zip/Icon/a.ipynb"]
