"""What a site with practice publishes, where its runtime comes from, and `course study`."""

import io
import os
import re
import subprocess
import zipfile
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

from tests.toy import BIN

pytestmark = pytest.mark.slow

SECRETS = [b"np.sum(values) / len(values)", b"middle of the range", b"31337"]


def published(data, name=""):
    """Every file by its path, those inside zips too."""
    if not name.endswith(".zip"):
        return {name: data}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        inside = (published(archive.read(each), f"{name}/{each}") for each in archive.namelist())
        return {path: content for files in inside for path, content in files.items()}


def build(toy, mode, **environment):
    done = toy.run("site", "-o", "site", "--practice", mode, **environment)
    files = {}
    for path in (path for path in (toy.root / "site").rglob("*") if path.is_file()):
        files |= published(path.read_bytes(), path.relative_to(toy.root / "site").as_posix())
    return files, done.stderr


def holds(files, secret):
    return any(secret in content for content in files.values())


def test_only_full_publishes_the_checks_and_it_says_so(toy):
    toy.configure('DEADLINES = {"stats": {"due": "2027-01-01 10:00", "extensions": {')
    toy.configure('    "id-of-a-student": "2027-01-02 10:00"}}}')
    toy.edit("solutions/checks/stats/rubric.en.md", "\n", "\na secret model answer\n")
    (toy.root / "solutions/checks/exam").mkdir()
    (toy.root / "solutions/checks/exam/test_exam.py").write_text("# an unlisted lesson")
    private = [b"id-of-a-student", b"a secret model answer", b"an unlisted lesson"]

    files, warning = build(toy, "full")
    assert "publishes the hidden checks" in warning
    assert all(holds(files, each) for each in SECRETS)
    assert not any(holds(files, each) for each in private)

    files, warning = build(toy, "examples")  # over the other, which must leave nothing behind
    assert warning == ""
    assert [each for each in SECRETS + private if holds(files, each)] == []
    assert [path for path in files if "solutions" in path or "_template" in path] == []


def test_without_the_flag_there_is_no_practice(toy):
    toy.run("site", "-o", "site", PATH="")
    assert not (toy.root / "site/practice").exists()
    assert "data-exercise" not in (toy.root / "site/en/stats.html").read_text("utf-8")


def test_with_no_npm_it_points_at_the_cdn_and_says_so(toy):
    files, warning = build(toy, "examples", PATH="")
    assert "npm was not found" in warning and "CDN" in warning
    assert re.search(rb"https://[\w.]+/pyodide/v[\d.]+/full/pyodide.mjs", files["en/stats.html"])
    assert [path for path in files if path.endswith(".wasm")] == []
    assert "practice/libraries.zip/numpy/__init__.py" in files


def test_a_download_that_fails_is_refused_and_leaves_nothing(toy, tmp_path):
    (npm := tmp_path / "npm").write_text("#!/bin/sh\necho 'npm error no network' >&2\nexit 1\n")
    npm.chmod(0o755)
    empty = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    done = toy.run("site", "-o", "site", "--practice", "full", exit=[2], **empty)
    assert "could not be fetched" in done.stderr and "no network" in done.stderr
    assert not (toy.root / "site").exists() and list(tmp_path.glob("cache/*/*")) == []


def test_a_courses_own_page_called_start_takes_the_place_of_ours(toy):
    (toy.root / "source/reference").mkdir()
    (toy.root / "source/reference/start.en.md").write_text("# Our own start")
    toy.run("site", "-o", "site")
    assert "<h1>Our own start" in (toy.root / "site/en/start.html").read_text("utf-8")
    assert "Colab" in (toy.root / "site/he/start.html").read_text("utf-8")


@contextmanager
def studying(toy, port, browser="true"):
    """Gives the port, and what was said until then."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    command, environment = [BIN / "course", "study", f"--port={port}"], {"BROWSER": browser}
    with subprocess.Popen(command, cwd=toy.root, env=os.environ | environment, **options) as server:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := server.stdout.readline()):
                said += line
            yield int(re.search(r"Study at http://127.0.0.1:(\d+)/", said)[1]), said
        finally:
            server.terminate()
        assert server.wait(timeout=60) == 0


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_study_serves_and_opens_the_full_site_and_builds_only_after_a_change(toy, tmp_path):
    os.mkfifo(opened := tmp_path / "opened")
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    with studying(toy, 0, str(browser)) as (port, said):
        assert "Building" in said and opened.read_text() == f"http://127.0.0.1:{port}/\n"
        page = get(port, "/en/stats.html")[1]
        assert 'data-exercise="mean"' in page and "Model answer and rubric" in page
        assert get(port, "/en/stats.html", Host="elsewhere.example")[0] == 404
        with studying(toy, port) as (other, said):
            assert other != port and "is taken" in said and "Building" not in said
    toy.edit("source/stats/lesson.md", "That is all.", "That is everything.")
    with studying(toy, 0) as (port, _):
        assert "That is everything." in get(port, "/en/stats.html")[1]
    assert not (toy.root / "site").exists()
