"""The desktop as a test sees it: start a program, act on it, hear what is said."""

import contextlib
import os
import re
import tempfile
import time
from pathlib import Path

from tests.rig import services, tools
from tests.rig.accessibility import Accessibility
from tests.rig.processes import Processes, RigError, any_busy
from tests.rig.speech import SpeechRecorder

_SAMPLE = 0.005  # seconds between looks at the processes
_PATIENCE = 5  # seconds of silence that end a step even though something keeps running


class Desktop:
    """A private display, buses, speech socket and home folder, for use in a `with` block.

    A step ends once every process has been seen asleep for `quiet` seconds in all since the
    last speech, so a loaded machine makes it longer, not wrong. Speech that a timer brings
    later needs `expect`; otherwise it is returned by the next step.
    """

    def __init__(
        self,
        folder,
        orca=True,
        screen="1280x900",
        lang="C.UTF-8",
        quiet=0.12,
        timeout=30,
        key_echo=False,
    ):
        self.folder = Path(folder).resolve()
        self.home = self.folder / "home"
        self.orca, self.screen, self.lang = orca, screen, lang
        self.quiet, self.timeout, self.key_echo = quiet, timeout, key_echo
        self.program = None
        self.transcript = []  # (step, utterances), in order

    def __enter__(self):
        absent = tools.missing_for_orca() if self.orca else tools.missing_for_desktop()
        if absent:
            raise RigError(f"not installed: {', '.join(absent)}")
        with contextlib.ExitStack() as cleanup:
            self._set_up(cleanup)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_error):
        self._cleanup.close()

    def _set_up(self, cleanup):
        if self.orca:
            cleanup.callback(os.close, services.wait_for_turn_with_orca())
        # A socket's path holds 107 bytes, which a test's own folder can exceed.
        scratch = tempfile.TemporaryDirectory(prefix="rig-", ignore_cleanup_errors=True)
        sockets = Path(cleanup.enter_context(scratch))
        for folder in (self.home, self.folder / "logs"):
            folder.mkdir(parents=True, exist_ok=True)
        self.env = services.private_environment(self.home, sockets, self.lang)
        self._speech = SpeechRecorder(sockets / "speech")
        self.speech_commands = self._speech.commands
        cleanup.callback(self._speech.close)
        self.processes = Processes(self.env, self.folder / "logs", self.timeout)
        cleanup.callback(self.processes.end_all)
        self._accessibility = Accessibility(self.processes)
        services.provide_locale(self.processes, self.folder / "locales", self.lang)
        services.start_display(self.processes, sockets, self.screen)
        services.start_buses(self.processes, sockets, screen_reader=self.orca)
        if self.orca:
            self.start_orca()

    def start_orca(self):
        """Start Orca. With `orca=False` this stages a reader that starts after the program."""
        if not self.orca:
            self._cleanup.callback(os.close, services.wait_for_turn_with_orca())
            self._cleanup.callback(self.processes.end_all)  # before the lock goes
            self.orca = True
        self._speech.take()
        services.start_orca(self.processes, self.home, self.key_echo)
        self.processes.wait_for("orca", "Orca's greeting", self._speech.peek)
        self._settle(0.4)
        return self._speech.take()

    def start(self, command, env=None, cwd=None):
        """Start the program, in place of any earlier one; return what is said as it opens."""
        if self.program:
            self.processes.end("program")
            self._settle()
            self._speech.take()
        self.program = self.processes.spawn("program", command, env, cwd=cwd)
        self.processes.wait_for(
            "program",
            "the program's window",
            lambda: self.processes.run("xdotool", "getactivewindow").stdout,
        )
        self._settle(0.5)
        return self._record("(start)")

    def do(self, step):
        """Carry out one step (`python -m tests.rig --help` lists them); return the speech."""
        if self.program:
            self.processes.check_alive("program")
        self._perform(step)
        self._settle()
        return self._record(step)

    def expect(self, pattern):
        """Wait until the last step's speech matches; return all of that speech."""
        step, earlier = self.transcript[-1]

        def heard():
            return " | ".join(earlier + self._speech.peek())

        try:
            self.processes.wait_for("program", repr(pattern), lambda: re.search(pattern, heard()))
        except RigError as error:
            raise RigError(f"after {step!r}, heard {heard()!r}: {error}") from None
        self._settle()
        self.transcript[-1] = step, earlier + self._speech.take()
        return self.transcript[-1][1]

    def tree(self):
        """Every accessible object that is showing, in reading order."""
        return self._accessibility.tree()

    def find(self, pattern):
        """The first showing object whose name matches."""
        return self._accessibility.find(pattern)

    def run(self, *command):
        """Run a command on this desktop and return its output."""
        done = self.processes.run(*command)
        if done.returncode:
            raise RigError(f"{command[0]} exited with status {done.returncode}\n{done.stderr}")
        return done.stdout

    def log(self, name="program"):
        """What the program has written to its standard output and error."""
        return self.processes.log(name)

    def _record(self, step):
        said = self._speech.take()
        self.transcript.append((step, said))
        if self.program and self.program.poll():
            self.processes.check_alive("program")
        return said

    def _settle(self, quiet=0):
        threads = self.processes.threads()
        started = since = time.monotonic()
        asleep = 0
        while asleep < max(quiet, self.quiet) and time.monotonic() - since < _PATIENCE:
            time.sleep(_SAMPLE)
            if self._speech.last_activity > since:
                since, asleep = self._speech.last_activity, 0
            if not any_busy(threads):
                asleep += _SAMPLE
            if time.monotonic() - started > self.timeout:
                raise RigError(f"the speech never ends: {self._speech.peek()[-5:]}")
        if "orca" in self.processes.running:
            self.processes.check_alive("orca")

    def _perform(self, step):
        verb, colon, argument = step.partition(":")
        if not colon:
            done = self.processes.run("xdotool", "key", "--", step)
            if done.returncode or done.stderr:  # an unknown key name is only a warning
                raise RigError(f"cannot press {step!r}")
        elif verb == "type":
            self.run("xdotool", "type", "--", argument)
        elif verb in ("click", "dclick"):
            clicks = ["--repeat", 2 if verb == "dclick" else 1, "--delay", 40]
            self.run("xdotool", "mousemove", *self._point(argument), "click", *clicks, 1)
        elif verb == "drag" and argument.count(">") == 1:
            self._drag(*map(self._point, argument.split(">")))
        elif verb in ("do", "focus"):
            self._accessibility.ask(verb, argument)
        elif verb == "shot":
            self.run("import", "-window", "root", argument)
        elif verb == "sleep":
            time.sleep(float(argument))
        else:
            raise RigError(f"unknown step {step!r}")

    def _point(self, where):
        if re.fullmatch(r"\d+,\d+", where):
            return [int(number) for number in where.split(",")]
        x, y, width, height = self.find(where).rect
        return [x + width // 2, y + min(height // 2, 10)]  # near the top: cards overlap

    def _drag(self, start, end):
        self.run("xdotool", "mousemove", *start, "mousedown", 1)
        for tenth in range(1, 11):
            point = [a + (b - a) * tenth // 10 for a, b in zip(start, end, strict=True)]
            self.run("xdotool", "mousemove", *point, "sleep", 0.02)
            if tenth in (5, 10):  # let the drag begin, and let the target accept it
                self._settle()
        self.run("xdotool", "mouseup", 1)
