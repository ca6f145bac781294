"""Run by the system's Python: answers one JSON request a line about the AT-SPI tree."""

import json
import re
import sys

import pyatspi
from gi.repository import GLib


def walk(node, depth=0):
    states = sorted(pyatspi.stateToString(state) for state in node.getState().getStates())
    if depth == 0 or "showing" in states:
        yield node, depth, states
        for child in filter(None, node):
            yield from walk(child, depth + 1)


def showing():
    for application in pyatspi.Registry.getDesktop(0):
        if application and application.name != "orca":
            yield from walk(application)


def actions(node):
    try:
        action = node.queryAction()
    except NotImplementedError:
        return []
    return [action.getName(index) for index in range(action.nActions)]


def rect(node):
    try:
        return list(node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS))
    except NotImplementedError:
        return [0, 0, 0, 0]


def describe(node, depth, states):
    box = rect(node) if depth else [0, 0, 0, 0]
    return [node.getRoleName(), node.name, node.description, box, states, actions(node), depth]


def answer(verb, pattern):
    if verb == "tree":
        return [describe(*found) for found in showing()]
    for node, depth, states in showing():
        if depth and re.search(pattern, node.name):
            if verb == "do" and not (actions(node) and node.queryAction().doAction(0)):
                raise LookupError(f"{node.name!r} has no action")
            if verb == "focus" and not node.queryComponent().grabFocus():
                raise LookupError(f"{node.name!r} refused the focus")
            return describe(node, depth, states) if verb == "find" else None
    raise LookupError(f"no accessible name matches {pattern!r}")


def main():
    for line in sys.stdin:
        # Take in the signals that came meanwhile, so that dead objects are forgotten.
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            reply = {"result": answer(*json.loads(line))}
        except (LookupError, re.error, GLib.Error) as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
