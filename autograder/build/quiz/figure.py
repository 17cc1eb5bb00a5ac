"""A question's figure, as a picture that Moodle, paper and the site all take."""

from io import BytesIO

from autograder.build.quiz.variant import Figure, Variant
from autograder.quiz import Question


def illustrated(variant: Variant, question: Question) -> Variant:
    if not question.plot:
        return variant
    import matplotlib.figure  # slow to import, and most families need none
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    draw, description = question.plot
    figure = matplotlib.figure.Figure((3, 3), dpi=160)
    draw(figure.add_axes((0.19, 0.16, 0.77, 0.8)))
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()
    # Few colours keep a bank of hundreds within Moodle's limit on uploads.
    picture = Image.frombytes("RGBA", size, pixels).convert("RGB")
    picture.convert("P", dither=Image.Dither.NONE).save(png := BytesIO(), "png", optimize=True)
    return variant._replace(figure=Figure(png.getvalue(), description))
