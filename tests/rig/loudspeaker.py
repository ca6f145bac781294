"""The real Speech Dispatcher and eSpeak NG, playing into a private sink that is listened to."""

import array
import contextlib
import subprocess
import threading
import time
from typing import NamedTuple

_RATE = 16_000
_CHUNK_BYTES = 2 * _RATE // 100  # A hundredth of a second.
_AUDIBLE = 100  # Of 32,767.
PAUSE = 0.6  # Seconds. eSpeak's pauses within and between sentences are shorter.

_SPEECHD_CONFIG = """AudioOutputMethod "pulse"
DefaultVolume 100
SymbolsPreproc "char"
SymbolsPreprocFile "symbols.dic"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


class Sound(NamedTuple):
    """A stretch of sound with no long pause in it, in seconds since the step began."""

    start: float  # Negative if it began in an earlier step.
    end: float  # So far, if it is still going.


class Loudspeaker:
    """Notes when there is sound. The speech service listens at `address`."""

    def __init__(self, processes, sockets):
        self.address = sockets / "speechd"
        self._stretches = []
        self._heard_until = 0
        self._start_sink(processes, sockets / "pulse-socket")
        self.start_speech_service(processes)

    def since(self, moment):
        return [
            Sound(start - moment, end - moment)
            for start, end in self._stretches[:]
            if end >= moment
        ]

    def is_silent_since(self, moment):
        """Whether more than a pause has gone by, since then and since the last sound."""
        return self._heard_until > max([moment, *(end for _, end in self._stretches[-1:])]) + PAUSE

    def _start_sink(self, processes, socket):
        processes.env["PULSE_SERVER"] = f"unix:{socket}"
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["--realtime=no", "--high-priority=no", "--disable-shm=yes"]
        # Without `norewinds` an idle sink sleeps for two seconds, and holds up the first sound.
        command += ["--load=module-null-sink sink_name=rig norewinds=1"]
        command += [f"--load=module-native-protocol-unix socket={socket}"]
        processes.spawn("pulseaudio", command)
        processes.wait_for("pulseaudio", "the sound server", socket.exists)
        command = ["parec", "--device=rig.monitor", "--latency-msec=10", "--format=s16ne"]
        command += [f"--rate={_RATE}", "--channels=1"]
        monitor = processes.spawn("parec", command, stdout=subprocess.PIPE)
        threading.Thread(target=self._listen, args=[monitor.stdout], daemon=True).start()
        processes.wait_for("parec", "the sink's monitor", lambda: self._heard_until)

    def start_speech_service(self, processes):
        self.address.unlink(missing_ok=True)
        folder = self.address.with_name("speechd-files")
        folder.mkdir(exist_ok=True)
        (folder / "speechd.conf").write_text(_SPEECHD_CONFIG)
        command = ["speech-dispatcher", "--run-single", "--timeout=0", f"--config-dir={folder}"]
        command += ["--communication-method=unix_socket", f"--socket-path={self.address}"]
        command += [f"--pid-file={folder}/pid", f"--log-dir={processes.logs}"]
        processes.spawn("speechd", command)
        ask = ["env", f"SPEECHD_ADDRESS=unix_socket:{self.address}", "spd-say"]
        processes.wait_for("speechd", "the speech service", self.address.exists)
        processes.wait_for(
            "speechd",
            "eSpeak NG",
            lambda: "espeak-ng" in processes.run(*ask, "--list-output-modules").stdout,
        )

    def _listen(self, monitor):
        with contextlib.suppress(OSError, ValueError):  # The pipe is closed at the end.
            while chunk := monitor.read(_CHUNK_BYTES):
                now = time.monotonic()
                if max(map(abs, array.array("h", chunk))) > _AUDIBLE:
                    if self._stretches and now - self._stretches[-1][1] < PAUSE:
                        self._stretches[-1] = self._stretches[-1][0], now
                    else:
                        self._stretches.append((now, now))
                self._heard_until = now
