"""The Linux side of uia_recorder.c: the events that it records, and questions about the tree."""

import json
import re
import time
from enum import StrEnum
from typing import NamedTuple

from tests.rig import Node, RigError

_FIRST_CONTROL_TYPE = 50000
_CONTROL_TYPES = (
    "button,calendar,check box,combo box,edit,hyperlink,image,list item,list,menu,menu bar,"
    "menu item,progress bar,radio button,scroll bar,slider,spinner,status bar,tab,tab item,text,"
    "tool bar,tool tip,tree,tree item,custom,group,thumb,data grid,data item,document,"
    "split button,window,pane,header,header item,table,title bar,separator"
)
_ROLES = dict(enumerate(_CONTROL_TYPES.split(","), _FIRST_CONTROL_TYPE))
_STATES = ("focused", "focusable", "enabled", "offscreen", "unselected")


class Kind(StrEnum):
    """What happened. The first two are the reader's own look at a window that came forward."""

    WINDOW = "window"
    FOUND_FOCUS = "found focus"
    FOCUS = "focus"
    NOTIFICATION = "notification"
    PROPERTY = "property"
    OTHER = "event"


class Event(NamedTuple):
    """One UI Automation event, with the element that raised it."""

    kind: Kind
    name: str
    role: str
    description: str
    message: str  # A notification's text, or a property's new value.
    detail: int  # The id of the event or property, or a notification's processing hint.
    ms: int

    @property
    def words(self):
        """What a reader has to say about it; nothing for a change that readers may pass over."""
        if self.kind in (Kind.PROPERTY, Kind.OTHER):
            return ""
        return self.message or f"{self.name} {self.description}".strip()

    def __str__(self):
        if self.kind is Kind.NOTIFICATION:
            return f"notification: {self.message} [processing {self.detail}, at {self.ms} ms]"
        label = self.kind if self.words or not self.detail else f"{self.kind} {self.detail}"
        return f"{label}: {self.name} [{self.role}] {self.description}".rstrip()


def _role(fields):
    return _ROLES.get(fields["type"], str(fields["type"]))


def _event(line):
    fields = json.loads(line)
    fields |= {"kind": Kind(fields["kind"]), "role": _role(fields)}
    return Event(*(fields[name] for name in Event._fields))


def _node(line):
    fields = json.loads(line)
    states = frozenset(state for state in _STATES if fields[state])
    actions = ["Invoke"] if fields["invoke"] else []
    name, description, rect = fields["name"], fields["description"], tuple(fields["rect"])
    return Node(_role(fields), name, description, rect, states, actions, fields["depth"])


class EventRecord:
    """The events so far. It offers what the Linux desktop's speech recorder does."""

    def __init__(self, folder):
        self._path = folder / "events"
        self._path.touch()
        self._taken = self._size = 0
        self._grew_at = time.monotonic()

    @property
    def last_activity(self):
        if (size := self._path.stat().st_size) != self._size:
            self._size, self._grew_at = size, time.monotonic()
        return self._grew_at

    def _new_lines(self):
        with self._path.open("rb") as file:
            file.seek(self._taken)
            return [line for line in file if line.endswith(b"\n")]

    def peek(self):
        return [_event(line) for line in self._new_lines()]

    def take(self):
        """The events since the last call."""
        lines = self._new_lines()
        self._taken += sum(map(len, lines))
        return [_event(line) for line in lines]


class Automation:
    """Reads and works the UI Automation tree of the window in front."""

    def __init__(self, folder, processes):
        self._folder, self._processes = folder, processes

    def tree(self):
        return self._request("tree")

    def find(self, pattern):
        for node in (tree := self.tree()):
            if node.depth and re.search(pattern, node.name):
                return node
        raise RigError(f"no name matches {pattern!r} among {[node.name for node in tree]}")

    def at(self, x, y):
        return next(iter(self._request(f"point {x} {y}")), None)

    def ask(self, verb, pattern):
        """Invoke ("do") or focus the first element whose name matches."""
        node = self.find(pattern)
        if verb == "do" and not node.actions:
            raise RigError(f"{node.name!r} cannot be invoked")
        if not self._request(f"{'invoke' if verb == 'do' else verb} {node.name}"):
            raise RigError(f"{node.name!r} has gone")

    def _request(self, text):
        draft, reply = self._folder / "request-draft", self._folder / "reply"
        reply.unlink(missing_ok=True)
        draft.write_text(text, encoding="utf-16-le")
        draft.replace(self._folder / "request")
        self._processes.wait_for("program", f"an answer to {text!r}", reply.exists)
        return [_node(line) for line in reply.read_text().splitlines()]
