"""Read and work the accessibility tree, through one long-lived AT-SPI client."""

import json
import select
import subprocess
from pathlib import Path
from typing import NamedTuple

from tests.rig.processes import RigError
from tests.rig.tools import SYSTEM_PYTHON

_NOTABLE_STATES = ("focusable", "focused", "selected", "checked", "pressed", "editable")


class Node(NamedTuple):
    """One object of the accessibility tree, as a screen reader finds it."""

    role: str
    name: str
    description: str
    rect: tuple[int, int, int, int]  # x, y, width, height on the screen
    states: frozenset[str]
    actions: list[str]
    depth: int

    def __str__(self):
        parts = [self.role, repr(self.name)]
        if self.description:
            parts.append(f"description={self.description!r}")
        parts.append("{},{} {}x{}".format(*self.rect))
        parts += [state for state in _NOTABLE_STATES if state in self.states]
        if self.actions:
            parts.append("actions=" + ",".join(self.actions))
        return "  " * self.depth + " ".join(parts)


def _node(role, name, description, rect, states, actions, depth):
    return Node(role, name, description, tuple(rect), frozenset(states), actions, depth)


class Accessibility:
    """Puts questions and actions to atspi_client.py, which it starts on first use."""

    def __init__(self, processes):
        self._processes = processes

    def tree(self):
        return [_node(*fields) for fields in self.ask("tree")]

    def find(self, pattern):
        return _node(*self.ask("find", pattern))

    def ask(self, verb, pattern=""):
        client = self._processes.running.get("atspi-client") or self._processes.spawn(
            "atspi-client",
            [SYSTEM_PYTHON, "-I", Path(__file__).with_name("atspi_client.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        print(json.dumps([verb, pattern]), file=client.stdin, flush=True)
        answered = select.select([client.stdout], [], [], self._processes.timeout)[0]
        line = client.stdout.readline() if answered else ""
        if not line:
            self._processes.end("atspi-client")
            raise RigError(f"AT-SPI gave no answer\n{self._processes.log('atspi-client')}")
        reply = json.loads(line)
        if "error" in reply:
            raise RigError(reply["error"])
        return reply["result"]
