"""Bring up what a desktop consists of: environment, display, buses and Orca."""

import json
import os
import re
import select
import shlex
import tempfile
from pathlib import Path

from tests.rig import tools
from tests.rig.processes import RigError

_DISPLAYS = range(171, 271)

# The bus has no service folders, so it starts no program that the rig would not end.
_BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={}</listen>
<policy context="default"><allow send_destination="*" eavesdrop="true"/>
<allow eavesdrop="true"/><allow own="*"/></policy></busconfig>"""

_ORCA_GSETTINGS = """[org/gnome/desktop/a11y/applications]
screen-reader-enabled=true
[org/gnome/orca/default/typing-echo]
key-echo={key_echo}
[org/gnome/orca/default/braille]
enabled={braille}
[org/gnome/orca/default/sound]
enabled=false
"""

_OUTER_DESKTOP = re.compile(
    r"(XDG|DBUS|AT_SPI|WAYLAND|SPEECHD|PULSE|PIPEWIRE|BRLAPI|BRLTTY|GTK|GDK|LC)_|"
    r"(DISPLAY|XAUTHORITY|SESSION_MANAGER|NO_AT_BRIDGE|LANGUAGE)$|"
    r"QT_(QPA|ACCESSIBILITY|LINUX_ACCESSIBILITY)"
)


def private_environment(home, sockets, lang):
    return {
        **{name: value for name, value in os.environ.items() if not _OUTER_DESKTOP.match(name)},
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(sockets),
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={sockets}/bus",
        "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={sockets}/none",
        "PULSE_SERVER": f"unix:{sockets}/none",
        "SPEECHD_ADDRESS": f"unix_socket:{sockets}/speech",
        "GSETTINGS_BACKEND": "memory",
        "LANG": lang,
    }


def provide_locale(processes, folder, lang):
    """Compile a locale such as `de_DE.UTF-8` privately, since few machines have them all."""
    name = lang.partition(".")[0]
    if name in ("C", "POSIX"):
        return
    folder.mkdir(exist_ok=True)
    done = processes.run("localedef", "-i", name, "-f", "UTF-8", folder / lang)
    if done.returncode > 1:  # 1 stands for warnings
        raise RigError(f"cannot make the locale {lang}; install locales\n{done.stderr}")
    processes.env["LOCPATH"] = str(folder)


def start_display(processes, sockets, screen):
    for number in _DISPLAYS:  # X11 fixes this folder on every system, whatever TMPDIR says.
        if not Path(f"/tmp/.X11-unix/X{number}").exists() and _serve(processes, number, screen):
            break
    else:
        raise RigError(f"Xvfb did not start\n{processes.log('xvfb')}")
    processes.env["DISPLAY"] = f":{number}"
    flag = sockets / "window-manager"
    processes.spawn("openbox", ["openbox", "--startup", shlex.join(["touch", str(flag)])])
    processes.wait_for("openbox", "the window manager", flag.exists)
    processes.run("xdotool", "mousemove", "0", "0")


def _serve(processes, number, screen):
    ready, tell = os.pipe()
    options = ["-displayfd", tell, "-nolisten", "tcp", "-noreset", "-screen", "0", f"{screen}x24"]
    processes.spawn("xvfb", ["Xvfb", f":{number}", *options], pass_fds=[tell])
    os.close(tell)
    with os.fdopen(ready) as pipe:
        if select.select([pipe], [], [], processes.timeout)[0] and pipe.readline():
            return True
    processes.end("xvfb")
    return False


def start_compositor(processes, sockets):
    """Start Weston; return the variables that make a program its client, with no X display.

    Its headless back end has no keyboard, so it draws into the X display and gets keys from there.
    """
    options = ["--backend=x11-backend.so", "--use-pixman", "--fullscreen", "--idle-time=0"]
    options += ["--shell=kiosk-shell.so", "--no-config", "--socket=wayland-1"]
    processes.spawn("weston", ["weston", *options])
    processes.wait_for("weston", "the compositor", (sockets / "wayland-1").exists)
    return {"WAYLAND_DISPLAY": "wayland-1", "XDG_SESSION_TYPE": "wayland", "DISPLAY": ""}


def start_buses(processes, sockets, screen_reader):
    config = sockets / "bus.conf"
    config.write_text(_BUS_CONFIG.format(sockets / "bus"))
    processes.spawn("dbus", ["dbus-daemon", "--nofork", f"--config-file={config}"])
    processes.wait_for("dbus", "the session bus", (sockets / "bus").exists)
    processes.spawn("at-spi", [tools.bus_launcher(), "--launch-immediately"])
    ask = "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
    processes.wait_for(
        "at-spi",
        "the accessibility bus",
        lambda: "unix:" in processes.run(*ask.split(), "org.a11y.Bus.GetAddress").stdout,
    )
    # The launcher's flags for these are gone in at-spi2-core 2.62, and so is the second property.
    for name, value in ("IsEnabled", True), ("ScreenReaderEnabled", screen_reader):
        setting = ["string:org.a11y.Status", f"string:{name}", f"variant:boolean:{value}".lower()]
        processes.run(*ask.split(), "org.freedesktop.DBus.Properties.Set", *setting)


def wait_for_turn_with_orca():
    """Orca allows one instance per user, so desktops queue. Returns the lock to close."""
    import fcntl  # Windows has none, and imports this package for its marks.

    path = Path(tempfile.gettempdir()) / f"orca-rig-{os.getuid()}.lock"
    lock = os.open(path, os.O_CREAT | os.O_NOFOLLOW, 0o600)
    fcntl.flock(lock, fcntl.LOCK_EX)
    return lock


def start_orca(processes, home, key_echo, braille, session):
    if processes.run("pgrep", "-u", os.getuid(), "-x", "orca").stdout:
        raise RigError("another Orca is running as this user; Orca allows only one")
    general = {"enableKeyEcho": key_echo, "enableBraille": braille, "enableSound": False}
    settings = {
        "general": general,
        "profiles": {"default": {**general, "profile": ["Default", "default"]}},
        "pronunciations": {},
        "keybindings": {},
    }
    folder = home / ".local/share/orca"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "user-settings.conf").write_text(json.dumps(settings))
    # Newer Orcas, such as 51, read GSettings instead.
    keyfile = home / ".config/glib-2.0/settings/keyfile"
    keyfile.parent.mkdir(parents=True, exist_ok=True)
    keyfile.write_text(
        _ORCA_GSETTINGS.format(key_echo=json.dumps(key_echo), braille=json.dumps(braille))
    )
    # Orca 43 wants an X display under Wayland too.
    own = {"GSETTINGS_BACKEND": "keyfile", "DISPLAY": processes.env["DISPLAY"]}
    processes.spawn("orca", tools.orca_command(), session | own)
