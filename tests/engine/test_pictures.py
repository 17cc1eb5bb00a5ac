"""A student's pictures are shown as images only, within the limits; the lesson's are not."""

import base64
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from autograder.intake.aside import PICTURE
from autograder.intake.pictures import MOST_BYTES, MOST_PICTURES
from tests.engine.test_misplaced_answers import LONG, read, solved, typed_into
from tests.toy import position, with_cell


def encoded(picture, kind="PNG"):
    picture.save(file := BytesIO(), kind)
    return base64.b64encode(file.getvalue()).decode()


def plain(colour, kind="PNG"):
    return encoded(Image.new("RGB", (40, 30), colour), kind)


def noise(side, seed=0):
    return encoded(Image.frombytes("RGB", (side, side), Random(seed).randbytes(3 * side**2)))


RED, BLUE = plain("red"), plain("blue")
SHOWN = f"data:image/png;base64,{RED}"
SVG = base64.b64encode(b'<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>').decode()


def attached(notebook, *pictures):
    bundles = {f"my {n}.png": {"image/png": picture} for n, picture in enumerate(pictures)}
    notebook["cells"][position(notebook, "written")]["attachments"] = bundles
    return notebook


def with_output(notebook, place, data):
    notebook["cells"][place]["outputs"] = [{"output_type": "display_data", "data": data}]
    return notebook


@pytest.mark.parametrize(
    "notebook",
    [
        attached(solved(written="![a](attachment:my%200.png)"), RED),
        attached(solved(written='<img src="attachment:my 0.png" width=50>'), RED),
        attached(solved(), [RED[:20] + "\n", RED[20:]]),
        solved(written=f"![image.png]({SHOWN})"),
        solved(written=f"<img alt='x' src='data:image/jpeg;base64,{RED}' onerror='alert(1)'>"),
        typed_into(solved("he"), "summary-1", f"\n![]({SHOWN})"),
        with_output(with_cell(solved(), "plt.plot(damp)"), -1, {"image/png": RED + "\n"}),
    ],
    ids=["attached", "tag", "unplaced", "colab", "misnamed", "in-our-cell", "own-plot"],
)
def test_a_picture_alone_is_an_answer(notebook):
    copy = read(notebook)
    assert copy.aside.pictures == {PICTURE.fullmatch(copy.written["written"])[1]: SHOWN}


def test_their_plot_anywhere_is_part_of_a_full_answer():
    notebook = with_output(
        with_cell(solved(written=LONG), "plt.plot(damp)"), -1, {"image/png": RED}
    )
    assert PICTURE.sub("", read(notebook).written["written"]) == f"{LONG}\n\n"


def test_their_plotting_function_is_shown_and_our_figures_are_not():
    notebook = typed_into(solved(written=LONG), "crossing-2", "  # they cross")
    with_output(notebook, position(notebook, "crossing-2"), {"image/png": BLUE})
    with_output(notebook, position(notebook, "drawing-5"), {"text/html": f'<img src="{SHOWN}">'})
    copy = read(notebook)
    assert (copy.written, list(copy.aside.pictures.values())) == ({"written": LONG}, [SHOWN])


def test_a_call_of_their_plotting_function_answers_nothing():
    call = "_, ax = plt.subplots()\nplot_roc(ax, [0, 1], [0, 1])"
    copy = read(with_output(with_cell(solved(), call), -1, {"image/png": RED}))
    assert (copy.written, list(copy.aside.pictures.values())) == ({"written": ""}, [SHOWN])


@pytest.mark.parametrize(
    "picture",
    [SVG, RED[:60], "not base64", plain("red", "TIFF"), encoded(Image.new("1", (6000, 6000)))],
    ids=["svg", "cut", "junk", "tiff", "too-many-pixels"],
)
def test_what_is_no_sound_picture_is_left_out_and_still_reaches_the_marker(picture):
    copy = read(attached(solved(), picture))
    assert PICTURE.fullmatch(copy.written["written"]) and copy.aside.pictures == {}


def test_large_pictures_are_shrunk_and_then_left_out():
    pictures = read(attached(solved(), *(noise(800, seed) for seed in range(4)))).aside.pictures
    sizes = [len(base64.b64decode(address.split(",")[1])) for address in pictures.values()]
    assert len(sizes) == 2 and sum(sizes) <= MOST_BYTES
    many = attached(solved(), *(plain((shade, 0, 0)) for shade in range(20)))
    assert len(read(many).aside.pictures) == MOST_PICTURES


def test_both_pages_show_them_and_a_changed_picture_is_a_changed_answer(toy):
    toy.grade({"a": attached(toy.solved(written=LONG), RED, SVG)}, exit=[0])
    marking = (toy.root / "autograded/a/stats/stats.ipynb").read_text("utf-8")
    for page in (toy.feedback("a"), marking):
        assert page.count("<img") == 1 and SHOWN in page and SVG not in page
        assert page.count("A picture is left out") == 1
    toy.mark("a", "written", 2)
    said = toy.grade({"a": attached(toy.solved(written=LONG), BLUE, SVG)}).stdout
    assert "changed after it was marked" in said
