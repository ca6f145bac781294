"""A private Windows on a private display, with a recorder in the place of a screen reader."""

import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from project import ROOT
from tests.rig import RigError, command_line, services, tools
from tests.rig.processes import Processes
from tests.rig.steps import SteppedDesktop
from tests.wine.record import Automation, EventRecord, Kind
from translations import linguist
from windows import solver, wine

_HERE = Path(__file__).parent
_STAND_INS = {
    "uiautomationcore": "uia_recorder.c",
    "mscms": "no_colour_profiles.c",
    "bcryptprimitives": "random_bytes.c",
}
# The flag that screen readers set, and that SPI_GETSCREENREADER reports.
_READER_FLAG = '\n[Control Panel\\\\Accessibility\\\\Blind Access]\n"On"="1"\n'


def missing():
    return wine.missing() + tools.missing("Xvfb", "openbox", "xdotool")


def prepare_checkout(compiled=True):
    """Bring the solver for Windows and the catalogues up to date."""
    if compiled:
        solver.compile_in_place()
    else:
        solver.remove_if_outdated()
    linguist.compile_all(ROOT / "i18n")


def _stand_ins():
    def build(folder):
        for name, source in _STAND_INS.items():
            wine.compile_library(folder / f"{name}.dll", _HERE / source, "-loleaut32", "-luuid")

    sources = [(_HERE / source).read_bytes() for source in _STAND_INS.values()]
    return wine.cached("stand-ins", sources, build)


def _add_fonts(windows):
    """Qt's offscreen platform looks only in Windows' font folder, which Wine leaves empty."""
    for pattern in ("DejaVu Sans", "DejaVu Sans:bold", ":charset=3042", ":charset=7b80"):
        font = Path(subprocess.check_output(["fc-match", "--format=%{file}", pattern], text=True))
        link = windows.prefix / "drive_c/windows/Fonts" / font.name
        if not link.exists():
            link.symlink_to(font)


class WineDesktop(SteppedDesktop):
    """Runs Windows programs. Each step returns the UI Automation events that it caused."""

    def __init__(self, folder, reader=True, screen="1280x900", quiet=0.15, timeout=120):
        super().__init__(folder, screen, quiet, timeout)
        self.reader = reader

    def _set_up(self, cleanup):
        if absent := missing():
            raise RigError(f"not installed: {', '.join(absent)}")
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="rig-")))
        self.env = services.private_environment(self.home, scratch, "C.UTF-8")
        self.processes = Processes(self.env, self.folder / "logs", self.timeout)
        cleanup.callback(self.processes.end_all)
        self.windows = cleanup.enter_context(wine.private_windows())
        self.windows.add_libraries(_stand_ins())
        _add_fonts(self.windows)
        self.python = self.windows.python()
        self.env |= self.windows.env | {"UIA_FOLDER": wine.windows_path(scratch)}
        self._listening = scratch / "listening"
        self._speech, self._accessibility = (
            EventRecord(scratch),
            Automation(scratch, self.processes),
        )
        if self.reader:
            self._listening.touch()
            with (self.windows.prefix / "user.reg").open("a") as registry:
                registry.write(_READER_FLAG)
        services.start_display(self.processes, scratch, self.screen)
        self.processes.spawn("wineserver", [self.windows.server, "--foreground", "--persistent"])
        self.processes.wait_for("wineserver", "Wine's server", self._server_answers)
        # Windows' background programs start now, so that they inherit no pipe of a later program.
        if self.processes.spawn("wineboot", [self.windows.loader, "wineboot"]).wait(self.timeout):
            raise RigError(f"Wine did not start\n{self.log('wineboot')}")

    def _server_answers(self):
        return self.processes.run(self.windows.server, "--kill=0").returncode == 0

    def command(self, arguments):
        """The arguments go to Windows Python, unless the first names a Windows program."""
        is_program = str(arguments[0]).endswith(".exe")
        return [*([self.windows.loader] if is_program else self.python), *map(str, arguments)]

    def spawn(self, name, arguments, env=None, cwd=None):
        """Start a Windows program, with its output in the log of that name."""
        # Under Wine 8, Python cannot start unless its standard streams are pipes.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = self.command(arguments)
        process = self.processes.spawn(name, command, env, cwd=cwd, bufsize=0, **pipes)
        output, process.stdout = process.stdout, None

        def relay():
            with output, (self.folder / f"logs/{name}.log").open("ab", buffering=0) as log:
                shutil.copyfileobj(output, log)

        threading.Thread(target=relay, daemon=True).start()
        return process

    def run_windows(self, *arguments, env=None, given=b""):
        """Run a Windows program to its end, and return its output."""
        done = subprocess.run(
            self.command(arguments),
            env=self.env | (env or {}),
            input=given,
            capture_output=True,
            timeout=self.timeout,
            check=False,
        )
        if done.returncode:
            output = (done.stdout + done.stderr).decode(errors="replace")
            raise RigError(f"{arguments[0]} exited with status {done.returncode}\n{output}")
        return done.stdout.decode(errors="replace")

    def start(self, arguments, env=None, cwd=None):
        """Start the program, in place of any earlier one; return the events as it opens."""
        if self.program:
            self.kill()
        self.program = self.spawn("program", arguments, env, cwd)
        return self.wait_for_window()

    def wait_for_window(self):
        def has_opened():
            if self.reader:
                return any(event.kind is Kind.WINDOW for event in self.peek())
            return self.processes.run("xdotool", "getactivewindow").stdout

        self.processes.wait_for("program", "the program's window", has_opened)
        self._settle(0.6)
        return self._record("(start)")

    def kill(self):
        """End the program at once, as the task manager would; return its last events."""
        self.processes.end("program", gently=False)
        self.program = None
        self._settle()
        return self._speech.take()

    def peek(self):
        """The events that no step has returned yet."""
        return self._speech.peek()

    def at(self, x, y):
        """The element that pointing at this place on the screen finds."""
        return self._accessibility.at(x, y)

    def _perform(self, step):
        if step == "reader":
            self.reader = True
            self._listening.touch()
            self._settle(1)
        elif step.startswith("point:"):
            print(self.at(*self._point(step.removeprefix("point:"))))
        else:
            super()._perform(step)


def run_to_end(arguments):
    """Run with no reader, show the output, and return the exit status."""
    command_line.clean_up_on_signals()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        WineDesktop(scratch, reader=False) as desk,
    ):
        return desk.windows.call(*desk.command(arguments), env=desk.env)
