"""Where `course` starts. Each worker imports this again, so the command line's imports wait."""

import gc
import io
import sys

from autograder.course.errors import Refusal


def main() -> None:
    gc.set_threshold(50_000)  # by default, collecting takes a tenth of the time
    from autograder.cli import app

    for stream in (sys.stdout, sys.stderr):  # a Windows pipe is not UTF-8
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="course")
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        where = f": {error.filename}" if error.filename else ""
        print(f"{error.strerror or error}{where}. Mend that and run it again.", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
