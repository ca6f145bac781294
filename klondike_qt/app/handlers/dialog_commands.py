"""The commands that open a dialog. Each is imported on first use, to keep start-up short."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer

from klondike_qt.board.look import Appearance
from klondike_qt.play import commands, settings
from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.settings.preferences import Setting
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.speech.words.wording import Wording
from klondike_qt.storage.kinds import Place
from klondike_qt.window.main_window import MainWindow

_AFTER_CLOSING = Qt.ConnectionType.QueuedConnection


class DialogCommands(QObject):
    """Opens the dialogs of the Game, View and Help menus, and acts on what is chosen in them."""

    def __init__(
        self,
        window: MainWindow,
        controller: Controller,
        attempts: Attempts,
        words: Wording,
        speaker: Speaker,
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self._window, self._controller, self._attempts = window, controller, attempts
        self._words, self._speaker, self._appearance = words, speaker, appearance
        self._show, self._speak = window.show_dialog, speaker.say
        self._store, self._preferences = controller.session.store, controller.preferences

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.NEW_WITH_OPTIONS: partial(self._settings, settings.DRAW),
            commands.BY_NUMBER: self._deal_number,
            commands.DAILY: self._daily,
            commands.NEXT_CHALLENGE: self._next_challenge,
            commands.STATISTICS: self._statistics,
            commands.SETTINGS: self._settings,
            commands.APPEARANCE: partial(self._settings, settings.DECK),
            commands.HELP: self._help,
            commands.ABOUT: self._about,
        }

    def _deal_number(self) -> None:
        from klondike_qt.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self._window, self._words, self._speak)
        dialog.accepted.connect(lambda: self._attempts.numbered(dialog.number, rules=dialog.rules))
        self._show(dialog)

    def _daily(self) -> None:
        from klondike_qt.dialogs.daily.dialog import DailyDialog

        dialog = DailyDialog(self._window, self._store, self._words, self._speak)
        dialog.day_chosen.connect(self._attempts.daily, _AFTER_CLOSING)
        dialog.challenge_chosen.connect(self._attempts.challenge, _AFTER_CLOSING)
        self._show(dialog)

    def _next_challenge(self) -> None:
        """With none left on that day, the calendar has others."""
        from klondike_qt.play.tasks.next_challenge import next_challenge

        if found := next_challenge(self._controller.session):
            self._attempts.challenge(*found)
        else:
            self._daily()

    def _statistics(self) -> None:
        from klondike_qt.dialogs.statistics.dialog import StatisticsDialog

        draw = self._controller.game.options.draw
        dialog = StatisticsDialog(self._window, self._store, self._speak, draw)
        dialog.deal_chosen.connect(self._attempts.play_again, _AFTER_CLOSING)
        dialog.review_chosen.connect(self._controller.review_asked, _AFTER_CLOSING)
        self._show(dialog)

    def _settings(self, at: Setting[Any] | None = None) -> None:
        from klondike_qt.dialogs.settings.dialog import SettingsDialog

        needs = (self._preferences, self._words.keymap, self._speaker, self._appearance)
        dialog, attempts = SettingsDialog(self._window, *needs, at), self._attempts
        deal = partial(attempts.after_asking, Place.OWN, commands.NEW, attempts.deal_now)
        dialog.accepted.connect(lambda: QTimer.singleShot(0, self, deal))
        self._show(dialog)

    def _help(self) -> None:
        from klondike_qt.dialogs.help.dialog import HelpDialog

        dialog = HelpDialog(self._window, self._words.keymap, self._appearance.look)
        dialog.accepted.connect(lambda: self._controller.run(commands.GUIDE))
        self._show(dialog)

    def _about(self) -> None:
        from klondike_qt.dialogs.about import AboutDialog

        look, folder = self._appearance.look, self._store.path.parent
        self._show(AboutDialog(self._window, commands.ABOUT.name, look, folder))
