"""What becomes of a command in each mode. Every device's input passes through here."""

from . import commands
from .commands import Command
from .events import Event, Notice, Practised
from .events.viewer import ViewerNotice
from .modes import MOVES_CARDS, Mode

_OTHER_MEANINGS = {
    Mode.PRACTISING: {commands.CANCEL: commands.PRACTICE},
    Mode.VIEWING: {
        commands.UNDO: commands.PREVIOUS_STEP,
        commands.REDO: commands.NEXT_STEP,
        commands.ACTIVATE: commands.NEXT_STEP,
        commands.TURN: commands.PLAY_STEPS,
        commands.WAY_BACK: commands.TURNING_POINT,
        commands.CANCEL: commands.CLOSE_VIEWER,
    },
    Mode.TRYING: {
        commands.UNDO: commands.TRY_AGAIN,
        commands.WAY_BACK: commands.TURNING_POINT,
        commands.CANCEL: commands.CLOSE_VIEWER,
    },
}
# They are about winning, or would judge or take back an opening that the player did not make.
NOT_IN_A_TASK = (commands.REVIEW, commands.WAY_BACK, commands.ASK_WINNABLE, commands.COPY_RESULT)


def meaning(command: Command, mode: Mode) -> Command:
    """In the viewer, for instance, the keys that move cards move through the steps."""
    return _OTHER_MEANINGS.get(mode, {}).get(command, command)


def refusal(command: Command, mode: Mode, key: str = "") -> Event | None:
    """What the player is told in place of a command that does not work in this mode."""
    if mode in command.modes:
        return None
    if mode is Mode.PRACTISING:
        return Practised(key or command.name, command)
    if mode is Mode.PLAYING:
        return ViewerNotice.NOT_OPEN
    return Notice.ONLY_VIEWING if command.modes is MOVES_CARDS else ViewerNotice.STILL_OPEN
