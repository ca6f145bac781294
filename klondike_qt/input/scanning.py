"""Switch access. Choices come by one at a time: by the clock, or on the first of two switches."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from klondike_qt.engine import Move
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Event, Hinted, Notice, Offered, PuzzleEvent, Taught
from klondike_qt.play.events.asking import Asked
from klondike_qt.play.modes import Mode
from klondike_qt.play.offers import Choice, Offers
from klondike_qt.play.settings.values import Switches
from klondike_qt.speech.output.message_log import MessageLog
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.text import translate

from .keypad import OwnKeyEvent, off_the_board, press
from .switches import CLICKS, capturing_dialog, steps_by_switch, switch_of

if TYPE_CHECKING:
    from .click_switch import ClickSwitch

_SWITCHES = (settings.FIRST_SWITCH, settings.SECOND_SWITCH)
_STEPS_BEFORE_RESTING = 60
_READING_MS_A_CHARACTER = 50
_TO_READ = (Asked, Hinted, Taught, PuzzleEvent)
_BACK = "switch_back"


class Scanner(QObject):
    """Offers the choices in turn, on the board, in menus and in dialogs, and takes one."""

    def __init__(
        self, controller: Controller, offers: Offers, speaker: Speaker, log: MessageLog
    ) -> None:
        super().__init__()
        self._controller, self._offers, self._speaker, self._log = controller, offers, speaker, log
        self._preferences = controller.preferences
        self.offered: Choice | None = None  # On the board. Elsewhere the focus is the offer.
        self._offered_in = self._controller.game
        self._other_moves = False
        self._idle_steps = 0
        self._steps: dict[str, bool] = {}
        self._clicks: ClickSwitch | None = None
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._tick)
        controller.happened.connect(self._give_time, Qt.ConnectionType.QueuedConnection)
        self._preferences.watch(self._set_up, settings.SWITCHES, settings.SCAN_TIME, *_SWITCHES)
        self._set_up()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or isinstance(event, OwnKeyEvent):
            return False
        if (switch := switch_of(event)) not in self._steps or capturing_dialog():
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self.take(switch)
        return True

    def take(self, switch: str) -> bool:
        """Act on a press, and return whether it was that of a switch."""
        if switch not in self._steps:
            return False
        one = self._preferences[settings.SWITCHES] is Switches.ONE
        waking = one and not self.timer.isActive()
        self._restart()
        if only := self._only_choice():
            self._take_choice(only)
        elif waking or self._steps[switch]:
            self._step()
        else:
            self._choose()
        return True

    def _set_up(self) -> None:
        if application := QApplication.instance():
            self._steps = steps_by_switch(self._preferences)
            application.removeEventFilter(self)
            if self._steps:
                application.installEventFilter(self)
            self._watch_clicks(self._steps.keys() & CLICKS.values())
            self._restart()

    def _watch_clicks(self, clicks: set[str]) -> None:
        if self._clicks and self._clicks.switches != clicks:
            self._clicks.close()
            self._clicks = None
        if clicks and not self._clicks:
            from .click_switch import ClickSwitch

            self._clicks = ClickSwitch(clicks, self.take, self)
            self._clicks.given_up.connect(self._give_up_clicks)

    def _give_up_clicks(self) -> None:
        self._preferences[settings.SWITCHES] = Switches.OFF
        for setting in _SWITCHES:
            self._preferences[setting] = setting.default
        self.offered = None
        self._controller.tell(Notice.SWITCHES_OFF)

    def _restart(self) -> None:
        self._idle_steps = 0
        if self._preferences[settings.SWITCHES] is Switches.ONE:
            self.timer.start(self._preferences[settings.SCAN_TIME])
        else:
            self.timer.stop()

    def _give_time(self, events: list[Event]) -> None:
        """The next choice must not cut off an answer, in speech or on the message line."""
        speaker = self._speaker
        if self.timer.isActive() and not any(isinstance(event, Offered) for event in events):
            to_read = any(isinstance(event, _TO_READ) for event in events)
            text = self._log.last
            wait = max(speaker.listening_ms(text), to_read * _READING_MS_A_CHARACTER * len(text))
            self.timer.start(self._preferences[settings.SCAN_TIME] + wait)

    def _report(self, text: str) -> None:
        self._speaker.say(text)
        if self.timer.isActive():
            wait = self._speaker.listening_ms(text)
            self.timer.start(self._preferences[settings.SCAN_TIME] + wait)

    def _tick(self) -> None:
        self._idle_steps += 1
        self.timer.setInterval(self._preferences[settings.SCAN_TIME])
        if self._controller.mode is Mode.PAUSED or QApplication.activeWindow() is None:
            self.timer.stop()
        elif self._only_choice() or capturing_dialog():
            self._idle_steps = 0
        elif self._idle_steps > _STEPS_BEFORE_RESTING:
            self.timer.stop()
            self.offered = None
            self._controller.tell(Notice.SCAN_RESTING)
        else:
            self._step()

    def _step(self) -> None:
        popup, dialog = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        if isinstance(popup, QMenu):
            _add_way_out(popup)
            press(popup, Qt.Key.Key_Down)
        elif popup:
            popup.close()
        elif dialog:
            dialog.focusNextChild()
        else:
            self._offer_next()

    def _choose(self) -> None:
        popup, dialog = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        if isinstance(popup, QMenu) and (action := popup.activeAction()):
            press(popup, Qt.Key.Key_Escape if action.objectName() == _BACK else Qt.Key.Key_Return)
        elif not popup and dialog and isinstance(control := dialog.focusWidget(), QWidget):
            from .switch_controls import operate

            operate(control, self._report)
        elif (
            popup or dialog or self.offered is None or self._offered_in is not self._controller.game
        ):
            self._step()
        else:
            self._take_choice(self.offered)

    def _only_choice(self) -> Choice | None:
        """All that a switch can do is end a pause, say, so there is nothing to scan."""
        if self._controller.mode is not Mode.PLAYING and not off_the_board():
            first, *others = self._offers.switch_choices()
            return None if others else first
        return None

    def _choices(self) -> list[Choice]:
        if self._other_moves:
            return [*self._offers.other_moves(), Notice.SCAN_BACK]
        return self._offers.switch_choices()

    def _offer_next(self) -> None:
        if self._offered_in is not self._controller.game:
            self._offered_in, self.offered, self._other_moves = self._controller.game, None, False
        choices = self._choices()
        index = choices.index(self.offered) + 1 if self.offered in choices else 0
        self.offered = choices[index % len(choices)]
        self._controller.tell(Offered(self.offered))

    def _take_choice(self, choice: Choice) -> None:
        self.offered = None
        if isinstance(choice, Move):
            self._controller.run(commands.BEST, partial(self._controller.make_move, choice))
        elif isinstance(choice, Command):
            self._controller.run(choice)
        else:
            self._other_moves = choice is Notice.OTHER_MOVES
            self._offer_next()


def _add_way_out(menu: QMenu) -> None:
    """A switch has no Escape key."""
    if not any(action.objectName() == _BACK for action in menu.actions()):
        back = QAction(translate("Switch", "Back", "Menu item: close this menu"), menu)
        back.setObjectName(_BACK)
        menu.addAction(back)
        once = Qt.ConnectionType.SingleShotConnection
        menu.aboutToHide.connect(partial(menu.removeAction, back), once)
        menu.aboutToHide.connect(back.deleteLater, once)
