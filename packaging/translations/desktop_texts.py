"""What menus, file managers and software centres say about the game."""

from klondike_qt.text import Text

NAME = "Klondike Qt"

GENERIC_NAME = Text("Desktop", "Solitaire", "Kind of application, shown in the system's menu")
SUMMARY = Text(
    "Desktop",
    "Play solitaire by mouse, keyboard, switch or screen reader",
    "One line in the system's menu and software centre, with no full stop. "
    "A switch is a single button for players with a motor disability",
)
KEYWORDS = Text(
    "Desktop",
    "solitaire;patience;cards;klondike;accessible;",
    "Search words for the system's menu. End each with an ASCII semicolon",
)
DESCRIPTION = (
    Text(
        "Desktop",
        "The classic card game Klondike, drawing one card or three, with unlimited undo, hints, "
        "a daily deal and statistics.",
        "First paragraph in the software centre",
    ),
    Text(
        "Desktop",
        "Every move can be made with the mouse, the keyboard or a switch, and is announced by a "
        "screen reader or by the game's own voice. The game never uses the network.",
        "Second paragraph in the software centre. "
        "A switch is a single button for players with a motor disability",
    ),
)
FILE_TYPE = Text("Desktop", "Klondike game", "What a file manager calls a saved .klondike file")
STILL_RUNNING = Text(
    "Desktop",
    "Klondike Qt is still running. Close it, then try again. Your game is saved.",
    "The Windows installer or uninstaller says this above its Retry and Cancel buttons",
)
WINDOWS_TOO_OLD = Text(
    "Desktop",
    "Klondike Qt needs a 64-bit Windows 10 or later.",
    "The Windows installer says this before it gives up",
)
