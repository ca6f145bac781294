"""The modes of the game. It is in one at a time, and each command names those that it works in."""

from enum import Flag, auto


class Mode(Flag):
    """`Controller.mode` is a single one of these, and a command's `modes` are several."""

    PLAYING = auto()
    VIEWING = auto()  # The table shows a review or a solution.
    PAUSED = auto()
    PRACTISING = auto()  # Key practice.


MOVES_CARDS = Mode.PLAYING
NEEDS_THE_ATTEMPT = Mode.PLAYING | Mode.PAUSED  # It would act on a game that the viewer hides.
ANY_GAME = NEEDS_THE_ATTEMPT | Mode.VIEWING
