"""What students get, shipped as `lessonkit`: it needs only numpy, matplotlib and Python 3.10."""

from .notebook import check, fact, hint, language, needs, show, show_html, start
from .text import Text

__all__ = ["Text", "check", "fact", "hint", "language", "needs", "show", "show_html", "start"]
