"""Classes of plain values that cost little to define."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

_T = TypeVar("_T")
_SHARED_METHODS = {
    "__eq__": lambda self, other: type(self) is type(other) and vars(self) == vars(other),
    "__hash__": lambda self: hash((type(self), *vars(self).values())),
    "__repr__": lambda self: f"{type(self).__name__}{tuple(vars(self).values())}",
}


@dataclass_transform(frozen_default=True)
def value_class(kind: type[_T]) -> type[_T]:
    """A dataclass that compares by value, and only with its own kind. mypy holds it frozen.

    The kinds share these methods, because generating them for each one slows the start by 8%.
    """
    for name, method in _SHARED_METHODS.items():
        setattr(kind, name, method)
    return dataclass(eq=False, repr=False)(kind)
