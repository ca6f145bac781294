"""The modes of the game. It is in one at a time, and each command names those that it works in."""

from enum import Flag, auto


class Mode(Flag):
    """`Controller.mode` is a single one of these, and a command's `modes` are several."""

    PLAYING = auto()
    VIEWING = auto()  # The table shows a review or a solution.
    TRYING = auto()  # In a review, the player makes other moves where one went wrong.
    PAUSED = auto()
    PRACTISING = auto()  # Key practice.


MOVES_CARDS = Mode.PLAYING | Mode.TRYING
IN_THE_VIEWER = Mode.VIEWING | Mode.TRYING
NEEDS_THE_ATTEMPT = Mode.PLAYING | Mode.PAUSED  # It would act on a game that the viewer hides.
ANY_GAME = NEEDS_THE_ATTEMPT | IN_THE_VIEWER
