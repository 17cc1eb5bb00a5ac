"""What we released: digests of its lines, which tell our words from a student's, and its questions.

The build keeps those of every release in a file, as students may hold any of them.
"""

import hashlib
import json
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from autograder.kit.text import Text

RECORD = "released.digests"  # in the lesson's source folder
_HEADER = "# Written by `course build`: each question ever released, then a digest of each line."
WRAPPER = re.compile(r"</?(?:div|span)\b[^<>]*>")
# What an editor, an encoding or commenting out may add or take away.
_INCIDENTAL = re.compile(r"""[\s#"'(),?]+|[^\w -~]+""")

Wording = dict[str, str]  # by digest, the written question that the line asks, or ""


class Record(NamedTuple):
    """Of one release or of several."""

    wording: Wording = {}  # noqa: RUF012
    prompts: tuple[tuple[str, Text], ...] = ()  # (a written question, one wording of it)

    def with_later(self, later: "Record") -> "Record":
        prompts = tuple(dict.fromkeys(self.prompts + later.prompts))
        return Record(merged(self.wording, later.wording), prompts)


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


def read_record(path: Path) -> Record:
    """Other lines, such as a merge conflict's markers, are passed over."""
    lines = path.read_text("utf-8", "replace").split("\n") if path.exists() else []
    prompts = []
    for line in (line for line in lines if line.startswith("[")):
        with suppress(ValueError):
            question, en, he = json.loads(line)
            prompts.append((question, Text(en, he)))
    wording = dict(line.partition(" ")[::2] for line in lines if line[:1].isalnum())
    return Record(wording, tuple(prompts))


def as_file(record: Record) -> bytes:
    prompts = (json.dumps([name, *text], ensure_ascii=False) for name, text in record.prompts)
    digests = (f"{digest} {asked}".strip() for digest, asked in sorted(record.wording.items()))
    return "\n".join([_HEADER, *prompts, *digests, ""]).encode()
