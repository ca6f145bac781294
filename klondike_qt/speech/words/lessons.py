"""The instructions of the guided game."""

from klondike_qt.engine import Game
from klondike_qt.play import commands
from klondike_qt.play.events import Lesson, Taught
from klondike_qt.text import Text

from .key_tips import with_keys
from .wording import Wording

SKIP_GUIDE = Text("Window", "Skip the guide", "Button: end the tutorial")
# fmt: off
_LESSONS = {
    Lesson.ARROWS: Text("Guide", "Guided game; {cancel} skips it. Build each suit from ace to king "
        "on the foundations. First, press an arrow key to move around, or click a card.",
        "Tutorial; cancel is a key's name"),
    Lesson.JUMP: Text("Guide", "Digits jump to the columns. Press {source_key} for {card}.",
        "Tutorial; source_key is a digit key"),
    Lesson.PICK_UP: Text("Guide", "On {card}, press {activate} to pick it up, or click it.",
        "Tutorial; activate is a key's name"),
    Lesson.PUT_DOWN: Text("Guide", "Cards go on the next rank up in the other colour, or on their "
        "foundation. Press {target_key} to put down {card}, or click its new place.",
        "Tutorial; target_key is a digit key"),
    Lesson.BEST: Text("Guide", "There is a quicker way. Press {source_key} then {best}, or "
        "double-click, to play {card}.", "Tutorial; source_key and best are keys"),
    Lesson.TURN: Text("Guide", "For new cards, press {turn} or click the stock.", "Tutorial"),
    Lesson.ASK: Text("Guide", "You can ask at any time. Press {moves} for the useful moves, or "
        "{board} for the board; the Ask menu has more.", "Tutorial; moves and board are keys"),
    Lesson.DONE: Text("Guide", "That is all you need. For a hint, press {hint}. To undo, press "
        "{undo}. This deal can be won: enjoy it!", "End of the tutorial; hint and undo are keys"),
}
_PICK_UP_BY_POINTER = Text("Guide", "Build each suit from ace to king on the foundations, at the "
    "top. To begin, click {card} or drag it.", "Tutorial, for the mouse")
_BUILD_BY_POINTER = Text("Guide", "Drag {card} along the arrow, or click it. The columns go down "
    "in alternating colours. Build each suit from ace to king on the foundations, at the top.",
    "Tutorial, for the mouse; an arrow on the table shows the move")
_BY_POINTER = {
    Lesson.PUT_DOWN: Text("Guide", "Cards go on the next rank up in the other colour, or on their "
        "foundation. Click the new place for {card}.", "Tutorial, for the mouse"),
    Lesson.BEST: Text("Guide", "There is a quicker way: double-click {card} to play it.",
        "Tutorial, for the mouse"),
    Lesson.TURN: Text("Guide", "For new cards, click the stock.", "Tutorial, for the mouse"),
    Lesson.ASK: Text("Guide", "If you are unsure what to do, click Hint on the toolbar.",
        "Tutorial, for the mouse; Hint is the button's name"),
    Lesson.DONE: Text("Guide", "That is all you need. This deal can be won: enjoy it!",
        "End of the tutorial, for the mouse"),
}
_BY_GAMEPAD = {
    Lesson.ARROWS: Text("Guide", "Guided game; {cancel} skips it. Build each suit from ace to king "
        "on the foundations. First, move around with the D-pad or the left stick.",
        "Tutorial, for a controller; cancel is a button's name"),
    Lesson.JUMP: Text("Guide", "Go to {card}, in column {column}. The columns lie under the stock.",
        "Tutorial, for a controller"),
    Lesson.PICK_UP: Text("Guide", "On {card}, press {activate} to pick it up.",
        "Tutorial, for a controller; activate is a button's name"),
    Lesson.PUT_DOWN: Text("Guide", "Cards go on the next rank up in the other colour, or on their "
        "foundation. Any direction now leads to a place for {card}. Put it down with {activate}.",
        "Tutorial, for a controller; activate is a button's name"),
    Lesson.BEST: Text("Guide", "There is a quicker way. Go to {card}, in column {column}, and "
        "press {best} to play it.", "Tutorial, for a controller; best is a button's name"),
    Lesson.TURN: Text("Guide", "For new cards, press {turn}.", "Tutorial, for a controller"),
}
# fmt: on
_STEPS_BY_KEY = [step for step in Lesson if step is not Lesson.DONE]
_STEPS_BY_POINTER = _STEPS_BY_KEY[_STEPS_BY_KEY.index(Lesson.PUT_DOWN) :]


def step_of(taught: Lesson, keys: bool) -> tuple[int, int]:
    """Its number, and the last one's. One drag does all the lessons up to putting a card down."""
    steps = _STEPS_BY_KEY if keys else _STEPS_BY_POINTER
    return (steps.index(taught) + 1 if taught in steps else 1), len(steps)


def lesson(words: Wording, game: Game, taught: Taught, keys: bool = True) -> str:
    fields: dict[str, object] = {}
    if taught.example and (card := taught.example.card):
        source, target = game.position.pile_of(card), taught.example.target
        assert source is not None
        put = commands.GO_COLUMN[target - 1] if target.is_column else commands.GO_FOUNDATION
        fields = {
            "card": words.card(card),
            "column": int(source),
            "source_key": words.key(commands.GO_COLUMN[source - 1]),
            "target_key": words.key(put),
        }
    if words.keymap.buttons.in_use:
        return with_keys(words, (_LESSONS | _BY_GAMEPAD)[taught.lesson], **fields)
    by_pointer = None if keys else _BY_POINTER.get(taught.lesson)
    if taught.example and not keys and taught.lesson not in _STEPS_BY_POINTER:
        builds = taught.example.target.is_column
        by_pointer = _BUILD_BY_POINTER if builds else _PICK_UP_BY_POINTER
    return with_keys(words, by_pointer or _LESSONS[taught.lesson], **fields)
