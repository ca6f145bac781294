"""Sentences about the player's stored data: its faults, and restoring, exporting and importing."""

from klondike_qt.play.events.data import DataEvent, Exported, Imported, Restored
from klondike_qt.storage.faults import ArchiveError, ArchiveProblem, Fault, FaultKind
from klondike_qt.storage.kinds import Place
from klondike_qt.storage.store import Gain
from klondike_qt.text import Text, shown_path, translate

from .problems import disk_problem
from .wording import utterance

# fmt: off
_FAULTS = {
    FaultKind.DAMAGED: Text("Problem", "Some stored data was damaged. It has been set aside as "
        "{path}.", "path is a file's path"),
    FaultKind.MISSING: Text("Problem", "Some of your stored games are missing.",
        "An offer to restore them follows"),
    FaultKind.NEWER: Text("Problem", "{path} is from a newer version of Klondike Qt and is left "
        "untouched. You can play, but what belongs in it is not saved.", "path is a file's path"),
    FaultKind.CANNOT_WRITE: Text("Problem", "{path} cannot be written; the disk may be full or "
        "read-only. You can play on, but nothing is saved until it can.", "path is a file's path"),
}
_TITLES = {
    FaultKind.NEWER: Text("Data", "Data from a newer version", "Dialog title"),
    FaultKind.CANNOT_WRITE: Text("Data", "Saving has stopped", "Dialog title: the disk is full"),
}
_DAMAGED_TITLE = Text("Data", "Damaged data", "Dialog title")
_ARCHIVE_PROBLEMS = {
    ArchiveProblem.NOT_AN_EXPORT: Text("Data", "It is not an export of Klondike Qt data.",
        "Why a file cannot be imported"),
    ArchiveProblem.NEWER: Text("Data", "It is from a newer version of Klondike Qt.",
        "Why a file cannot be imported"),
    ArchiveProblem.DAMAGED: Text("Data", "It is damaged or incomplete.",
        "Why a file cannot be imported"),
}
_GAME_LEFT_OUT = Text("Data", "There is also an unfinished game. To get it, do this again when "
    "you have finished or left the present one.", "After restoring or importing")
_WAITING = {
    Place.OWN: Text("Data", "Your own unfinished game is waiting for you.",
        "After restoring or importing, while the daily deal or practice is on the table"),
    Place.DAILY: Text("Data", "Your unfinished daily deal is waiting for you.",
        "After restoring or importing, while another game is on the table"),
    Place.PRACTICE: Text("Data", "Your unfinished practice game is waiting for you.",
        "After restoring or importing, while another game is on the table"),
}
_WON_ELSEWHERE = Text("Data", "A game that was unfinished here had already been won, and counts "
    "as a win.", "After restoring or importing")
_WAITING_MARKED = Text("Data", "A game that is waiting for you now counts as assisted, because "
    "its hidden cards have been seen.", "After restoring or importing")
CANCELLED = Text("Data", "Cancelled. Nothing has been changed.", "An export or an import")
# fmt: on


def fault_title(fault: Fault) -> str:
    return str(_TITLES.get(fault.kind, _DAMAGED_TITLE))


def fault_message(fault: Fault) -> str:
    if fault.kind is FaultKind.UNREADABLE:
        return translate(
            "Problem",
            "%n past game(s) cannot be read. Your statistics leave out what cannot be read, but "
            "nothing has been deleted.",
            "The stored records of games are garbled",
            fault.records,
        )
    return str(_FAULTS[fault.kind]).format(path=shown_path(fault.path))


def file_problem(error: ArchiveError | OSError) -> str:
    """Why an export file cannot be read or written."""
    if isinstance(error, OSError):
        return disk_problem(error)
    return str(_ARCHIVE_PROBLEMS[error.problem])


def restore_offer(gain: Gain) -> str:
    records = translate("Data", "%n past game(s) can be restored.", "From a backup", gain.records)
    game = translate("Data", "Your unfinished game can be restored.", "From a backup")
    safe = translate("Data", "Restoring removes nothing.", "No present game or record is lost")
    wins = translate("Data", "%n win(s) can be restored.", "From a backup", gain.wins)
    offers = (records, gain.records), (wins, gain.wins), (game, gain.game)
    return utterance([*(offer for offer, applies in offers if applies), safe])


def data_event(event: DataEvent) -> str:
    match event:
        case Exported(name):
            text = translate("Data", "Your data was exported to {name}.", "name is a file's name")
            return text.format(name=name)
        case Imported(gain):
            return utterance([_imported(gain), *_details(gain)])
        case Restored(gain):
            return utterance([_restored(gain), *_details(gain)])
    raise TypeError(event)


def _imported(gain: Gain) -> str:
    if gain.records:
        return translate("Data", "Import done: %n past game(s) added.", "From a file", gain.records)
    return translate("Data", "Import done: there were no past games to add.", "From a file")


def _restored(gain: Gain) -> str:
    if gain.records:
        return translate("Data", "%n past game(s) restored.", "From a backup", gain.records)
    if gain:
        return translate("Problem", "Backup restored.", "After damage to stored data")
    if gain.game_left_out:
        return translate("Data", "No past games are missing.", "After trying to restore")
    return translate("Data", "There is nothing to restore.", "No backup has anything more")


def _details(gain: Gain) -> list[str]:
    wins = translate(
        "Data", "%n game(s) changed from lost to won.", "Won on another computer", gain.wins
    )
    return [
        wins if gain.wins else "",
        str(_WON_ELSEWHERE) if gain.won_elsewhere else "",
        *(str(_WAITING[place]) for place in gain.waiting),
        str(_WAITING_MARKED) if gain.waiting_marked else "",
        str(_GAME_LEFT_OUT) if gain.game_left_out else "",
    ]
