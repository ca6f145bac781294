"""Sentences for the viewer and its steps, and the way to those of the review."""

from collections.abc import Iterator

from klondike_qt.play import commands, settings
from klondike_qt.play.advice.viewer import Viewer
from klondike_qt.play.commands import Command
from klondike_qt.play.events import viewer as told
from klondike_qt.play.events.viewer import ViewerEvent, ViewerNotice
from klondike_qt.text import Text, translate

from . import reviewing
from .key_tips import key_tips, with_keys
from .wording import Wording, sentence

# fmt: off
_NOTICES = {
    ViewerNotice.HOW_TO: Text("Viewer", "Next step: {redo}. Previous step: {undo}. Play: {turn}. "
        "Back to your game: {cancel}.", "The keys of a replay; Play is as for a video"),
    ViewerNotice.AT_START: Text("Viewer", "This is the start.", "Of a replay"),
    ViewerNotice.AT_END: Text("Viewer", "This is the end.", "Of a replay"),
    ViewerNotice.PLAYING: Text("Viewer", "Playing.", "The replay runs by itself"),
    ViewerNotice.STOPPED: Text("Viewer", "Stopped.", "The replay no longer runs by itself"),
    ViewerNotice.NOT_OPEN: Text("Viewer", "This works in a review or a solution.",
        "A replay's command was given during a game"),
    ViewerNotice.STILL_OPEN: Text("Viewer", "This does not work in a replay. To close it, press "
        "{cancel}.", "A command for the game was given in a review or a solution"),
    ViewerNotice.NOTHING_TO_REVIEW: Text("Viewer", "There are no moves to review yet. Past games "
        "are in Statistics.", "Statistics is the dialog's name"),
    ViewerNotice.NO_TURNING_POINT: Text("Viewer", "No move was found that lost this game.",
        "There is no turning point to go to"),
    ViewerNotice.NO_MISTAKE: Text("Viewer", "No mistake was found here.", "There is none to go to"),
    ViewerNotice.NOTHING_TO_TRY: Text("Viewer", "Trying again works at a mistake, or at the move "
        "that lost.", "After 'Try again' at another step of a review"),
    ViewerNotice.COUNTS_AS_HINT: Text("Viewer", "This review counts as a hint.",
        "In the game that is still open"),
}
_NAMES = {
    commands.HINT: Text("Viewer", "Better move", "Button in a review: show what to play instead"),
    commands.WATCH: Text("Viewer", "Watch the win", "Button in a review: a way to win from here"),
    commands.TURNING_POINT: Text("Viewer", "Find the losing move",
        "Button in a review; it looks at hidden cards"),
}
_BACK = Text("Viewer", "Back to the review", "Button: leave a second try or a solution")
_SHORTEST = Text("Viewer", "Watch the shortest win", "Button in the review of a win")
# fmt: on


def sentences(words: Wording, event: ViewerEvent, keys: bool) -> Iterator[str]:
    match event:
        case told.ReviewOpened():
            yield sentence(commands.REVIEW.name)
        case told.Judged(findings, alone):
            yield from reviewing.summary(findings, names_loss=alone)
        case told.AtMisstep():
            yield from reviewing.finding(words, event)
            yield "" if words.brief else reviewing.tip(event)
        case told.WaysOn() if keys:
            yield from _key_tips(words, event)
        case told.SolutionOpened(steps, wins):
            yield solution_title(steps, wins)
        case told.Stepped(step) if not words.brief:
            yield translate("Viewer", "Step {number}.", "Of a replay").format(number=step)
        case told.Skipped(step, steps):
            text = translate("Viewer", "Step {number} of {total}.", "After a jump in a replay")
            yield text.format(number=step, total=steps)
        case told.SpeedSet(speed):
            text = translate("Viewer", "Speed: {speed}.", "speed is Slow, Normal or Fast")
            yield text.format(speed=settings.REPLAY_SPEED.choices[speed])
        case told.ViewerClosed():
            yield translate("Speech", "Your game is as you left it.", "At start-up")
        case ViewerNotice() if keys or event is not ViewerNotice.HOW_TO:
            yield with_keys(words, _NOTICES[event])


def solution_title(steps: int, wins: bool) -> str:
    if not wins:
        return translate("Goal", "A way to the goal in %n step(s).", "Starts a solution", steps)
    return translate("Viewer", "A way to win in %n move(s).", "Starts the solution", steps)


def name(viewer: Viewer, command: Command) -> str:
    """What a command is called at this moment of a review."""
    if command is commands.WATCH and viewer.at is None:
        return str(_SHORTEST)
    return offer_name(command, viewer.closes_to_review)


def offer_name(command: Command, closes_to_review: bool = False) -> str:
    if command is commands.CLOSE_VIEWER and closes_to_review:
        return str(_BACK)
    return str(_NAMES.get(command, command.name))


def _key_tips(words: Wording, ways: told.WaysOn) -> list[str]:
    """Closing has no key of its own: it is another meaning of Put back."""
    keyed = {commands.CLOSE_VIEWER: commands.CANCEL}
    names = {keyed.get(way, way): offer_name(way, ways.closes_to_review) for way in ways.commands}
    return key_tips(words, names, names.__getitem__)
