"""The Linux desktop as a test sees it: start a program, act on it, hear what is said."""

import os
import tempfile
from pathlib import Path

from tests.rig import services, tools
from tests.rig.accessibility import Accessibility
from tests.rig.processes import Processes, RigError
from tests.rig.speech import SpeechRecorder
from tests.rig.steps import SteppedDesktop


class Desktop(SteppedDesktop):
    """A private display, buses, speech socket and home folder, with or without Orca."""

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
    ):
        super().__init__(folder, screen, quiet, timeout)
        self.orca, self.lang, self.key_echo = orca, lang, key_echo
        self.wayland = wayland

    def _set_up(self, cleanup):
        absent = tools.missing_for_orca() if self.orca else tools.missing_for_desktop()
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
        if self.orca:
            self.start_orca()

    def start_orca(self):
        """Start Orca. With `orca=False` this stages a reader that starts after the program."""
        if not self.orca:
            self._cleanup.callback(os.close, services.wait_for_turn_with_orca())
            self._cleanup.callback(self.processes.end_all)  # Orca must end before the lock goes.
            self.orca = True
        self._speech.take()
        services.start_orca(self.processes, self.home, self.key_echo, self._session)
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
        self.program = self.processes.spawn("program", command, env, cwd=cwd)
        self.processes.wait_for("program", "the program's window", self._has_window)
        self._settle(0.5)
        return self._record("(start)")

    def _has_window(self):
        if self.wayland:
            return any("active" in node.states for node in self.tree())
        return self.processes.run("xdotool", "getactivewindow").stdout
