"""Start, watch and end the processes of one desktop."""

import contextlib
import os
import signal
import subprocess
import time
from pathlib import Path


class RigError(AssertionError):
    """The desktop could not be set up, or a step could not be carried out."""


class Processes:
    """The running programs of one desktop, by name, each with a log of its output."""

    def __init__(self, env, logs, timeout):
        self.env, self.logs, self.timeout = env, logs, timeout
        self.running = {}

    def spawn(self, name, command, env=None, **options):
        """Start `command` in a process group of its own, with its output in a log."""
        with (self.logs / f"{name}.log").open("w") as log:
            defaults = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.running[name] = subprocess.Popen(
                [str(word) for word in command],
                env={**self.env, **(env or {})},
                start_new_session=True,
                **{**defaults, **options},
            )
        return self.running[name]

    def run(self, *command):
        return subprocess.run(
            [str(word) for word in command],
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=self.timeout,
            check=False,
        )

    def log(self, name):
        return (self.logs / f"{name}.log").read_text(encoding="utf-8", errors="replace")

    def check_alive(self, name):
        status = self.running[name].poll()
        if status is not None:
            raise RigError(f"{name} exited with status {status}\n{self.log(name)[-3000:]}")

    def wait_for(self, name, what, condition):
        """Wait until `condition()` holds, for as long as the process `name` lives."""
        deadline = time.monotonic() + self.timeout
        while not condition():
            self.check_alive(name)
            if time.monotonic() > deadline:
                raise RigError(f"timed out waiting for {what}\n{self.log(name)[-3000:]}")
            time.sleep(0.02)

    def threads(self):
        """The status files of every thread that takes part in answering an input.

        The program's children are left out: a busy solver holds nothing up.
        """
        pending = [(name, process.pid) for name, process in self.running.items()]
        found = []
        while pending:
            name, pid = pending.pop()
            with contextlib.suppress(OSError):
                for task in Path(f"/proc/{pid}/task").iterdir():
                    found.append(task / "stat")
                    if name != "program":
                        with contextlib.suppress(OSError):
                            children = (task / "children").read_text().split()
                            pending += [(name, child) for child in children]
        return found

    def end(self, name, gently=True):
        process = self.running.pop(name)
        if gently:
            with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, signal.SIGTERM)
                process.wait(3)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()

    def end_all(self):
        for name in reversed(list(self.running)):
            # Orca is slow to act on SIGTERM and has nothing to save.
            self.end(name, gently=name != "orca")


def any_busy(threads):
    """Whether one of `threads` is running, or waiting for a CPU or the disk."""
    for stat in threads:
        with contextlib.suppress(OSError, IndexError):
            if stat.read_bytes().rpartition(b") ")[2][0] in b"RD":
                return True
    return False
