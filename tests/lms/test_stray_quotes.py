from itertools import combinations, product

import pytest

from autograder.course.errors import Refusal
from tests.lms.moodle_samples import as_csv, as_xlsx, simulated_class, worksheet_csv

CLASS = simulated_class()
ROSTERS = {
    "numbers": [["id", "name", "notes"], *([p.id_number, p.name, "none"] for p in CLASS)],
    "user names": [["name", "username"], *([f"Student {c}", c * 3] for c in "abcd")],
    "short rows": [["id", "name", "email"], *([p.id_number, p.name] for p in CLASS)],
    "ids alone": [["id"], *([p.id_number] for p in CLASS)],
}


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize("closing", ['"{}', '{}"', '{}"x'])
@pytest.mark.parametrize("roster", ROSTERS)
def test_two_stray_quotes_anywhere_are_refused_by_row(read, roster, closing, separator):
    columns = range(len(ROSTERS[roster][1]))
    for (first, last), one, other in product(combinations(range(1, 5), 2), columns, columns):
        rows = [list(row) for row in ROSTERS[roster]]
        rows[first][one] = f'"{rows[first][one]}'
        rows[last][other] = closing.format(rows[last][other])
        with pytest.raises(Refusal, match=f"row {first + 1}: a quotation mark"):
            read("\n".join(map(separator.join, rows)).encode())


def test_one_that_swallows_rows_into_the_header(read):
    with pytest.raises(Refusal, match="row 1: a quotation mark"):
        read(b'id,"name\n1,A\n2,"B\n3,C')


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_rows_that_excel_merged_and_saved(read, save):
    with pytest.raises(Refusal, match="row 2: a quotation mark"):
        read(save([["id", "name"], ["1", "A\n2,B\n3,C"], ["4", "D"]]))


@pytest.mark.parametrize(
    "text",
    [
        'Well done,\n\nsee "mean", line 2',
        "y = [1,\n0, 1, 1, 0, 0, 1, 0, 1, 1]\n",
        "We are:\n312345622",
    ],
)
def test_honest_cells_of_several_lines(read, text):
    cells = {"Online text": [text] * 4, "Feedback comments": [text] * 4}
    plain = [["id", "full\nname", "notes"], *([p.id_number, "Student\nA", text] for p in CLASS)]
    for data in (worksheet_csv(CLASS, extra=cells), as_csv(plain), as_xlsx(plain)):
        assert [student.id for student in read(data).students] == [p.id_number for p in CLASS]
