"""Notices, and the way to the sentences for hints, lessons, wins and the viewer."""

from collections.abc import Iterator

from klondike_qt.engine import Position
from klondike_qt.play import commands
from klondike_qt.play import events as ev
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Notice
from klondike_qt.play.events.viewer import ViewerEvent
from klondike_qt.text import Text, translate

from . import result, viewing
from .coaching import hint
from .faults import CANCELLED
from .key_tips import key_tips, with_keys
from .lessons import lesson
from .moves import proposal
from .wording import Wording, utterance

# fmt: off
_NOTICES = {
    Notice.WON: Text("Notice", "You won!", "The game is won"),
    Notice.STUCK: Text("Notice", "No moves left.", "The game is at a dead end"),
    Notice.CAN_FINISH: Text("Notice", "The rest can play itself.", "Auto-finish is possible"),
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
    Notice.IS_ASSISTED: Text("Notice", "This game counts as assisted.",
        "Its deal's hidden cards have been used before"),
    Notice.DEAL_MARKED: Text("Notice", "From now on, this deal counts as assisted.",
        "After the review of a past game has shown its hidden cards"),
    Notice.NO_GAME_THERE: Text("Notice", "No game waits there.",
        "After 'Back to the daily deal' or 'Back to practice'"),
    Notice.WINNABLE: Text("Notice", "This game can still be won.", "The solver's answer"),
    Notice.LOST: Text("Notice", "This game can no longer be won.", "The solver's answer"),
    Notice.NEVER_WINNABLE: Text("Notice", "This deal never could be won.", "The solver's answer"),
    Notice.UNDECIDED: Text("Notice", "The search could not tell whether this game can be won.",
        "The solver gave up"),
    Notice.NO_WAY_BACK_FOUND: Text("Notice", "The search found no earlier position that can be "
        "won.", "The solver gave up"),
    Notice.NO_FAIR_HINT: Text("Notice", "No move helps, by the cards seen.", "There is no hint"),
    Notice.OTHER_MOVES: Text("Notice", "Other moves.", "Switch scanning: a group of choices"),
    Notice.SCAN_BACK: Text("Notice", "Back.", "Switch scanning: leave this group of choices"),
    Notice.SCAN_RESTING: Text("Notice", "Scanning rests. Press the switch to go on.",
        "Switch scanning has stopped, as nothing was chosen"),
    Notice.SWITCHES_OFF: Text("Notice", "Switch access is off, and clicks work as usual.",
        "A click was the switch, and the player has ended that"),
    Notice.GAMEPAD_IN: Text("Notice", "Controller connected.", "A game controller, or gamepad"),
    Notice.GAMEPAD_OUT: Text("Notice", "Controller disconnected.", "A game controller, or gamepad"),
    Notice.GAME_COPIED: Text("Games", "Game copied.", "To the clipboard"),
    Notice.NUMBER_COPIED: Text("Games", "Deal number copied.", "To the clipboard"),
    Notice.FULL_SCREEN_ON: Text("Window", "Full screen.", "It has been turned on"),
    Notice.FULL_SCREEN_OFF: Text("Window", "Full screen off.", "Back to a window"),
    Notice.VOICE_ON: Text("Window", "Own voice on.", "The game's own speech"),
    Notice.VOICE_OFF: Text("Window", "Own voice off.", "The game's own speech"),
    Notice.VOICE_STANDING_BY: Text("Window", "Own voice on, when no screen reader runs.",
        "One runs now"),
    Notice.SHORT_NAMES_ON: Text("Window", "Short names on.", "Of cards, for braille"),
    Notice.SHORT_NAMES_OFF: Text("Window", "Short names off.", "Of cards, for braille"),
    Notice.NO_SPEECH: Text("Speech", "No speech service answers. Messages are still shown, and "
        "sent to screen readers.", "The game's own voice or direct speech cannot be used"),
    Notice.NO_SOUND: Text("Window", "No audio device: sounds are off.", "Sound cues cannot play"),
    Notice.ALREADY_WON: Text("Notice", "It is won.", "Said of a game that is resumed or opened"),
    Notice.RESULT_COPIED: Text("Notice", "Result copied.", "To the clipboard"),
    Notice.NO_RESULT: Text("Notice", "There is a result to copy once the game is won.",
        "After Copy result"),
    Notice.TRANSFER_CANCELLED: CANCELLED,
    Notice.OPEN_CARDS_ON: Text("Notice", "Open cards: the hidden cards are shown.",
        "The face-down cards and the stock can now be seen and asked about"),
    Notice.OPEN_CARDS_OFF: Text("Notice", "The hidden cards are hidden again.",
        "Open cards has been turned off"),
    Notice.ONLY_VIEWING: Text("Notice", "This is a replay, so no card can be moved.",
        "In a review or a solution"),
    Notice.GOAL_REACHED: Text("Goal", "Goal reached!", "A puzzle or a challenge is done"),
    Notice.GOAL_STANDS: Text("Goal", "The goal is reached.", "Of a task that was done earlier"),
    Notice.LIMIT_PASSED: Text("Goal", "The moves for this goal are used up.",
        "The goal allowed only so many, and is not reached"),
    Notice.OFF_TRACK: Text("Goal", "The goal cannot be reached from here.", "A puzzle's hint"),
    Notice.IDEA_CLOSED: Text("Puzzle", "Example closed.", "It explained a puzzle's idea"),
    Notice.NOT_IN_A_TASK: Text("Goal", "That is not for puzzles and challenges.",
        "A command that works only in ordinary games"),
}
# fmt: on
_NEXT_STEPS = {
    Notice.WELCOME: (commands.SHORT_NAMES,),
    Notice.WON: (commands.NEW, commands.REVIEW),
    Notice.ALREADY_WON: (commands.NEW,),
    Notice.STUCK: (commands.UNDO, commands.WAY_BACK, commands.REVIEW, commands.NEW),
    Notice.CAN_FINISH: (commands.FINISH,),
    Notice.GOAL_REACHED: (commands.NEW,),
    Notice.GOAL_STANDS: (commands.NEW,),
    Notice.OFF_TRACK: (commands.UNDO, commands.RESTART),
    Notice.LIMIT_PASSED: (commands.UNDO, commands.RESTART),
    Notice.LOST: (commands.WAY_BACK, commands.REVIEW),
    Notice.NEVER_WINNABLE: (commands.NEW,),
    Notice.NO_FAIR_HINT: (commands.UNDO, commands.NEW),
    Notice.ONLY_VIEWING: (commands.PLAY_ON,),
}


def offers_keys(event: Event) -> bool:
    return event in _NEXT_STEPS


def _next_steps(words: Wording, told: Notice, onward: Command) -> list[str]:
    steps = _NEXT_STEPS.get(told, ())
    return key_tips(words, (onward if step is commands.NEW else step for step in steps))


def notice(words: Wording, told: Notice, keys: bool = True, onward: Command = commands.NEW) -> str:
    """With `keys`, it ends with the keys for what the player can do next."""
    tips = _next_steps(words, told, onward) if keys else []
    return utterance([with_keys(words, _NOTICES[told]), *tips])


def sentences(
    words: Wording, controller: Controller, event: Event, keys: bool = True
) -> Iterator[str]:
    """Without `keys` they are for a player who is using the pointer, and offer no key."""
    match event:
        case ev.WentBack():
            yield from _went_back(words, controller.position, event)
        case ev.Rewound(count):
            yield translate("Speech", "Back %n move(s).", "Undone", count) if count else ""
            yield translate("Speech", "Your game goes on from here.", "After leaving its review")
        case ev.Hinted():
            yield from hint(words, controller.game, event)
            play = commands.PLAY_WINNING_MOVE if event.winning else commands.PLAY_HINT
            yield from key_tips(words, [play]) if keys and words.learning else ()
        case ev.Warned(told):
            yield from sentences(words, controller, told, keys)
        case ev.Awarded(awards):
            from .awards import news

            yield news(awards)
        case ev.Taught():
            yield lesson(words, controller.game, event, keys)
        case ev.PuzzleEvent():
            from . import puzzles

            yield from puzzles.sentences(words, event)
        case ViewerEvent():
            yield from viewing.sentences(words, event, keys)
        case ev.LeftUnread(start):
            yield translate(
                "Games",
                "The text after the game was not read: “{text}”.",
                "After opening a game from a message. text is the start of its signature",
            ).format(text=start)
        case ev.Saved(name):
            yield translate("Games", "Saved as {name}.", "name is a file's name").format(name=name)
        case ev.Zoomed(percent):
            text = translate("Window", "Zoom {percent}%.", "The size of the board")
            yield text.format(percent=percent)
        case Notice.GOAL_PROGRESS if standing := controller.standing:
            from .goals import progress_sentence

            yield progress_sentence(standing)
        case Notice.STUCK if controller.standing:
            yield notice(words, event, keys=False)
            yield from _next_steps(words, Notice.LIMIT_PASSED, controller.onward) if keys else ()
        case Notice.WON | Notice.GOAL_REACHED:
            event = Notice.GOAL_REACHED if controller.standing else event
            yield notice(words, event, keys=False)
            yield from result.spoken(words, controller.session)
            yield from (
                _next_steps(words, event, controller.onward) if keys and not words.brief else ()
            )
        case Notice():
            yield notice(words, event, keys, controller.onward)


def _went_back(words: Wording, position: Position, event: ev.WentBack) -> Iterator[str]:
    yield translate("Speech", "Back %n move(s): it can be won.", "Undone", event.move_count)
    if event.certain:
        text = translate("Speech", "The move that lost: {move}", "move is a whole sentence")
    else:
        text = translate("Speech", "No win was found after: {move}", "move is a sentence")
    yield text.format(move=proposal(words, position, event.losing_move))
