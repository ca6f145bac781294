"""The programs that the rig drives, and which of them are missing here."""

import functools
import os
import shlex
import shutil
import subprocess

SYSTEM_PYTHON = "/usr/bin/python3"  # This interpreter has pyatspi.


def orca_command():
    """The Orca to run. `KLONDIKE_ORCA` names another one, with any arguments."""
    return shlex.split(os.environ.get("KLONDIKE_ORCA") or "orca")


def bus_launcher():
    return shutil.which("at-spi-bus-launcher", path="/usr/libexec:/usr/lib/at-spi2-core:/usr/lib")


def missing(*programs):
    return [program for program in programs if not shutil.which(program)]


@functools.cache
def missing_for_desktop():
    absent = missing("Xvfb", "openbox", "xdotool", "dbus-daemon", "dbus-send", SYSTEM_PYTHON)
    if not bus_launcher():
        absent.append("at-spi-bus-launcher")
    if SYSTEM_PYTHON not in absent:
        probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pyatspi'))"
        if subprocess.run([SYSTEM_PYTHON, "-I", "-c", probe], check=False).returncode:
            absent.append("pyatspi")
    return absent


def missing_for_orca():
    return missing_for_desktop() + missing(orca_command()[0], "pgrep")
