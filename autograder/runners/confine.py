"""Isolation on Linux: Landlock for files, seccomp for everything else."""

import errno
import fcntl
import os
import resource
import sys
import sysconfig
import zoneinfo
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pyseccomp as seccomp
from landlockpy import AccessFS, Ruleset

from autograder.course.folder import CONFIG
from autograder.judge.interpreter import MATPLOTLIB_NEEDS
from autograder.kit.libraries import Libraries, allowed

# Whatever is not listed fails: sockets, signals, fork, exec, ptrace, chmod, mount and the rest.
_SYSTEM_CALLS = """
    read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 ftruncate fsync
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir unlink unlinkat mmap munmap mremap mprotect brk futex rseq set_robust_list
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall sched_yield getrandom uname
    sched_getaffinity clock_gettime clock_getres gettimeofday time times getrusage clock_nanosleep
    nanosleep getpid gettid getuid geteuid getgid getegid exit exit_group
""".split()  # noqa: SIM905
_CLONE_THREAD = 0x10000
_READ = AccessFS.READ_FILE | AccessFS.READ_DIR
_WRITE = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_UNFIT = (
    "Landlock does not work on the disk that holds {path}. Keep the course and its Python on "
    "Linux's own disk (in WSL, not under /mnt)"
)


class Confinement:
    """Prepared once, in the process that forks; applied in each child."""

    def __init__(self, scratch: Path, kit: Path, libraries: Libraries) -> None:
        self._files, self._held = Ruleset(), list[int]()
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        for path in [*_python_itself(libraries), kit]:
            if path.exists():
                self._allow(path, _READ if path.is_dir() else AccessFS.READ_FILE)
        self._allow(Path(os.devnull), AccessFS.READ_FILE | _WRITE)
        # No sub-folders or links, so that the scratch folder is cheap to measure and to empty.
        self._allow(scratch, _READ | _WRITE | AccessFS.MAKE_REG | AccessFS.REMOVE_FILE)
        self._calls, self._has_libraries = _call_filter(), bool(libraries)
        self._needed = [kit, Path(os.__file__), Path(np.__file__)]

    def apply(self) -> None:
        for held in self._held:  # the parent still holds them
            os.close(held)
        if self._has_libraries:  # some find their thread pools in the list of what they have loaded
            self._allow(Path(f"/proc/{os.getpid()}/maps"), AccessFS.READ_FILE)
        self._files.restrict()
        self._files.close()
        self._calls.load()
        for path in self._needed:  # or a right answer would fail on its first import
            try:
                path.open("rb").close()
            except PermissionError:
                raise OSError(_UNFIT.format(path=path)) from None

    def _allow(self, path: Path, access: AccessFS) -> None:
        # /proc, and WSL's /mnt/c, forget a file that nobody has open, and the rule with it.
        self._held.append(os.open(path, os.O_PATH))
        self._files.allow_path(path, access)


def _call_filter() -> seccomp.SyscallFilter:
    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EACCES))
    for name in _SYSTEM_CALLS:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            calls.add_rule(seccomp.ALLOW, name)
    # Before Linux 6.2 Landlock ignores truncation, so O_TRUNC must come with a request to write.
    truncating = os.O_TRUNC | os.O_ACCMODE
    for name, flags in [("open", 1), ("openat", 2)]:
        calls.add_rule(seccomp.ALLOW, name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            writes = seccomp.Arg(flags, seccomp.MASKED_EQ, truncating, os.O_TRUNC | mode)
            calls.add_rule(seccomp.ALLOW, name, writes)
    # Not F_SETOWN, which aims signals at another process.
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        calls.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, command))
    # From 100 up, root's advice takes memory away from the whole machine.
    calls.add_rule(seccomp.ALLOW, "madvise", seccomp.Arg(2, seccomp.LT, 100))
    # Limits may be read but not set: root could raise them.
    calls.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(2, seccomp.EQ, 0))
    # Threads only. seccomp cannot see clone3's flags; ENOSYS makes libc fall back on clone.
    is_thread = seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD)
    calls.add_rule(seccomp.ALLOW, "clone", is_thread)
    calls.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    return calls


def _python_itself(libraries: Libraries) -> Iterator[Path]:
    """The allowed libraries, one by one: site-packages and sys.path can hold the solutions."""
    standard = Path(sysconfig.get_path("stdlib"))
    yield from (path for path in standard.iterdir() if not path.name.endswith("-packages"))
    for name in allowed(libraries).union(MATPLOTLIB_NEEDS) - sys.stdlib_module_names - {"__main__"}:
        if spec := find_spec(name):
            for path in map(Path, spec.submodule_search_locations or filter(None, [spec.origin])):
                if not path.with_name(CONFIG).exists():  # a course's own folder is no library
                    yield from [path, *path.parent.glob("*.libs")]
    yield from Path(sys.base_prefix, "lib").glob("*.so*")
    yield from Path("/usr/lib64").glob("*.so*")
    yield from Path("/usr/lib").glob("*-linux-gnu*")
    yield from map(Path, ["/etc/ld.so.cache", *zoneinfo.TZPATH])
