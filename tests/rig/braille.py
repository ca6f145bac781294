"""A braille display: Orca writes to the real brltty, whose virtual driver reports the cells."""

import contextlib
import os
import re
import socket
import threading
import time
from typing import NamedTuple

from tests.rig.processes import RigError

KEYS = {"pan:right": "FWinRt", "pan:left": "FWinLt", "line:up": "LnUp", "line:down": "LnDn"}
_BRLAPI_FIRST_PORT = 4101  # A BrlAPI address gives an offset from this, not a port.


class Shown(NamedTuple):
    """One state of the display."""

    seconds: float  # Since the step began.
    cells: str  # Without the blank cells at the end.


def _unescape(quoted):
    raw = re.sub(rb"\\X(..)|\\(.)", lambda found: found[2] or bytes([int(found[1], 16)]), quoted)
    return raw.decode(errors="replace")


class BrailleDisplay:
    """Starts brltty with no screen, speech or device, and with BrlAPI on loopback behind a key."""

    def __init__(self, processes, sockets, width):
        self.history = []  # Each state, after the time at which it came.
        with socket.create_server(("127.0.0.1", 0)) as probe:
            host = f"127.0.0.1:{probe.getsockname()[1] - _BRLAPI_FIRST_PORT}"
        key, device = sockets / "brlapi.key", sockets / "display"
        key.write_text(os.urandom(16).hex())
        processes.env |= {"BRLAPI_HOST": host, "BRLAPI_AUTH": f"keyfile:{key}"}
        # Long options only: brltty 6.7 reads some short ones differently, and then falls back
        # to its real drivers.
        command = ["brltty", "--no-daemon", "--standard-error", "--quiet", "--stay-privileged"]
        command += [f"--configuration-file={os.devnull}", "--text-table=en-nabcc"]
        command += ["--screen-driver=no", "--speech-driver=no", "--braille-driver=vr"]
        command += [f"--braille-device=client:{device}"]
        command += [f"--updatable-directory={sockets}", f"--writable-directory={sockets}"]
        command += [f"--api-parameters=host={host},auth=keyfile:{key}"]
        with socket.create_server(str(device), family=socket.AF_UNIX) as server:
            server.settimeout(processes.timeout)
            processes.spawn("brltty", command)
            try:
                self._driver = server.accept()[0]
            except TimeoutError:
                raise RigError(f"brltty did not start\n{processes.log('brltty')}") from None
        self.press(f"cells {width}")
        threading.Thread(target=self._follow, daemon=True).start()
        # Orca asks for the display's size once, so brltty must know it by then.
        processes.wait_for("brltty", "the first braille", lambda: self.history)

    @property
    def last_activity(self):
        return self.history[-1][0]

    @property
    def cells(self):
        return self.history[-1][1]

    def since(self, moment):
        return [Shown(at - moment, cells) for at, cells in self.history[:] if at >= moment]

    def press(self, key):
        self._driver.sendall(f"{key}\n".encode())

    def close(self):
        self._driver.close()

    def _follow(self):
        with contextlib.suppress(OSError), self._driver.makefile("rb") as lines:
            for line in lines:
                if found := re.fullmatch(rb'Visual "(.*)"\s*', line):
                    self.history.append((time.monotonic(), _unescape(found[1]).rstrip()))
