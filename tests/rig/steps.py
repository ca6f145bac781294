"""What the Linux desktop and the Wine desktop share: act on a program, wait, and listen."""

import contextlib
import re
import time
from pathlib import Path

from tests.rig.processes import RigError, any_busy

_SAMPLE = 0.005  # Seconds between looks at the processes.
_PATIENCE = 5  # Seconds of silence that end a step even though something keeps running.


def _joined(said):
    return " | ".join(map(str, said))


class SteppedDesktop:
    """A private X display on which one program is worked step by step, in a `with` block.

    A step ends once every process has been seen asleep for `quiet` seconds in all since the
    last speech, so a loaded machine makes it longer, not wrong. Speech that a timer brings
    later needs `expect`; otherwise it is returned by the next step.

    A subclass's `_set_up` provides `processes`, `_speech` and `_accessibility`.
    """

    def __init__(self, folder, screen, quiet, timeout):
        self.folder = Path(folder).resolve()
        self.home = self.folder / "home"
        self.screen, self.quiet, self.timeout = screen, quiet, timeout
        self.program = None
        self.transcript = []  # Each step with what was said, in order.
        self._step_began = time.monotonic()

    def __enter__(self):
        for folder in (self.home, self.folder / "logs"):
            folder.mkdir(parents=True, exist_ok=True)
        with contextlib.ExitStack() as cleanup:
            self._set_up(cleanup)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_error):
        self._cleanup.close()

    def do(self, step):
        """Carry out one step (`python -m tests.rig --help` lists them); return the speech."""
        if self.program:
            self.processes.check_alive("program")
        self._step_began = time.monotonic()
        self._perform(step)
        self._settle()
        return self._record(step)

    def expect(self, pattern):
        """Wait until the last step's speech matches; return all of that speech."""
        return self.listen_for(repr(pattern), lambda said: re.search(pattern, _joined(said)))

    def listen_for(self, what, is_complete):
        """Wait until `is_complete` accepts the last step's speech; return all of that speech."""
        step, earlier = self.transcript[-1]

        def heard():
            return earlier + self._speech.peek()

        try:
            self.processes.wait_for("program", what, lambda: is_complete(heard()))
        except RigError as error:
            raise RigError(f"after {step!r}, heard {_joined(heard())!r}: {error}") from None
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

    def details(self):
        """Lines about the last step, beyond its speech, for the command line to print."""
        return []

    def _last_activity(self):
        return self._speech.last_activity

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
            if self._last_activity() > since:
                since, asleep = self._last_activity(), 0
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
            if done.returncode or done.stderr:  # xdotool only warns of an unknown key.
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
        return [x + width // 2, y + min(height // 2, 10)]  # Only a covered card's top shows.

    def _drag(self, start, end):
        self.run("xdotool", "mousemove", *start, "mousedown", 1)
        for tenth in range(1, 11):
            point = [a + (b - a) * tenth // 10 for a, b in zip(start, end, strict=True)]
            self.run("xdotool", "mousemove", *point, "sleep", 0.02)
            if tenth in (5, 10):  # Let the drag begin, and let the target accept it.
                self._settle()
        self.run("xdotool", "mouseup", 1)
