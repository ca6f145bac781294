"""The name of any deal, to show or to say. A layout is never given as its cards."""

from klondike_qt.engine import DealId, DealSource, split_deal
from klondike_qt.engine.deal_ids import PROGRAM_NAMES
from klondike_qt.text import Text

# fmt: off
# Each pair is the name alone, then the name as a sentence.
OWN_DEAL = (
    Text("Status", "Deal {number}", "Status line"),
    Text("Ask", "Deal {number}.", "The number of a shuffle"),
)
PROGRAM_DEAL = (
    Text("Status", "{program} deal {number}",
        "Names a deal by another solitaire program's number for it: 'KPatience deal 1'"),
    Text("Ask", "{program} deal {number}.",
        "Names a deal by another solitaire program's number for it: 'KPatience deal 1.'"),
)
IMPORTED_DEAL = (
    Text("Status", "Imported deal",
        "The name of a deal that has no number, because its cards came from a file or a paste"),
    Text("Ask", "Imported deal.",
        "Said of a deal that has no number, because its cards came from a file or a paste"),
)
# fmt: on


def deal_name(deal: DealId) -> str:
    """A name that stands alone: "Deal 12345", "KPatience deal 1" or "Imported deal"."""
    return _worded(deal, as_sentence=False)


def deal_sentence(deal: DealId) -> str:
    """The name as a sentence to say: "Deal 12345.", "KPatience deal 1." or "Imported deal."."""
    return _worded(deal, as_sentence=True)


def short_deal_name(deal: DealId) -> str:
    """A name for under the heading "Deal": "12345", "KPatience 1" or "Imported deal"."""
    source, number = split_deal(deal)
    if source in PROGRAM_NAMES:
        return f"{PROGRAM_NAMES[source]} {number}"
    return str(number) if source is DealSource.OWN else deal_name(deal)


def _worded(deal: DealId, as_sentence: bool) -> str:
    source, number = split_deal(deal)
    texts = {DealSource.OWN: OWN_DEAL, DealSource.LAYOUT: IMPORTED_DEAL}.get(source, PROGRAM_DEAL)
    return str(texts[as_sentence]).format(program=PROGRAM_NAMES.get(source), number=number)
