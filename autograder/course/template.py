"""Which files make up the course, for `course init` and for the wheel."""

import re
import secrets
import shutil
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, SEED

# An allow-list: a checkout may also hold students' work, even inside these folders.
_PATTERNS = [
    *["course_config.py", "nbgrader_config.py", ".gitignore", ".gitattributes"],
    *[f"source/**/*.{suffix}" for suffix in ("py", "md", "js", "css", "npz", "digests")],
    *[f"solutions/**/*.{suffix}" for suffix in ("py", "md", "ini", "toml")],
    "release/*/lessonkit.zip",
]


def course_files(root: Path) -> list[Path]:
    """Paths relative to `root`."""
    paths = [path for pattern in _PATTERNS for path in root.glob(pattern)]
    for folder in root.glob("release/*"):
        paths += folder.glob(f"{folder.name}.??.ipynb")
    relative = [path.relative_to(root) for path in paths]
    return sorted(p for p in relative if not any(part.startswith(".") for part in p.parent.parts))


def template_folder() -> Path:
    package = Path(__file__).parents[1]
    return package / "_template" if (package / "_template").exists() else package.parent


def copy_course(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal(f"{folder} is not an empty folder; nothing was changed.")
    template = template_folder()
    for name in course_files(template):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(template / name, folder / name)
    own_seed = f'{SEED} = "{secrets.token_hex(12)}"'
    settings = re.sub(f"(?m)^(# )?{SEED} = .*", own_seed, (folder / CONFIG).read_text("utf-8"))
    (folder / CONFIG).write_text(settings, "utf-8")
