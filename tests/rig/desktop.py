"""The Linux desktop as a test sees it: start a program, act on it, hear what is said."""

import os
import re
import tempfile
import time
from pathlib import Path

from tests.rig import services, tools
from tests.rig.accessibility import Accessibility
from tests.rig.braille import KEYS, BrailleDisplay
from tests.rig.loudspeaker import Loudspeaker
from tests.rig.processes import Processes, RigError
from tests.rig.speech import SpeechRecorder
from tests.rig.steps import SteppedDesktop

_MOST_PANS = 40


class Desktop(SteppedDesktop):
    """A private display, buses, speech socket and home folder, with or without Orca.

    `braille` is the width of a braille display for Orca. With `real_voice`, what is said is
    also played, by the real Speech Dispatcher and eSpeak NG.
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
        wayland=False,
        braille=0,
        real_voice=False,
    ):
        super().__init__(folder, screen, quiet, timeout)
        self.orca, self.lang, self.key_echo = orca, lang, key_echo
        self.wayland, self.braille, self.real_voice = wayland, braille, real_voice

    @property
    def cells(self):
        """What the braille display shows now, without the blank cells at its end."""
        return self._display.cells

    @property
    def shown(self):
        """Every state that the braille display has taken since the last step began."""
        return self._display.since(self._step_began)

    @property
    def sounds(self):
        """The stretches of sound since the last step began. A step does not wait for them."""
        return self._loudspeaker.since(self._step_began)

    def wait_for_sound(self):
        self.processes.wait_for("speechd", "a sound", lambda: self.sounds)
        return self.sounds

    def wait_for_silence(self):
        now = time.monotonic()
        self.processes.wait_for(
            "speechd", "silence", lambda: self._loudspeaker.is_silent_since(now)
        )
        return self.sounds

    def restart_speech_service(self):
        self.processes.end("speechd")
        self._loudspeaker.start_speech_service(self.processes)

    def details(self):
        lines = []
        if self.braille:
            lines += [f"{at:6.2f} |{cells:{self.braille}}|" for at, cells in self.shown]
            lines = lines or [f"  same |{self.cells:{self.braille}}|"]
        if self.real_voice:
            lines += [f"sound from {start:.2f} to {end:.2f} s" for start, end in self.sounds]
        return lines

    def _set_up(self, cleanup):
        absent = tools.missing_for_orca() if self.orca else tools.missing_for_desktop()
        absent = absent + (tools.missing_for_braille() if self.braille else [])
        absent = absent + (tools.missing_for_real_voice() if self.real_voice else [])
        if absent:
            raise RigError(f"not installed: {', '.join(absent)}")
        if self.orca:
            cleanup.callback(os.close, services.wait_for_turn_with_orca())
        # A socket's path holds 107 bytes, which a test's own folder can exceed.
        scratch = tempfile.TemporaryDirectory(prefix="rig-", ignore_cleanup_errors=True)
        sockets = Path(cleanup.enter_context(scratch))
        self.env = services.private_environment(self.home, sockets, self.lang)
        self._speech = SpeechRecorder(sockets / "speech")
        self.speech_commands = self._speech.commands
        cleanup.callback(self._speech.close)
        self.processes = Processes(self.env, self.folder / "logs", self.timeout)
        cleanup.callback(self.processes.end_all)
        self._accessibility = Accessibility(self.processes)
        services.provide_locale(self.processes, self.folder / "locales", self.lang)
        services.start_display(self.processes, sockets, self.screen)
        self._session = services.start_compositor(self.processes, sockets) if self.wayland else {}
        services.start_buses(self.processes, sockets, screen_reader=self.orca)
        if self.braille:
            self._display = BrailleDisplay(self.processes, sockets, self.braille)
            cleanup.callback(self._display.close)
        if self.real_voice:
            self._loudspeaker = Loudspeaker(self.processes, sockets)
            self._speech.real_service = self._loudspeaker.address
        if self.orca:
            self.start_orca()

    def start_orca(self):
        """Start Orca. With `orca=False` this stages a reader that starts after the program."""
        if not self.orca:
            self._cleanup.callback(os.close, services.wait_for_turn_with_orca())
            self._cleanup.callback(self.processes.end_all)  # Orca must end before the lock goes.
            self.orca = True
        self._speech.take()
        services.start_orca(
            self.processes, self.home, self.key_echo, bool(self.braille), self._session
        )
        self.processes.wait_for("orca", "Orca's greeting", self._speech.peek)
        self._settle(0.4)
        return self._speech.take()

    def start(self, command, env=None, cwd=None):
        """Start the program, in place of any earlier one; return what is said as it opens."""
        if self.program:
            self.processes.end("program")
            self._settle()
            self._speech.take()
        env = self._session | (env or {})
        self._step_began = time.monotonic()
        self.program = self.processes.spawn("program", command, env, cwd=cwd)
        self.processes.wait_for("program", "the program's window", self._has_window)
        self._settle(0.5)
        return self._record("(start)")

    def _last_activity(self):
        return max(super()._last_activity(), self._display.last_activity if self.braille else 0)

    def _perform(self, step):
        if self.braille and (step in KEYS or re.fullmatch(r"route:\d+", step)):
            self._display.press(KEYS.get(step) or step.replace(":", " "))
        elif self.braille and step == "read":
            self._pan_to_the_end()
        elif self.real_voice and step == "listen":
            self.wait_for_silence()
        else:
            super()._perform(step)

    def _pan_to_the_end(self):
        for _ in range(_MOST_PANS):
            before = len(self.shown)
            self._display.press(KEYS["pan:right"])
            self._settle()
            if len(self.shown) == before:
                return

    def _has_window(self):
        if self.wayland:
            return any("active" in node.states for node in self.tree())
        return self.processes.run("xdotool", "getactivewindow").stdout
