"""The price of looking at hidden cards: the player agrees once, and the deal counts as assisted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from klondike_qt.engine import DealId
from klondike_qt.play import settings
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice
from klondike_qt.play.settings.preferences import Setting


class Peeking:
    """`ask` puts the question to the player, and calls its argument if they agree."""

    def __init__(self, controller: Controller, ask: Callable[[Callable[[], None]], None]) -> None:
        self._controller, self._ask = controller, ask
        self._preferences = controller.preferences
        self._preferences.changed.connect(self._on_setting)

    def after_agreement(self, go: Callable[[], None]) -> None:
        def agreed() -> None:
            self._preferences[settings.PEEKING_ACCEPTED] = True
            with self._controller.action():
                go()

        if self._preferences[settings.PEEKING_ACCEPTED]:
            go()
        else:
            self._ask(agreed)

    @contextmanager
    def using_cards_of(self, deal: DealId) -> Iterator[None]:
        """Mark the deal before the answer can end the game, and say so after the answer."""
        session = self._controller.session
        was_assisted, is_news = session.attempt.assisted, session.mark_assisted(deal)
        marks_the_open_game = session.attempt.assisted and not was_assisted
        yield
        if is_news:
            self._controller.tell(Notice.ASSISTED if marks_the_open_game else Notice.DEAL_MARKED)

    def toggle_open_cards(self) -> None:
        def show() -> None:
            with self.using_cards_of(self._controller.game.number):
                self._controller.set_open_cards(True)

        if self._controller.open_cards:
            self._controller.set_open_cards(False)
        elif self._controller.cards_are_given:
            self._controller.set_open_cards(True)
        else:
            self.after_agreement(show)

    def _on_setting(self, setting: Setting[Any]) -> None:
        """The warning of a lost game looks at hidden cards, so it stays off until agreed to."""
        preferences = self._preferences
        turned_on = setting is settings.WARN_LOST and preferences[settings.WARN_LOST]
        if turned_on and not preferences[settings.PEEKING_ACCEPTED]:
            preferences[settings.WARN_LOST] = False
            self.after_agreement(lambda: preferences.__setitem__(settings.WARN_LOST, True))
