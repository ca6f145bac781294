"""Which of the files that PyInstaller finds belong in the bundle."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from linux.system_packages import LIBRARIES
from translations.linguist import LANGUAGES

Entry = tuple[str, str, str]  # A file's name in the bundle, its source and its kind.

# The game never uses the network, and cffi's compiler support is for build time only.
EXCLUDED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "lzma", "_zstd", "readline", "curses", "tkinter"),
    *("unittest", "pydoc", "setuptools", "distutils", "Cython", "PIL", "numpy"),
    "multiprocessing",  # Unused, but PyInstaller would import it at every start.
]

_QT_MODULES = {
    *("Core", "Gui", "Widgets", "Svg", "Network", "DBus"),
    *("XcbQpa", "WaylandClient"),
}
_QT_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "styles": {"qmodernwindowsstyle", "qmacstyle"},
    "iconengines": {"qsvgicon"},
    # A player's own pictures need all but the first.
    "imageformats": {"qsvg", "qjpeg", "qwebp", "qgif"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
# Windows has its own C runtime (ucrtbase and api-ms-win-*) and ICU.
_UNUSED = re.compile(r"(opengl32sw|ucrtbase|api-ms-win-.*|icu.*)\.dll|lib(ssl|crypto)[-.].*")

_C_RUNTIME = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|util|mvec|pthread|resolv|gcc_s))\.so\.\d")
# These are small and many desktops lack them, so the bundle includes them.
_XCB_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so")


def is_used(name: str) -> bool:
    """False for the Qt modules, plug-ins and translations that the game does without."""
    path = PurePosixPath(name.replace("\\", "/"))
    if path.parts[0] == "klondike_qt":
        return True
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS.get(path.parent.name, ())
    if path.suffix == ".qm":
        return path.stem in {f"qtbase_{language}" for language in LANGUAGES}
    for part in path.parts:
        if module := re.match(r"(?:lib)?Qt6?([A-Z]\w+)", part):
            return module[1] in _QT_MODULES
    return not _UNUSED.fullmatch(path.name)


def comes_from_system(library: str) -> bool:
    """Whether a Linux library has to match the desktop's drivers, fonts and settings."""
    return library in LIBRARIES and not _XCB_HELPERS.match(library)


def elf_header(path: str | Path) -> str:
    return subprocess.check_output(["objdump", "-p", path], encoding="latin-1")


def needed_libraries(path: str | Path) -> list[str]:
    # GTK's theme plug-in loads only on desktops that have GTK.
    if Path(path).name == "libqgtk3.so":
        return []
    names = re.findall(r"^\s*NEEDED\s+(\S+)", elf_header(path), re.MULTILINE)
    return [name for name in names if not _C_RUNTIME.fullmatch(name)]


def without_system_libraries(entries: Iterable[Entry], loaded: Iterable[str]) -> list[Entry]:
    """Keep what the `loaded` Linux binaries link to, stopping at the system's libraries."""
    entries = list(entries)
    files = {Path(name).name: source for name, source, kind in entries if kind == "BINARY"}
    pending = [source for name, source, _ in entries if name in set(loaded)]
    kept = set(pending)
    while pending:
        user = pending.pop()
        for library in needed_libraries(user):
            if comes_from_system(library):
                continue
            if library not in files:
                raise SystemExit(f"{user} needs {library}, which is not in the bundle")
            if files[library] not in kept:
                kept.add(files[library])
                pending.append(files[library])
    return [entry for entry in entries if entry[2] != "BINARY" or entry[1] in kept]


def select(entries: Iterable[Entry], platform: str) -> list[Entry]:
    used = [entry for entry in entries if is_used(entry[0])]
    if platform == "linux":
        loaded = [
            name
            for name, _, kind in used
            if kind == "EXTENSION"
            or (kind == "BINARY" and re.search(r"^libpython|/plugins/|^(prism|sdl2dll)/", name))
        ]
        used = without_system_libraries(used, loaded)
    names = {name for name, _, _ in used}
    # PyInstaller links each library into the top folder. Drop the links whose library is gone.
    return [
        (name, source, kind)
        for name, source, kind in used
        if kind != "SYMLINK" or "/" in name or source in names
    ]


def select_scripts(scripts: Iterable[Entry], platform: str) -> list[Entry]:
    """What runs at every start, less the hooks of PyInstaller's that only slow it.

    The one for PySide6 loads Qt, in `klondike-cli` and the solver's process too. `entry.py` does
    what is needed of it, except on macOS, where no bundle has been tried without it.
    """
    unused = {"pyi_rth_inspect", *(() if platform == "darwin" else ["pyi_rth_pyside6"])}
    return [script for script in scripts if script[0] not in unused]
