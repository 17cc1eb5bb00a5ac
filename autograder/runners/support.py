"""Whether this system can isolate students' code."""

import os
import sys

_LANDLOCK_ABI = 3  # before it (Linux 6.2), a file that can be read can also be truncated


def why_no_isolation() -> str | None:
    if os.environ.get("COURSE_ISOLATION") == "off":
        return "COURSE_ISOLATION is off"
    if sys.platform != "linux":
        return "isolation needs Linux"
    import landlockpy

    if not landlockpy.supported() or landlockpy.abi_version() < _LANDLOCK_ABI:
        return "isolation needs Linux 6.2 or later, with Landlock"
    try:
        import pyseccomp  # noqa: F401
    except (RuntimeError, OSError):
        return "isolation needs the system package libseccomp2"
    return None
