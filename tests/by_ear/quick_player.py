"""The game with its drawing and its accessible widgets left out, for benchmarks of many games."""

from klondike_qt.speech.words.spot_names import arrival_name, spot_name
from tests.player import Player


class QuickPlayer(Player):
    """Hears what `Player` hears on the board, as a test checks, in a fraction of the time."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.controller.happened.disconnect(self.app.presenter.present)
        self.controller.happened.connect(self._hear)
        self._focus = self._focus_now()

    def press(self, keys):
        self.listener.heard.clear()
        for key in keys.split() if isinstance(keys, str) else keys:
            if self.dialog:
                self.dialog.accept()
            else:
                self.controller.run(self.app.keymap.owner(key))
        return " | ".join(self.listener.heard)

    def _focus_now(self):
        cursor = self.controller.cursor
        return cursor, spot_name(self.app.words, self.position, cursor)

    def _hear(self, events):
        narrator, controller = self.app.narrator, self.controller
        before, self._focus = self._focus, self._focus_now()
        named = controller.cursor if self._focus != before else None
        if named is None or narrator.is_lasting(events):
            said = [narrator.tell(events)]
        else:
            name = arrival_name(self.app.words, self.position, named, events, controller.held)
            said = [name, narrator.tell(events, named)]
        narrator.note_told(events)
        self.listener.heard += filter(None, said)
