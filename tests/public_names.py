"""Describes a package's public names. `python -m tests.public_names` prints those of the engine."""

import dataclasses
import inspect
import json
from enum import Enum

from klondike_qt import engine


def parameters(function):
    """Each as its name, its kind, and its default or None."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def describe(name, value):
    """Yields a dotted name with its parameters if it can be called, and else with its value."""
    if not callable(value):
        yield name, "attribute" if hasattr(value, "__get__") else repr(value)
    elif not isinstance(value, type):
        yield name, parameters(value)
    else:
        is_record = dataclasses.is_dataclass(value) or issubclass(value, tuple)
        if is_record or issubclass(value, Exception):
            yield name, parameters(value)
        for member, inner in vars(value).items():
            if isinstance(inner, Enum):
                yield f"{name}.{member}", inner.value if isinstance(inner, int) else "member"
            elif not member.startswith("_"):
                yield from describe(f"{name}.{member}", getattr(value, member))


def public_names():
    return dict(pair for name in engine.__all__ for pair in describe(name, getattr(engine, name)))


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in public_names().items())
    print("{\n" + ",\n".join(lines) + "\n}")
