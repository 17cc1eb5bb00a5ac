"""Digests of the lines that we released, which tell our words from a student's.

The build keeps those of every release in a file, as students may hold any of them.
"""

import hashlib
import re
from functools import lru_cache
from pathlib import Path

RECORD = "released.digests"  # in the lesson's source folder
_HEADER = "# Written by `course build`: a digest of each line that this lesson has ever released.\n"
WRAPPER = re.compile(r"</?(?:div|span)\b[^<>]*>")
# What an editor, an encoding or commenting out may add or take away.
_INCIDENTAL = re.compile(r"""[\s#"'(),?]+|[^\w -~]+""")

Wording = dict[str, str]  # by digest, the written question that the line asks, or ""


@lru_cache(maxsize=4096)
def digest_of_line(line: str) -> str:
    """Empty for a line with no word or number."""
    kept = _INCIDENTAL.sub("", WRAPPER.sub("", line))
    return hashlib.sha256(kept.encode()).hexdigest()[:12] if re.search(r"[^\W_]", kept) else ""


def wording_of(source: str, question: str = "") -> Wording:
    """Of one cell. If it asks a question, its longest line stands for that."""
    lines = source.split("\n")
    comments = [line.partition("  # ")[2] for line in lines]
    wording = dict.fromkeys(map(digest_of_line, lines + comments), "")
    wording[digest_of_line(max(lines, key=len))] = question
    return {digest: asked for digest, asked in wording.items() if digest}


def merged(*wordings: Wording) -> Wording:
    together: Wording = {}
    for wording in wordings:
        for digest, question in wording.items():
            together[digest] = question or together.get(digest, "")
    return together


def read_record(path: Path) -> Wording:
    lines = path.read_text("utf-8", "replace").splitlines() if path.exists() else []
    return dict(line.partition(" ")[::2] for line in lines if line[:1].isalnum())


def as_record(wording: Wording) -> bytes:
    lines = (f"{digest} {question}".strip() + "\n" for digest, question in sorted(wording.items()))
    return (_HEADER + "".join(lines)).encode()
