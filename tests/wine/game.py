"""The game on the Wine desktop, and what must hold for any record of it."""

import re
import shutil
from itertools import pairwise

import pytest

from klondike_qt.engine import DECK
from klondike_qt.speech.words.card_names import NAMES
from klondike_qt.storage.store import Store
from tests.player import QUIET, store_settings
from tests.rig.marks import skip_without
from tests.wine.desktop import WineDesktop, missing
from tests.wine.record import Kind
from windows.wine import windows_path

needs_wine = skip_without(missing)

_CARDS = {NAMES[card].source: card for card in DECK}
_MERGED_WITHIN_MS = 30  # NVDA keeps only the last of the notifications that wait together.


def words(events):
    return " | ".join(event.words for event in events if event.words)


def cards_in(text):
    return {_CARDS[name] for name in re.findall(rf"\b(?:{'|'.join(_CARDS)})\b", text.lower())}


def name_of(card):
    """A pattern for the name of the card's element."""
    return f"(?i)^{NAMES[card].source}\\b"


def messages(events):
    return [event for event in events if event.kind is Kind.NOTIFICATION]


def lost_messages(events):
    """The messages of one step that a later focus event or message would cut off or replace."""
    focus = [index for index, event in enumerate(events) if event.kind is Kind.FOCUS]
    cut_off = messages(events[: max(focus, default=0)])
    pairs = pairwise(messages(events))
    return cut_off + [first for first, second in pairs if second.ms - first.ms < _MERGED_WITHIN_MS]


class GameUnderWine(WineDesktop):
    """Plays the checkout's game over the folder `data`, and fails on any traceback."""

    def __init__(self, folder, data="data", **options):
        super().__init__(folder, **options)
        self.data = self.folder / data

    @property
    def game(self):
        return ["-m", "klondike_qt", "--data-dir", windows_path(self.data)]

    def start_game(self, *arguments, stored=QUIET):
        store_settings(self.data, stored)
        self.start([*self.game, *arguments])
        return self.listen_for("the opening message", messages)

    def hear(self, step, cards=(), message=False):
        """Carry out a step that must be heard, whole, and must name these cards."""

        def is_complete(events):
            said = words(events)
            return said and cards_in(said) >= set(cards) and (messages(events) or not message)

        self.do(step)
        events = self.listen_for(f"words that name {len(cards)} cards", is_complete)
        assert not lost_messages(events), f"{step}: {list(map(str, events))}"
        return events

    def quit(self):
        self.run("xdotool", "key", "ctrl+q")
        assert self.program.wait(self.timeout) == 0, self.log()
        assert "Traceback" not in self.log(), self.log()
        self.kill()

    def saved_game(self):
        """Read from a copy, because Linux and Wine do not share their locks on files."""
        copy = self.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.data, copy)
        store = Store(copy, lambda fault: pytest.fail(str(fault)))
        try:
            return store.load().game
        finally:
            store.close()

    def __exit__(self, *error):
        log = self.log() if self.program else ""
        super().__exit__(*error)
        assert "Traceback" not in log, log
