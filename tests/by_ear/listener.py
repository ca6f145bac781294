"""Plays from what it hears, and checks its picture of the table after every key."""

import re
from collections import Counter

from klondike_qt.play.events import Notice
from klondike_qt.speech.words.advice import notice

from .memory import CARD, Memory, cards_in, sentences, visible

_ACTIONS = {"move": 12, "Space": 7, "T": 4, "U": 3, "R": 1, "H": 1, "Shift+H": 2, "A": 1}
_SAYS_ONLY_WHERE = ("W", "H", "Return", *"1234567")


def has_answered(player):
    """Whether more has been said than that the solver is still searching."""
    searching = notice(player.app.words, Notice.SEARCHING)
    return player.dialog or any(text != searching for text in player.listener.heard)


class Listener:
    """It never reads the game, except to compare it with its own picture."""

    def __init__(self, player, chance):
        self._player, self._chance = player, chance
        self.counts = Counter()
        self.transcript = []

    def play(self, game, actions):
        self._memory = Memory(game.options.draw)
        self._player.listener.heard.clear()
        self._player.begin(game)
        self._player.settle()
        self._memory.hear(" | ".join(self._player.listener.heard))
        self._compare()
        for action in self._chance.choices(list(_ACTIONS), _ACTIONS.values(), k=actions):
            heard = self._move() if action == "move" else self._press(action)
            if "You won" in heard:
                break

    def _move(self):
        """Make one of the moves that M tells, by P or by picking up and putting down."""
        pattern = rf"({CARD})\b.*?\b(?:to (?:column )?(\d)|to the foundation|home)"
        told = (re.match(pattern, part) for part in sentences(self._hear("M")))
        moves = [found for found in told if found and "from the foundation" not in found.string]
        moves = [found for found in moves if not self._is_home(cards_in(found[1])[0])]
        if not moves:
            return self._press("Space")
        code, target = self._chance.choice(moves).groups()
        column = self._memory.column_of(cards_in(code)[0])
        self._press("W" if column is None else str(column + 1))
        if self._chance.random() < 0.6:
            return self._press("P")
        self._press("Return")
        return self._press(target or "8", puts_down=True)

    def _is_home(self, card):
        return card.rank <= self._memory.home[card.suit]

    def _press(self, key, puts_down=False):
        heard = self._hear(key)
        if self._player.dialog:  # It is asked whether to use a pass.
            heard = self._hear("Return", waits=False)
        if puts_down or key not in _SAYS_ONLY_WHERE:
            self._memory.hear(heard)
        self.counts[key] += 1
        self._compare()
        return heard

    def _hear(self, key, waits=True):
        heard = self._player.press([key])
        if waits and key.endswith("H"):
            self._player.wait_until(lambda: has_answered(self._player))
            heard = " | ".join(self._player.listener.heard)
        self.transcript.append(f"{key:8}{heard}")
        return heard

    def _compare(self):
        """Ask for whatever it knows that it has not been told, and then compare."""
        memory = self._memory
        if memory.lost_track:
            self._ask("after a long undo", *(f"Ctrl+{n}" for n in range(1, 8)), "O", "S")
            memory.lost_track = False
        if any(None in up for up in memory.up):
            self._ask("for the columns", "E")
        if None in memory.fan:
            self._hear("W")
            self._ask("for the waste", "C")
        recent = "\n".join(self.transcript[-8:])
        assert memory.picture == visible(self._player.position), f"{memory.picture}\n{recent}"

    def _ask(self, reason, *keys):
        self.counts[f"questions {reason}"] += 1
        for key in keys:
            self._memory.hear(self._hear(key))
