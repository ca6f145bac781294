"""Sentences for the viewer: the review's finding, and the steps."""

from collections.abc import Iterator

from klondike_qt.play import settings
from klondike_qt.play.events import viewer as told
from klondike_qt.play.events.viewer import ViewerEvent, ViewerNotice
from klondike_qt.solver.hints import Reason
from klondike_qt.solver.outcomes import Outcome
from klondike_qt.text import Text, translate

from .coaching import reasons, turns_to_card
from .key_tips import with_keys
from .moves import proposal
from .wording import Wording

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
}
_OUTCOMES = {
    Outcome.WON: Text("Viewer", "You won this game, so no move lost it.", "A review's finding"),
    Outcome.STILL_WINNABLE: Text("Viewer", "After the last move, this game could still be won.",
        "A review's finding"),
    Outcome.NEVER_WINNABLE: Text("Viewer", "This deal never could be won, whatever you played.",
        "A review's finding"),
    Outcome.UNDECIDED: Text("Viewer", "The search could not tell where this game turned.",
        "A review's finding"),
    Outcome.MISTAKE: Text("Viewer", "Move {number} lost the game, and it was a mistake: {move}",
        "A review's finding. move is a whole sentence that names the move"),
    Outcome.BAD_LUCK: Text("Viewer", "Move {number} lost the game, by bad luck: {move}",
        "A review's finding. move is a whole sentence that names the move"),
}
# fmt: on


def sentences(words: Wording, event: ViewerEvent, keys: bool) -> Iterator[str]:
    match event:
        case told.Judged():
            yield from finding(words, event)
        case told.SolutionOpened(steps):
            yield solution_title(steps)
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


def solution_title(steps: int) -> str:
    return translate("Viewer", "A way to win in %n move(s).", "Starts the solution", steps)


def finding(words: Wording, judged: told.Judged) -> Iterator[str]:
    review, game = judged.review, judged.before
    if game is None or review.move is None:
        yield str(_OUTCOMES[review.outcome])
        return
    move = proposal(words, game.position, review.move)
    yield str(_OUTCOMES[review.outcome]).format(number=review.move_number, move=move)
    if review.better:
        text = translate("Viewer", "Better: {move}", "move is a sentence: what the coach plays")
        turns = review.better.reason is Reason.TURN_TO_REACH
        better = turns_to_card(words, game, review.better) if turns else ""
        yield text.format(move=better or proposal(words, game.position, review.better.move))
        yield from reasons(words, game, review.better)
    else:
        yield translate(
            "Viewer", "By the cards seen then, no move was clearly better.", "Why it was bad luck"
        )
