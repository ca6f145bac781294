"""The programs that the rig drives, and which of them are missing here."""

import functools
import os
import shlex
import shutil
import subprocess

SYSTEM_PYTHON = "/usr/bin/python3"  # This interpreter has pyatspi.
_SPEECH_MODULES = ":".join(
    f"/usr/{folder}/speech-dispatcher-modules"
    for folder in ("lib", "lib64", "libexec", "lib/speech-dispatcher")
)


def orca_command():
    """The Orca to run. `KLONDIKE_ORCA` names another one, with any arguments."""
    return shlex.split(os.environ.get("KLONDIKE_ORCA") or "orca")


def bus_launcher():
    return shutil.which("at-spi-bus-launcher", path="/usr/libexec:/usr/lib/at-spi2-core:/usr/lib")


def missing(*programs):
    return [program for program in programs if not shutil.which(program)]


def _missing_modules(*names):
    def is_absent(name):
        probe = f"import importlib.util, sys; sys.exit(not importlib.util.find_spec({name!r}))"
        return subprocess.run([SYSTEM_PYTHON, "-I", "-c", probe], check=False).returncode

    return list(names if missing(SYSTEM_PYTHON) else filter(is_absent, names))


@functools.cache
def missing_for_desktop():
    absent = missing("Xvfb", "openbox", "xdotool", "dbus-daemon", "dbus-send", SYSTEM_PYTHON)
    if not bus_launcher():
        absent.append("at-spi-bus-launcher")
    return absent + _missing_modules("pyatspi")


def missing_for_orca():
    return missing_for_desktop() + missing(orca_command()[0], "pgrep")


@functools.cache
def missing_for_braille():
    return missing("brltty") + _missing_modules("brlapi", "louis")


def missing_for_real_voice():
    absent = missing("speech-dispatcher", "spd-say", "pulseaudio", "parec")
    return (
        absent if shutil.which("sd_espeak-ng", path=_SPEECH_MODULES) else [*absent, "sd_espeak-ng"]
    )
