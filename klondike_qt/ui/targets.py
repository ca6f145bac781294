"""How large a thing must be to be pressed. Once a finger or a pen is in use, that is 44 pixels."""

from PySide6.QtCore import QCoreApplication

FINGER = 44
LEAST_TARGET = "least_target"  # The application's property that holds it.


def least_target() -> int:
    """The side in pixels that the kit's controls and style sheets keep to. With a mouse it is 0."""
    application = QCoreApplication.instance()
    return int((application and application.property(LEAST_TARGET)) or 0)


def least_height(selector: str, edges: int) -> str:
    """A style sheet's rule. Its sizes leave out `edges`, the pixels of padding and border."""
    return _rule(selector, "min-height", edges)


def least_width(selector: str, edges: int) -> str:
    return _rule(selector, "min-width", edges)


def _rule(selector: str, size: str, edges: int) -> str:
    inside = least_target() - edges
    return f"{selector} {{ {size}: {inside}px; }}" if inside > 0 else ""
