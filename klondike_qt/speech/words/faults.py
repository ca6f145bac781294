"""Sentences about the player's stored data."""

from klondike_qt.play.data_events import DataEvent, DataNotice
from klondike_qt.text import translate


def data_event(event: DataEvent) -> str:
    if event is DataNotice.BACKUP_RESTORED:
        return translate("Problem", "Backup restored.", "After damage to stored data")
    return translate("Problem", "The backup cannot be read.", "Restoring failed")
