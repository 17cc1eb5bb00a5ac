"""The pictures in a notebook: marking their places in the text, and making them fit to show."""

import base64
import hashlib
import re
from collections.abc import Iterable
from io import BytesIO
from urllib.parse import unquote

from autograder.intake.aside import PICTURE, picture_mark

MOST_PICTURES = 12  # in one notebook
MOST_BYTES = 2**20  # of them all, as they are shown
_KEPT_BYTES = 200_000  # a larger picture is shrunk
_SHRUNK_SIDE = 1400
_MOST_PIXELS = 25_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")

_DATA = r"data:image/[\w.+;=-]{1,60},[A-Za-z0-9+/=%]++"
_ADDRESS = rf"""({_DATA}(?:\n[\w+/=]*+)*+|attachment:[^\n"'<>]{{1,200}}?)"""
_EMBEDDED = re.compile(
    rf"""!\[[^\[\]\n]{{0,300}}\]\(<?{_ADDRESS}>?(?: +"[^"\n]{{0,300}}")?\)"""
    rf"""|<(?i:img)\b[^<>]{{0,300}}?\b(?i:src)=["']{_ADDRESS}["'][^<>]{{0,300}}>"""
    rf"""|<?({_DATA})>?""",
)


class Album:
    """The pictures of one notebook, in base64 as they came. Only those that are shown are read."""

    def __init__(self) -> None:
        self._encoded: dict[str, str] = {}

    def mark(self, encoded: str) -> str:
        name = hashlib.sha256("".join(encoded.split()).encode()).hexdigest()[:16]
        self._encoded[name] = encoded
        return picture_mark(name)

    def marked(self, text: str, attachments: dict[str, str]) -> str:
        """`text` with a mark in place of each picture, and then the attachments that it omits."""

        def mark_of(found: re.Match[str]) -> str:
            scheme, _, rest = next(filter(None, found.groups())).partition(":")
            if scheme == "data":
                return self.mark(unquote(rest.partition(",")[2]))
            return attached.get(rest) or attached.get(unquote(rest)) or self.mark("")

        if not attachments and "data:" not in text and "attachment:" not in text:
            return text  # as nearly every cell is
        attached = {name: self.mark(encoded) for name, encoded in attachments.items()}
        text = _EMBEDDED.sub(mark_of, text)
        placed = set(map(picture_mark, PICTURE.findall(text)))
        return "\n\n".join([text, *(mark for mark in attached.values() if mark not in placed)])

    def shown(self, names: Iterable[str]) -> dict[str, str]:
        """A data: address for each picture that is sound and within the limits."""
        addresses, room = {}, MOST_BYTES
        for name in list(dict.fromkeys(names))[:MOST_PICTURES]:
            kind, data = _raster(self._encoded.get(name, ""))
            if 0 < len(data) <= room:
                addresses[name] = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
                room -= len(data)
        return addresses


def pictures_in(html: str) -> list[str]:
    return [address.partition(",")[2] for address in re.findall(_DATA, html)]


def _raster(encoded: str) -> tuple[str, bytes]:
    """The format and the bytes, whatever the notebook calls them. No bytes if it is no picture."""
    from PIL import Image, ImageOps  # slow to import, and most notebooks have no picture

    try:
        data = base64.b64decode(encoded)
        picture = Image.open(BytesIO(data), formats=_FORMATS)
        picture.draft("RGB", (_SHRUNK_SIDE, _SHRUNK_SIDE))  # a photo is decoded at a smaller size
        if picture.width * picture.height > _MOST_PIXELS:
            return "", b""
        if len(data) <= _KEPT_BYTES:
            picture.verify()
            return str(picture.format).lower().replace("mpo", "jpeg"), data
        upright = ImageOps.exif_transpose(picture).convert("RGBA")
        upright.thumbnail((_SHRUNK_SIDE, _SHRUNK_SIDE))
        paper = Image.new("RGB", upright.size, "white")
        paper.paste(upright, mask=upright)
        paper.save(shrunk := BytesIO(), "JPEG", quality=75)
        return "jpeg", shrunk.getvalue()
    except Exception:  # each of Pillow's decoders has errors of its own
        return "", b""
