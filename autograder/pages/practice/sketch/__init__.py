"""A small imitation of matplotlib, which records what is drawn so that it can be judged and shown.

It tells a student's error from its own gaps by the real library's names: take them from
`names.real_names()` where that is installed, and hand them to `install(names)`.
"""

from .gaps import Unsupported, lacked
from .importing import install
from .picture import svg
from .pyplot import drawn

__all__ = ["Unsupported", "drawn", "install", "lacked", "svg"]
