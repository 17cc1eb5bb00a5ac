"""What happens to submissions. In each of them the student's functions are right."""

import json

from tests.lms.moodle_samples import as_zip
from tests.toy import MIDRANGE, RIGHT, as_bytes, cell, position, with_cell

SCRATCH = {
    "input": "name = input('Name? ')",
    "pip": "%pip install pandas",
    "shell": "!ls -l\nfiles = !ls",
    "magics": "%matplotlib inline\n%load_ext autoreload\nnp.mean?",
    "colab": "from google.colab import drive\ndrive.mount('/content/drive')",
    "windows-path": 'data = open("C:\\Users\\me\\data.csv")',
    "syntax-error": "print((1, 2",
    "unclosed-string": 'x = """oops',
    "exit": "exit()\nimport sys; sys.exit(1)",
    "hard-exit": "import os\nos._exit(0)",
    "segfault": "import ctypes\nctypes.string_at(0)",
    "interrupt": "raise KeyboardInterrupt",
    "chdir": "import os\nos.chdir('/')",
    "endless": "while True:\n    pass",
    "endless-sleep": "import time\nwhile True:\n    time.sleep(1)",
    "blocked": "import threading\nthreading.Event().wait()",
    "endless-print": "while True:\n    print('x' * 1000)",
    "huge-array": "big = np.ones((100_000, 100_000))",
    "memory-leak": "hoard = []\nwhile True:\n    hoard.append(bytearray(10**7))",
    "stderr": "import sys, warnings\nwarnings.warn('w')\nprint('e', file=sys.stderr)",
    "strict-numpy": "import warnings\nnp.seterr(all='raise')\nwarnings.simplefilter('error')",
    "rebound": "mean = mean([1, 2, 3])",
    "deleted": "del mean",
    "shadowed": "sum = 0\nlen = 5\nnp = 3",
    "sklearn": "from sklearn.metrics import recall_score as hit_rate",
    "star-import": "from numpy import *\nlen = size\ndef sum(a, b): return a + b",
    "closed-stdout": "import sys\nsys.stdout.close()\nsys.stdout = None",
    "recursion-limit": "import sys\nsys.setrecursionlimit(20)",
}


def damaged_notebooks(toy):
    """Notebooks with damaged cells, metadata or bytes, by name. Each deserves full marks."""
    found = {}

    def solved(name, language="en", **answers):
        found[name] = toy.solved(language, **answers)
        return found[name]

    def cells(name, **answers):
        return solved(name, **answers)["cells"]

    answer = position(toy.solved(), "mean-answer")
    blank = toy.notebook()["cells"][answer]
    head, total, result = RIGHT["mean"].split("\n")

    (c := cells("answer-duplicated")).insert(answer, c[answer])
    (c := cells("check-duplicated")).insert(answer + 1, c[answer + 1])
    cells("check-deleted").pop(answer + 1)
    cells("check-edited")[answer + 1]["source"] = "assert False"
    cells("check-to-markdown")[answer + 1]["cell_type"] = "markdown"
    cells("setup-deleted").pop(position(toy.solved(), "setup"))
    cells("split", mean=f"{head}\n{total}").insert(answer + 1, cell(result))
    cells("split-after-def", mean=head)[answer + 1 : answer + 1] = [cell(total), cell(result)]
    rest = cell(f'    more."""\n{total}\n{result}')
    cells("split-in-docstring", mean=f'{head}\n    """Some').insert(answer + 1, rest)
    cells("to-markdown")[answer]["cell_type"] = "markdown"
    cells("to-raw")[answer]["cell_type"] = "raw"
    cells("fenced")[answer] = cell(f"My answer:\n\n```python\n{RIGHT['mean']}\n```", "markdown")
    cells("new-cell-above")[answer : answer + 1] = [cell(RIGHT["mean"]), blank]
    cells("new-cell-below")[answer : answer + 1] = [blank, cell(RIGHT["mean"])]
    cells("earlier-attempt").insert(answer, cell(MIDRANGE))
    cells("reversed").reverse()
    helper = "def _total(values):\n    return sum(values)"
    with_cell(
        solved("helper-later", mean=f"{head}\n    return _total(values) / len(values)"), helper
    )
    solved("lambda", mean="mean = lambda values: sum(values) / len(values)")
    solved("alias", mean=RIGHT["mean"].replace("mean", "average") + "\nmean = average")
    solved("indented", mean="  " + RIGHT["mean"].replace("\n", "\n  "))
    solved("cell-magic", mean="%%time\n" + RIGHT["mean"])
    solved("magic-inside", mean=f"{head}\n    !echo hi\n{total}\n{result}")
    solved("magic-inside-below-an-error", mean=f"x = (1,\n{head}\n    !ls\n{total}\n{result}")
    solved("many-magics", mean="!ls\n" * 600 + f"{head}\n    !ls\n{total}\n{result}")
    solved("invisible-marks", mean=f"\u200f{head}\n{total}\n{result}".replace("  ", "\xa0\xa0"))
    solved("unknown-annotation", mean=RIGHT["mean"].replace("):", ": List[int]):", 1))

    solved("comment-then-indented", mean="# mine\n  " + RIGHT["mean"].replace("\n", "\n  "))
    solved("prompts", mean=">>> " + RIGHT["mean"].replace("\n", "\n... "))
    solved("prompts-and-prose", mean=">>> " + RIGHT["mean"].replace("\n", "\n... ") + "\nI did it")
    with_cell(
        solved("display-shadowed", mean=f"{head}\n    display(1)\n{total}\n{result}"), "display = 0"
    )
    solved("stray-bracket", mean=RIGHT["mean"] + "\n)")
    solved("newer-python", mean=f'{head}\n    print(f"{{"n"}}")\n{total}\n{result}')

    solved(
        "two-imports",
        mean=f"import pandas, statistics\n{head}\n    return statistics.fmean(values)",
    )
    with_cell(solved("decorator-later", mean="@same\n" + RIGHT["mean"]), "same = lambda f: f")
    with_cell(solved("old-copy-in-a-magic"), f"%%script false\n{MIDRANGE}")
    with_cell(solved("started-copy-below"), f"{head}\n{total}\n    raise NotImplementedError")
    with_cell(solved("quoted-first-try"), f"I first wrote:\n\n{MIDRANGE}", kind="markdown")
    with_cell(solved("later-patch"), "np.mean = np.mean([1, 2])")
    uses_helper = f"{helper}\n{head}\n    return _total(values) / len(values)"
    with_cell(solved("helper-reused", mean=uses_helper), "def _total(a, b):\n    return a + b")

    solved("no-metadata", "he")["metadata"] = {}
    for each in found["no-metadata"]["cells"]:
        each["metadata"] = {}
    for each in cells("partial-metadata"):
        each["metadata"] = {"nbgrader": {"grade": True}}
    for each in cells("no-ids"):
        del each["id"]
    for each in cells("one-id"):
        each["id"] = "setup"
    solved("colab", "he").update(nbformat_minor=0, metadata={"colab": {"provenance": []}})
    for each in found["colab"]["cells"]:
        each["metadata"] = {"id": each.pop("id")}
        each["outputs"] = [{"output_type": "stream", "metadata": None}]
    solved("unknown-kernel")["metadata"]["kernelspec"] = {"name": "conda-env-ml-py"}
    cells("null-cells")[:0] = [None, {"cell_type": "code", "source": None}]

    text = as_bytes(toy.solved("he")).decode()
    found["bom"] = text.encode("utf-8-sig")
    found["utf-16"] = text.encode("utf-16")
    found["utf-16-bare"] = text.encode("utf-16-be")
    found["utf-16-cut"] = text.encode("utf-16")[:-41]
    found["utf-32"] = text.encode("utf-32")
    script = "\n".join(["# הפתרון שלי", *RIGHT.values()]).encode()
    for count in (1, 2):
        found[f"damaged-bytes-{count}"] = script.replace(b"#", b"#" + b"\xff" * count)
    found["cp1255"] = text.encode("cp1255", errors="replace")
    found["crlf"] = text.replace("\n", "\r\n").replace("\\n", "\\r\\n").encode()
    found["padded"] = text.encode() + bytes(100)
    found["half-surrogate"] = json.dumps(with_cell(toy.solved(), "# \ud83d")).encode()
    return {name: {"stats.he.ipynb": content} for name, content in found.items()}


def other_code(toy):
    found = {"many-loops": with_cell(toy.solved(), "while True: pass\n" * 30, before="mean-answer")}
    for name, code in SCRATCH.items():
        found[f"scratch-{name}"] = with_cell(toy.solved(), code, before="centred-answer")
        found[f"beside-{name}"] = toy.solved(mean=f"{RIGHT['mean']}\n{code}")
    for name in ("syntax-error", "unclosed-string", "pip", "windows-path"):
        found[f"above-{name}"] = toy.solved(mean=f"{SCRATCH[name]}\n{RIGHT['mean']}")
    return found


def wrapped(toy):
    solved, blank = as_bytes(toy.solved("he")), as_bytes(toy.notebook())
    sources = ["".join(c["source"]) for c in toy.solved()["cells"] if c["cell_type"] == "code"]
    kit = (toy.root / "release" / "stats" / "lessonkit.zip").read_bytes()
    return {
        "numbered": {"hw (1).ipynb": solved},
        "copy-of": {"עותק של stats.he.ipynb": solved},
        "txt": {"hw.ipynb.txt": solved},
        "no-extension": {"hw": solved},
        "sub-folder": {"a/b/hw.ipynb": solved},
        "zip": {"hw.zip": as_zip({"hw/hw.ipynb": solved, "__MACOSX/hw/._hw.ipynb": b"\0\5"})},
        "zip-in-zip": {"hw.ipynb": as_zip({"inner.zip": as_zip({"hw.ipynb": solved})})},
        "climbing-zip": {"hw.zip": as_zip({"../../../../escaped.ipynb": solved})},
        "checkpoint": {
            "hw.ipynb": solved,
            ".ipynb_checkpoints/hw-checkpoint.ipynb": toy.solved(mean=MIDRANGE),
        },
        "blank-beside": {"a.ipynb": blank, "b.ipynb": solved, "c.ipynb": blank},
        "same-twice": {"a.ipynb": solved, "b.ipynb": solved},
        "with-extras": {"hw.ipynb": solved, "lessonkit.zip": kit, ".gitignore": b"*.pyc"},
        "with-script": {"hw.ipynb": solved, "hw.py": "\n\n".join(sources)},
    }


def beyond_repair(toy):
    """Each with words that its cause must hold."""
    solved, blank = as_bytes(toy.solved()), as_bytes(toy.notebook())
    encrypted = bytearray(as_zip({"hw.ipynb": solved}))
    encrypted[encrypted.index(b"PK\x01\x02") + 8] |= 1
    nested = solved
    for _ in range(5):
        nested = as_zip({"again.zip": nested})
    return {
        "empty": ({"hw.ipynb": b""}, "empty"),
        "cut-short": ({"hw.ipynb": solved[: solved.index(b"def centred")]}, "cut short"),
        "cut-beside-blank": ({"a.ipynb": blank, "b.ipynb": solved[:200]}, "cut short"),
        "html": ({"hw.ipynb": b"<!DOCTYPE html><p>def mean(values):"}, "HTML"),
        "pdf": ({"hw.pdf": b"%PDF-1.7 ..."}, "PDF"),
        "rar": ({"hw.rar": b"Rar!\x1a\x07\x01\x00"}, "rar"),
        "7z": ({"hw.zip": b"7z\xbc\xaf\x27\x1c"}, "7z"),
        "encrypted": ({"hw.zip": bytes(encrypted)}, "password"),
        "cut-zip": ({"hw.zip": as_zip({"hw.ipynb": solved})[:300]}, "damaged"),
        "blank-and-photo": ({"hw.ipynb": blank, "work.jpg": b"\xff\xd8\xff"}, "work.jpg"),
        "picture": ({"hw.png": b"\x89PNG\r\n\x1a\n\xff\xfe"}, "No work"),
        "deep-json": ({"hw.ipynb": b'{"cells":' + b"[" * 100_000}, "damaged"),
        "other-lesson": ({"hw.ipynb": toy.notebook(lesson="words")}, "another lesson"),
        "bomb": ({"hw.zip": as_zip({"hw.ipynb": bytes(60 * 2**20)})}, "50 MB"),
        "too-large": ({"hw.ipynb": solved + b" " * 51 * 2**20}, "50 MB"),
        "too-many": ({"hw.zip": as_zip({str(n): b"" for n in range(5001)})}, "archive_entries"),
        "too-many-copies": ({f"{n}.ipynb": solved for n in range(21)}, "copies"),
        "too-many-lines": ({"hw.ipynb": with_cell(toy.solved(), "x;" * 30_000)}, "code_lines"),
        "too-deep": ({"hw.zip": nested}, "archive_depth"),
        "too-much-code": ({"hw.ipynb": with_cell(toy.solved(), "x = 1\n" * 200_000)}, "code_mb"),
    }
