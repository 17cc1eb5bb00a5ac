"""Which attempt counts, and at what time."""

import re
import shutil

from tests.ledger.downloads import A, B, C, day, deadline, download, person, scores
from tests.toy import MIDRANGE, as_bytes, read_csv


def test_an_older_download_changes_nothing_until_it_is_chosen(toy):
    older = download(toy, "older", person(A, toy.solved(mean=MIDRANGE), -3), person(B))
    toy.run(*download(toy, "newer", person(A, toy.solved()), person(B, toy.solved())))
    said = toy.run(*older, exit=[1]).stdout
    assert "older" in said and "moved" not in said
    assert {row["notes"] for row in toy.grades().values()} == {""}
    assert scores(toy) == {A: "10", B: "10"}

    listed = toy.run("attempts", "stats", A.lstrip("0")).stdout
    assert re.search(r"1\. 2026-03-14 22:59  COUNTS\n   from import 1, newer.zip", listed)
    assert "2. 2026-03-11 22:59\n   from import 2, older.zip" in listed
    assert f"{A} moved: 10 -> 8.5" in toy.run("attempts", "stats", A, "--choose", 2).stdout
    assert "the course staff chose this one" in toy.feedback(A)
    assert "only 2" in toy.refuses("attempts", "stats", A, "--choose", 3)
    assert f"{A} moved: 8.5 -> 10" in toy.run("undo", "stats").stdout


def test_the_same_work_keeps_its_first_time_and_other_work_needs_its_own(toy):
    deadline(toy)
    work = toy.solved()
    toy.run(*download(toy, "first", person(A, work), person(B, toy.solved(mean=MIDRANGE))))
    later = download(toy, "later", person(A, work, 2, "hw (1).ipynb"), person(B, work, 2))
    said = toy.run(*later[:-1], "first.csv", exit=[1]).stdout
    assert f"{B} [Student 02] (flagged): The files changed but their time did not" in said
    assert f"{A} [" not in said
    said = toy.run("grade", "stats", "--roster", "later.csv", exit=[1]).stdout
    assert f"{B} moved: 10 -> 7.6" in said
    assert f"a later submission than the files that we hold, for: {A}." in said
    toy.run(*later)
    assert scores(toy) == {A: "10", B: "7.6"}


def test_a_restored_file_or_folder_brings_back_its_own_time(toy):
    deadline(toy)
    in_time = toy.solved(mean=MIDRANGE)
    toy.run(*download(toy, "first", person(A, in_time)))
    toy.run(*download(toy, "later", person(A, toy.solved(), 2)))
    folder = re.search(r"in (attempts\S+):", toy.run("attempts", "stats", A).stdout)[1]
    for restored in (folder, f"{folder}/hw.ipynb"):
        said = toy.run("grade", "stats", restored, "--student", A).stdout
        assert f"{A} moved: 7.6 -> 8.5" in said
        toy.run("undo", "stats")


def test_a_file_by_mail_is_given_its_time(toy):
    deadline(toy)
    toy.run(*download(toy, "class", person(A, toy.solved()), person(B), person(C)))
    (toy.root / "late.ipynb").write_bytes(as_bytes(toy.solved()))
    by_mail, time = ["grade", "stats", "late.ipynb", "--student"], f"{day(2):%Y-%m-%d %H:%M}"
    assert f"Nothing says when {B} handed in" in toy.run(*by_mail, B, exit=[1]).stdout
    assert f"{B} moved: 10 -> 7.6" in toy.run("attempts", "stats", B, "--time", time).stdout
    assert "is not a date like" in toy.refuses(*by_mail, C, "--time", "yesterday")
    toy.run(*by_mail, C, "--time", time)
    assert scores(toy) == {A: "10", B: "7.6", C: "7.6"}


def test_a_cap_a_cut_off_and_the_best_attempt(toy):
    deadline(toy)
    right, worse = toy.solved(), toy.solved(mean=MIDRANGE)
    toy.run(*download(toy, "first", person(A, right), person(B, worse), person(C)))
    toy.run(
        *download(toy, "later", person(A, worse, 1), person(B, right, 18), person(C, right, 18))
    )
    assert scores(toy) == {A: "7.3", B: "0", C: "0"}

    deadline(toy, max_percent=10)
    assert f"{B} moved: 0 -> 8.8" in toy.run("export", "stats", "-o", "upload").stdout

    deadline(toy, max_percent=10, cutoff="2026-03-21 23:59")
    assert "course grade stats" in toy.run("export", "stats", "-o", "upload", exit=[1]).stdout
    assert f"After the cut-off, so 0: {C}." in toy.run("grade", "stats").stdout
    assert scores(toy) == {A: "7.3", B: "8.5", C: "0"}
    assert "so this earlier one counts" in toy.feedback(B) and "2026-03-14 22:59" in toy.feedback(B)
    assert "after the cut-off, so it earns no points" in toy.feedback(C)

    deadline(toy, cutoff="2026-03-21 23:59", counts="best", extensions={C: "2026-04-05 12:00"})
    said = toy.run("grade", "stats").stdout
    assert f"{A} moved: 7.3 -> 10" in said and f"{C} moved: 0 -> 10" in said
    assert "0 graded now" in toy.run("grade", "stats").stdout
    assert scores(toy) == {A: "10", B: "8.5", C: "10"}


def test_a_mark_waits_for_its_answer_to_count_again(toy):
    toy.run(*download(toy, "first", person(A, toy.solved(written="Outliers"), -1)))
    toy.mark(A, "written", 2, "Good")
    toy.run(*download(toy, "later", person(A, toy.solved(written="No idea"))), exit=[1])
    toy.mark(A, "written", 0.5, "Weak")
    assert f"{A} moved: 10.5 -> 12" in toy.run("undo", "stats").stdout
    assert "Good" in toy.feedback(A)
    assert f"{A} moved: 12 -> missing" in toy.run("undo", "stats").stdout
    assert not (toy.root / "submitted" / A).exists()
    assert "no import to undo" in toy.refuses("undo", "stats")
    toy.run("undo", "stats", 2, "--redo")
    assert scores(toy) == {A: "10.5"} and "Weak" in toy.feedback(A)


def test_new_points_are_reported_from_the_true_score_and_reopen_marks(toy):
    deadline(toy)
    toy.run(
        *download(
            toy, "class", person(A, toy.solved(written="Outliers")), person(B, toy.solved(), 2)
        )
    )
    toy.mark(A, "written", 2)
    toy.edit("source/stats/lesson.md", "points=2", "points=4")
    toy.run("build", "stats")
    said = toy.run("grade", "stats", exit=[1]).stdout
    assert f"{A} moved: 12 -> 12 (was out of 12, now of 14)" in said
    assert f"{B} moved: 7.6 -> 7.2" in said
    assert "`written` was marked by hand out of 2, and is now worth 4" in said
    assert toy.grades()[A]["status"] == "pending"
    assert "<b>2</b> / 4" in toy.feedback(A) and "marked out of 2" in toy.feedback(A)
    toy.mark(A, "written", 4)
    toy.run("grade", "stats")
    assert scores(toy)[A] == "14"


def test_a_folder_that_is_edited_in_submitted_is_one_more_attempt(toy):
    deadline(toy)
    toy.run(*download(toy, "class", person(A, toy.solved(mean=MIDRANGE), 1)))
    (toy.root / "submitted" / A / "stats" / "hw.ipynb").write_bytes(as_bytes(toy.solved()))
    assert "course grade stats" in toy.run("export", "stats", "-o", "upload", exit=[1]).stdout
    assert f"{A} moved: 7.3 -> 8.8" in toy.run("grade", "stats").stdout
    assert f"{A} moved: 8.8 -> 7.3" in toy.run("attempts", "stats", A, "--choose", 1).stdout


def test_earlier_files_that_are_put_back_in_submitted_count_again(toy):
    for work, score in [
        (toy.solved(), "10"),
        (toy.solved(mean=MIDRANGE), "8.5"),
        (toy.solved(), "10"),
    ]:
        shutil.rmtree(toy.root / "submitted", ignore_errors=True)
        toy.hand_in({A: {"stats/hw.ipynb": work}}, "submitted")
        toy.run("grade", "stats")
        assert scores(toy) == {A: score}


def test_no_attempt_counts_until_one_is_chosen_or_handed_in(toy):
    first = download(toy, "first", person(A, toy.solved(mean=MIDRANGE), -1))
    toy.run(*first)
    assert f"{A} moved: 8.5 -> missing" in toy.run("attempts", "stats", A, "--choose", 0).stdout
    toy.run(*first)
    assert scores(toy) == {A: ""}
    toy.run("attempts", "stats", A, "--choose", 1)
    assert scores(toy) == {A: "8.5"}
    toy.run("attempts", "stats", A, "--choose", 0)
    toy.run(*download(toy, "later", person(A, toy.solved())))
    assert scores(toy) == {A: "10"}


def test_work_that_moodle_no_longer_shows_is_left_out_or_flagged(toy):
    work, export = toy.solved(), ["export", "stats", "--to", "moodle", "-o", "upload"]
    toy.run(*download(toy, "first", person(A, work, -1), person(B, work)))
    toy.run(*download(toy, "older or not", person(A, work, -1), person(B)), exit=[1])
    assert "it is an older one, or the work was removed" in toy.run(*export, exit=[1]).stdout
    assert len(read_csv(toy.root / "upload" / "grades.csv")) == 2
    toy.run(*download(toy, "newer", person(A, work), person(B)), exit=[1])
    assert f"{B} [Student 02] is left out" in toy.run(*export, exit=[1]).stdout
    toy.run("attempts", "stats", B, "--choose", 1)
    toy.run(*export)
