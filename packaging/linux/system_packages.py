"""Find and install what pip cannot supply on Linux.

As a script it installs all that the game and the tests need; with --wine, the Windows tests too.
"""

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_INSTALL = {
    "apt-get": "apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}

# Shared library: its package for apt-get and for pacman. dnf finds a library by its own name.
LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libbrotlicommon.so.1": ("libbrotli1", "brotli"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libspeechd.so.2": ("libspeechd2", "libspeechd"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}


class Need(NamedTuple):
    """Something to look for, and the packages that bring it."""

    is_met: Callable[[], object]
    apt: str
    dnf: str
    pacman: str

    def packages(self, manager: str) -> list[str]:
        return {"dnf": self.dnf, "pacman": self.pacman}.get(manager, self.apt).split()


def _library(name: str, apt: str, pacman: str) -> Need:
    def loads() -> bool:
        try:
            ctypes.CDLL(name)
        except OSError:
            return False
        return True

    return Need(loads, apt, f"{name}()(64bit)", pacman)


def _program(name: str, apt: str, dnf: str = "", pacman: str = "") -> Need:
    return Need(lambda: shutil.which(name), apt, dnf or apt, pacman or apt)


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, check=False).stdout.decode("latin-1")
    except OSError:
        return ""


def _font(letter: str, apt: str, dnf: str, pacman: str) -> Need:
    return Need(lambda: _output("fc-list", f":charset={ord(letter):x}"), apt, dnf, pacman)


def _has_bus_launcher() -> object:
    return shutil.which("at-spi-bus-launcher", path="/usr/libexec:/usr/lib/at-spi2-core:/usr/lib")


def _module(name: str, apt: str, dnf: str, pacman: str) -> Need:
    """A module of the system's own Python, which Orca runs on."""
    probe = ["/usr/bin/python3", "-I", "-c", f"import {name}; print('yes')"]
    return Need(lambda: _output(*probe), apt, dnf, pacman)


def _has_espeak_module() -> bool:
    return any(Path("/usr").glob("lib*/speech-dispatcher-modules/sd_espeak-ng"))


_PYTHON = f"python3.{sys.version_info.minor}"

GAME = [
    Need(lambda: importlib.util.find_spec("ensurepip"), f"{_PYTHON}-venv", "python3", "python"),
    *(_library(name, *packages) for name, packages in LIBRARIES.items()),
    _font("A", "fontconfig fonts-dejavu-core", "fontconfig dejavu-sans-fonts", "ttf-dejavu"),
]

DEVELOPMENT = [
    _program("gcc", "gcc libc6-dev", "gcc", "gcc"),
    _program("objdump", "binutils"),
    Need(
        Path(sysconfig.get_path("include"), "Python.h").exists,
        *(f"{_PYTHON}-dev", "python3-devel", "python"),
    ),
    _program("Xvfb", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    _program("openbox", "openbox"),
    _program("xdotool", "xdotool"),
    _program("setxkbmap", "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
    _program("import", "imagemagick", "ImageMagick"),
    _program("dbus-daemon", "dbus", "dbus-daemon"),
    _program("dbus-send", "dbus", "dbus-tools"),
    _program("orca", "orca"),
    _program("espeak-ng", "espeak-ng"),
    _program("pgrep", "procps", "procps-ng", "procps-ng"),
    Need(_has_bus_launcher, "at-spi2-core", "at-spi2-core", "at-spi2-core"),
    _module("pyatspi", "python3-pyatspi", "python3-pyatspi", "python-atspi"),
    Need(Path("/usr/share/i18n/locales/de_DE").exists, "locales", "glibc-locale-source", "glibc"),
    _font("ع", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"),
    _font("あ", "fonts-droid-fallback", "google-noto-sans-cjk-fonts", "noto-fonts-cjk"),
    _font("简", "fonts-droid-fallback", "google-noto-sans-cjk-fonts", "noto-fonts-cjk"),
    _font("한", "fonts-wqy-microhei", "google-noto-sans-cjk-fonts", "noto-fonts-cjk"),
    _font("ไ", "fonts-tlwg-loma-otf", "google-noto-sans-thai-fonts", "noto-fonts"),
    _font("ह", "fonts-lohit-deva", "google-noto-sans-devanagari-fonts", "noto-fonts"),
    _program("desktop-file-validate", "desktop-file-utils"),
    _program("appstreamcli", "appstream"),
    _program("makensis", "nsis", "mingw32-nsis mingw64-nsis", "nsis"),
    _program("weston", "weston"),
]

# For the tests of braille and of the real voice. Only CI installs these by itself: on a desktop
# PulseAudio can displace PipeWire, and brltty's service claims serial adapters.
BRAILLE_AND_VOICE = [
    _program("brltty", "brltty"),
    _module("brlapi", "python3-brlapi", "python3-brlapi", "brltty"),
    _module("louis", "python3-louis", "python3-louis", "liblouis"),
    _program("spd-say", "speech-dispatcher", "speech-dispatcher-utils"),
    Need(
        _has_espeak_module,
        "speech-dispatcher-espeak-ng",
        "speech-dispatcher-espeak-ng",
        "speech-dispatcher",
    ),
    _program("pulseaudio", "pulseaudio"),
    _program("parec", "pulseaudio-utils", "pulseaudio-utils", "libpulse"),
]

# To run and build the Windows version. micromamba is needed too, and few distributions have it.
WINE = [
    _program("wine", "wine wine64 fonts-wine", "wine", "wine"),
    _program(
        "x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32", "mingw64-gcc", "mingw-w64-gcc"
    ),
]


def for_tests() -> list[Need]:
    return DEVELOPMENT + (BRAILLE_AND_VOICE if os.environ.get("CI") == "true" else [])


def ensure(needs: list[Need]) -> None:
    """Install what is missing: at once as root, otherwise by sudo if the user agrees.

    The user may decline, because a Wayland desktop needs no X11 library and tests can skip.
    """
    if sys.platform != "linux":
        return
    manager = next(filter(shutil.which, _INSTALL), "")
    packages = sorted({p for need in needs if not need.is_met() for p in need.packages(manager)})
    if not packages:
        return
    if not manager:
        print(f"Please install your system's equivalents of Debian's: {' '.join(packages)}")
        return
    commands = [[*_INSTALL[manager].split(), *packages]]
    if manager == "apt-get":
        commands.insert(0, ["apt-get", "update"])
    is_root = os.geteuid() == 0
    if not is_root:
        commands = [["sudo", *command] for command in commands]
    print("Some system packages are missing. This installs them:\n")
    print(f"    {' && '.join(map(shlex.join, commands))}\n", flush=True)
    if not (is_root or _agrees("Run it now? [y/N] ")):
        print("Going on without them.", flush=True)
        return
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        # One unreachable repository makes the update fail, so its status is ignored.
        statuses = [subprocess.call(command, env=environment) for command in commands]
    except OSError as error:
        sys.exit(f"Could not run that command: {error}")
    if statuses[-1]:
        sys.exit("The system packages could not be installed; see the messages above.")


def _agrees(question: str) -> bool:
    try:
        return bool(sys.stdin and sys.stdin.isatty() and input(question).lower() in ("y", "yes"))
    except EOFError:
        return False


if __name__ == "__main__":
    ensure(GAME + DEVELOPMENT + BRAILLE_AND_VOICE + (WINE if "--wine" in sys.argv else []))
