"""Sentences that tell the player what to do: hints, lessons and notices."""

from collections.abc import Iterator

from klondike_qt.engine import Game, Position
from klondike_qt.play import commands, settings
from klondike_qt.play import events as ev
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Lesson, Notice, Taught
from klondike_qt.solver.hints import Hint, Reason
from klondike_qt.text import Text, translate

from . import answers
from .moves import proposal
from .wording import Wording

# fmt: off
_REASONS = {
    Reason.UNCOVERS_DEEPEST: Text("Hint", "It uncovers the deepest column.",
                                  "Why this move: that column has the most face-down cards"),
    Reason.UNCOVERS: Text("Hint", "It turns up a card.", "Why this move"),
    Reason.SPACE_FOR_KING: Text("Hint", "{card} is ready for the space.", "Why: card is a king"),
    Reason.EMPTIES_COLUMN: Text("Hint", "It empties a column.", "Why this move"),
    Reason.MAKES_PLACE: Text("Hint", "It makes a place for {card}.", "Why this move"),
    Reason.FREES_CARD: Text("Hint", "It frees {card}.", "Why this move"),
    Reason.BUILDS_FOUNDATION: Text("Hint", "It builds the foundation.", "Why this move"),
    Reason.SAFE_UP: Text("Hint", "No other card needs it.", "Why a card is safe to send up"),
    Reason.FROM_STOCK: Text("Hint", "It brings a stock card into play.", "Why this move"),
    Reason.TURN_TO_SEE: Text("Hint", "It shows new cards.", "Why to turn the stock"),
    Reason.KEEPS_WIN: Text("Hint", "It prepares a later move.", "Why this move"),
}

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
    Lesson.DONE: Text("Guide", "That is all you need. {hint} gives a hint and {undo} undoes. This "
        "deal can be won: enjoy it!", "End of the tutorial; hint and undo are keys"),
}

_NOTICES = {
    Notice.WON: Text("Notice", "You won!", "The game is won"),
    Notice.STUCK: Text("Notice", "No moves left. {undo} undoes, {new} deals again.",
        "undo and new are keys"),
    Notice.CAN_FINISH: Text("Notice", "{finish} finishes the game.", "finish is a key's name"),
    Notice.REDID: Text("Notice", "Redone.", "After redo; the move follows"),
    Notice.EDGE: Text("Notice", "Edge.", "The focus cannot go further this way"),
    Notice.EMPTY_PILE: Text("Notice", "No card here.", "The pile is empty"),
    Notice.NOTHING_HELD: Text("Notice", "No card is held.", "There is nothing to put back"),
    Notice.NOTHING_TO_UNDO: Text("Notice", "Nothing to undo.", "At the start of the game"),
    Notice.NOTHING_TO_REDO: Text("Notice", "Nothing to redo.", "No move has been undone"),
    Notice.NOTHING_SAFE: Text("Notice", "No card is safe to send up.", "To the foundations"),
    Notice.PAUSED: Text("Notice", "Paused.", "The clock has stopped"),
    Notice.RESUMED: Text("Notice", "Resumed.", "The pause is over"),
    Notice.WELCOME: Text("Notice", "Welcome! {help} opens help and a guided game; {settings} opens "
        "the accessibility settings.", "First start; help and settings are keys"),
    Notice.PRACTICE_ON: Text("Notice", "Key practice. Press any key to hear what it does; Escape "
        "ends it.", "Keys describe themselves and do nothing"),
    Notice.PRACTICE_OFF: Text("Notice", "Key practice ended.", "Keys work again"),
    Notice.GUIDE_SKIPPED: Text("Notice", "Guide skipped.", "The tutorial has ended early"),
    Notice.SEARCHING: Text("Notice", "Still searching.", "The solver needs more time"),
    Notice.ASSISTED: Text("Notice", "That used hidden cards, so this game counts as assisted.",
        "Said once, after the solver has helped"),
    Notice.WINNABLE: Text("Notice", "This game can still be won.", "The solver's answer"),
    Notice.LOST: Text("Notice", "This game can no longer be won. {way_back} goes back to where it "
        "could.", "The solver's answer; way_back is a key's name"),
    Notice.NEVER_WINNABLE: Text("Notice", "This deal never could be won. {new} deals again.",
        "The solver's answer; new is a key's name"),
    Notice.UNDECIDED: Text("Notice", "The search could not tell whether this game can be won.",
        "The solver gave up"),
    Notice.NO_WAY_BACK_FOUND: Text("Notice", "The search found no earlier position that can be "
        "won.", "The solver gave up"),
    Notice.NO_FAIR_HINT: Text("Notice", "No move helps, by the cards seen. {undo} undoes, {new} "
        "deals again.", "There is no hint; undo and new are keys"),
    Notice.OTHER_MOVES: Text("Notice", "Other moves.", "Switch scanning: a group of choices"),
    Notice.SCAN_BACK: Text("Notice", "Back.", "Switch scanning: leave this group of choices"),
    Notice.SCAN_RESTING: Text("Notice", "Scanning rests. Press the switch to go on.",
        "Switch scanning has stopped, as nothing was chosen"),
    Notice.GAME_COPIED: Text("Games", "Game copied.", "To the clipboard"),
    Notice.NUMBER_COPIED: Text("Games", "Deal number copied.", "To the clipboard"),
    Notice.FULL_SCREEN_ON: Text("Window", "Full screen.", "It has been turned on"),
    Notice.FULL_SCREEN_OFF: Text("Window", "Full screen off.", "Back to a window"),
    Notice.VOICE_ON: Text("Window", "Own voice on.", "The game's own speech"),
    Notice.VOICE_OFF: Text("Window", "Own voice off.", "The game's own speech"),
    Notice.VOICE_STANDING_BY: Text("Window", "Own voice on, when no screen reader runs.",
        "One runs now"),
    Notice.NO_SPEECH: Text("Speech", "No speech service answers. Messages are still shown, and "
        "sent to screen readers.", "The game's own voice or direct speech cannot be used"),
    Notice.NO_SOUND: Text("Window", "No audio device: sounds are off.", "Sound cues cannot play"),
}
# fmt: on

_KEYS = {
    "activate": commands.ACTIVATE,
    "best": commands.BEST,
    "board": commands.ASK_BOARD,
    "cancel": commands.CANCEL,
    "finish": commands.FINISH,
    "help": commands.HELP,
    "hint": commands.HINT,
    "moves": commands.ASK_MOVES,
    "new": commands.NEW,
    "own_voice": commands.OWN_VOICE,
    "settings": commands.SETTINGS,
    "turn": commands.TURN,
    "undo": commands.UNDO,
    "way_back": commands.WAY_BACK,
}


def with_keys(words: Wording, text: Text | str, **fields: object) -> str:
    """Fill in the keys that the player has for the commands that a sentence names."""
    sentence = str(text)
    keys = {name: words.key(command) for name, command in _KEYS.items() if name in sentence}
    return sentence.format(**keys, **fields)


def notice(words: Wording, told: Notice) -> str:
    return with_keys(words, _NOTICES[told])


def sentences(words: Wording, controller: Controller, event: Event) -> Iterator[str]:
    match event:
        case ev.WentBack():
            yield from _went_back(words, controller.position, event)
        case ev.Hinted(given):
            yield from hint(words, controller.game, given)
        case ev.Warned(told):
            yield notice(words, told)
        case Taught():
            yield lesson(words, controller.game, event)
        case ev.Saved(name):
            yield translate("Games", "Saved as {name}.", "name is a file's name").format(name=name)
        case ev.Zoomed(percent):
            text = translate("Window", "Zoom {percent}%.", "The size of the board")
            yield text.format(percent=percent)
        case Notice():
            yield notice(words, event)
            if event is Notice.WON:
                preferences = controller.preferences
                shown = preferences[settings.SHOW_CLOCK], preferences[settings.SHOW_SCORE]
                yield from answers.progress(controller.session, *shown)


def _went_back(words: Wording, position: Position, event: ev.WentBack) -> Iterator[str]:
    yield translate("Speech", "Back %n move(s): it can be won.", "Undone", event.move_count)
    if event.certain:
        text = translate("Speech", "The move that lost: {move}", "move is a whole sentence")
    else:
        text = translate("Speech", "No win was found after: {move}", "move is a sentence")
    yield text.format(move=proposal(words, position, event.losing_move))


def hint(words: Wording, game: Game, given: Hint) -> Iterator[str]:
    card = words.card(given.card) if given.card and given.card in game.seen else None
    if given.reason is Reason.TURN_TO_REACH:
        if card:
            text = translate("Hint", "Turn the stock %n time(s) for {card}.", "Hint", given.turns)
        else:
            text = translate(
                "Hint", "Turn the stock %n time(s) for a card that helps.", "Hint", given.turns
            )
        yield text.format(card=card)
    else:
        text = translate("Hint", "Hint: {move}", "move is a whole sentence that names a move")
        yield text.format(move=proposal(words, game.position, given.move))
        unnamed = "{card}" in _REASONS[given.reason].source and card is None
        if not words.brief:
            yield str(_REASONS[Reason.KEEPS_WIN if unnamed else given.reason]).format(card=card)
    if words.learning:
        text = translate("Hint", "{key} plays it.", "For learners; key is a key's name")
        yield text.format(key=words.key(commands.PLAY_HINT))


def lesson(words: Wording, game: Game, taught: Taught) -> str:
    fields: dict[str, object] = {}
    if taught.example and (card := taught.example.card):
        source, target = game.position.pile_of(card), taught.example.target
        assert source is not None
        put = commands.GO_COLUMN[target - 1] if target.is_column else commands.GO_FOUNDATION
        fields = {
            "card": words.card(card),
            "source_key": words.key(commands.GO_COLUMN[source - 1]),
            "target_key": words.key(put),
        }
    return with_keys(words, _LESSONS[taught.lesson], **fields)
