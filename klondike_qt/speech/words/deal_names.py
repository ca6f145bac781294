"""The name of any deal, to show or to say. A layout is never given as its cards."""

from klondike_qt.engine import DealId, DealSource, split_deal
from klondike_qt.engine.deal_ids import PROGRAM_NAMES
from klondike_qt.text import translate


def deal_name(deal: DealId) -> str:
    """A name that stands alone: "Deal 12345", "KPatience deal 1" or "Imported deal"."""
    source, number = split_deal(deal)
    if source is DealSource.OWN:
        return translate("Status", "Deal {number}", "Status line").format(number=number)
    if source is DealSource.LAYOUT:
        return translate(
            "Status",
            "Imported deal",
            "The name of a deal that has no number, because its cards came from a file or a paste",
        )
    return translate(
        "Status",
        "{program} deal {number}",
        "Names a deal by another solitaire program's number for it: 'KPatience deal 1'",
    ).format(program=PROGRAM_NAMES[source], number=number)


def deal_sentence(deal: DealId) -> str:
    """The name as a sentence to say: "Deal 12345.", "KPatience deal 1." or "Imported deal."."""
    source, number = split_deal(deal)
    if source is DealSource.OWN:
        return translate("Ask", "Deal {number}.", "The number of a shuffle").format(number=number)
    if source is DealSource.LAYOUT:
        return translate(
            "Ask",
            "Imported deal.",
            "Said of a deal that has no number, because its cards came from a file or a paste",
        )
    return translate(
        "Ask",
        "{program} deal {number}.",
        "Names a deal by another solitaire program's number for it: 'KPatience deal 1.'",
    ).format(program=PROGRAM_NAMES[source], number=number)


def short_deal_name(deal: DealId) -> str:
    """A name for under the heading "Deal": "12345", "KPatience 1" or "Imported deal"."""
    source, number = split_deal(deal)
    if source in PROGRAM_NAMES:
        return f"{PROGRAM_NAMES[source]} {number}"
    return str(number) if source is DealSource.OWN else deal_name(deal)
