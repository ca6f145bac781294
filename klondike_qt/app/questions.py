"""The questions that the game asks before it does something that has a cost."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QDialog

from klondike_qt.play.attempts.starting import Cost, Departure, Stake
from klondike_qt.speech.words.wording import utterance
from klondike_qt.storage.kinds import Place
from klondike_qt.text import Text, translate
from klondike_qt.window.main_window import MainWindow

_COSTS = {
    Cost.LOSS: Text("Games", "Leaving this game counts as a loss.", "Before a new deal"),
    Cost.WIN: Text(
        "Games",
        "Auto-finish could complete this game, so leaving it counts as a win.",
        "Before a new deal",
    ),
    Cost.UNSOLVED: Text("Puzzle", "A puzzle that you leave counts as not solved.", "A warning"),
    Cost.NOT_COUNTED: Text(
        "Games", "It does not count in your statistics.", "About leaving a game"
    ),
}


# fmt: off
_WAITING = {
    Place.OWN: Text("Games", "This replaces your own game, which is under way.",
        "Asked during the daily deal or practice. What it costs follows"),
    Place.DAILY: Text("Games", "This replaces the daily deal that you have begun.",
        "Before another day's deal. What it costs follows"),
    Place.PRACTICE: Text("Games", "This replaces the practice game that you have begun.",
        "What it costs follows"),
}
_COSTS_WHEN_WAITING = _COSTS | {
    Cost.LOSS: Text("Games", "That game then counts as a loss.", "Of a game that is replaced"),
    Cost.WIN: Text("Games", "Auto-finish could complete that game, so it counts as a win.",
        "Of a game that is replaced"),
}
# fmt: on


def stake_text(stake: Stake) -> str:
    if stake.waiting_in is None:
        return str(_COSTS[stake.cost])
    return utterance(map(str, (_WAITING[stake.waiting_in], _COSTS_WHEN_WAITING[stake.cost])))


def ask(window: MainWindow, title: str, text: str, action: str = "") -> QDialog:
    """Show a question, or with no action a message. The dialog is accepted by the action."""
    from klondike_qt.dialogs.question import QuestionDialog

    dialog = QuestionDialog(QApplication.activeModalWidget() or window, title, text, action)
    window.show_dialog(dialog)
    return dialog


def ask_before_leaving(window: MainWindow, departure: Departure) -> None:
    title = translate("Games", "Leave this game?", "Dialog title")
    leave = translate("Games", "Leave this game", "Button: go on to the other game")
    if departure.stake.waiting_in:
        title = translate("Games", "Replace a game?", "Dialog title")
        leave = translate("Games", "Replace it", "Button: give up the game that waits")
    action = departure.command.name if departure.command else leave
    ask(window, title, stake_text(departure.stake), action).accepted.connect(departure.go)


def ask_before_peeking(window: MainWindow, go: Callable[[], None]) -> None:
    title = translate("Games", "Look at the hidden cards?", "Dialog title")
    text = translate(
        "Games",
        "This uses cards that you have not seen. Every attempt at the deal then counts as "
        "assisted, and sets no record. You will not be asked again.",
        "Before the solver is first used. 'Assisted' is a mark in the statistics",
    )
    action = translate("Games", "Look", "Button: agree to use the hidden cards")
    ask(window, title, text, action).accepted.connect(go)
