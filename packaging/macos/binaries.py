"""What Mac binaries ask of the system and of each other. Any platform can read them."""

from collections.abc import Collection
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from macholib import mach_o
from macholib.MachO import MachO
from macholib.util import is_platform_file

# Qt's frameworks are built for this, although their wheel is named for 14.0, and exit below it.
OLDEST_MACOS = (14, 4)
# PySide's bindings are marked for their builder's macOS, 26. The loader does not enforce the mark.
_BINDINGS = ("Qt*.abi3.so", "Shiboken.abi3.so", "libpyside6.*", "libshiboken6.*")
_SYSTEM_FOLDERS = ("/usr/lib/", "/System/Library/")


class Binary(NamedTuple):
    name: str
    processors: frozenset[str]
    oldest_macos: tuple[int, int]
    libraries: frozenset[str]  # Those that macOS does not have, by the names of their files.

    @property
    def is_binding(self) -> bool:
        return any(map(PurePosixPath(self.name).match, _BINDINGS))


def read(path: Path) -> Binary:
    parts = MachO(str(path), allow_unknown_load_commands=True).headers  # One for each processor.
    versions = [
        command.minos if kind.cmd == mach_o.LC_BUILD_VERSION else command.version
        for part in parts
        for kind, command, _ in part.commands
        if kind.cmd in (mach_o.LC_BUILD_VERSION, mach_o.LC_VERSION_MIN_MACOSX)
    ]
    links = [link for part in parts for _, _, link in part.walkRelocatables()]
    return Binary(
        path.name,
        frozenset(mach_o.CPU_TYPE_NAMES[part.header.cputype].lower() for part in parts),
        divmod(max(versions) >> 8, 256),
        frozenset(
            PurePosixPath(link).name for link in links if not link.startswith(_SYSTEM_FOLDERS)
        ),
    )


def read_all(folder: Path) -> list[Binary]:
    files = filter(Path.is_file, sorted(folder.rglob("*")))
    return [read(path) for path in files if is_platform_file(str(path))]


def faults(bundled: Collection[Binary]) -> list[str]:
    """Why an application made of these would fail on a Mac that it claims to run on."""
    names = {binary.name for binary in bundled}
    too_new = [b for b in bundled if b.oldest_macos > OLDEST_MACOS and not b.is_binding]
    return ["{} needs macOS {}.{}".format(b.name, *b.oldest_macos) for b in too_new] + [
        f"{binary.name} needs {library}, which is not in the bundle"
        for binary in bundled
        for library in sorted(binary.libraries - names)
    ]
