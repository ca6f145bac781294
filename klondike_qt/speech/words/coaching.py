"""Sentences that give a hint, and the reason for it."""

from collections.abc import Iterator

from klondike_qt.engine import Game
from klondike_qt.play.events import Hinted
from klondike_qt.solver.hints import Hint, Reason, Restraint
from klondike_qt.text import Text, translate

from .moves import proposal
from .wording import Medium, Wording

# fmt: off
_REASONS = {
    Reason.UNCOVERS_DEEPEST: Text("Hint", "It uncovers the deepest column.",
                                  "Why this move: that column has the most face-down cards"),
    Reason.UNCOVERS: Text("Hint", "It turns up a card.", "Why this move"),
    Reason.SPACE_FOR_KING: Text("Hint", "{card} is ready for the space.", "Why: card is a king"),
    Reason.EMPTIES_COLUMN: Text("Hint", "It empties a column.", "Why this move"),
    Reason.MAKES_PLACE: Text("Hint", "It makes a place for {card}.", "Why this move"),
    Reason.FREES_CARD: Text("Hint", "It frees {card}.", "Why this move"),
    Reason.BUILDS_FOUNDATION: Text("Hint", "It builds the foundation.", "Why this move"),
    Reason.SAFE_UP: Text("Hint", "No other card needs it.", "Why a card is safe to send up"),
    Reason.FROM_STOCK: Text("Hint", "It brings a stock card into play.", "Why this move"),
    Reason.TURN_TO_SEE: Text("Hint", "It shows new cards.", "Why to turn the stock"),
    Reason.KEEPS_WIN: Text("Hint", "It prepares a later move.", "Why this move"),
    Reason.LOOK_FIRST: Text("Hint", "It costs nothing to see the rest of the stock first.",
                            "Why to turn the stock although a card could move"),
    Reason.SHIFTS_STOCK: Text("Hint", "Then turning reaches {card}.",
                              "Why to play the waste card: it changes which cards come on top"),
    Reason.LEADS_TO_UNCOVER: Text("Hint", "It helps to move {card} off a hidden card.",
                                  "Why this move: card lies on a face-down card"),
    Reason.CLEARS_FOUNDATION: Text("Hint", "Then {card} can come back too.",
                                   "Why to take a card off its foundation: card lies under it"),
}
_CAUTIONS = {
    Restraint.KEEP_DOWN: Text("Hint", "Keep {card} for now: {other} needs it.",
        "Do not send card to its foundation yet, since the other card may go on it"),
    Restraint.SAVE_PLACE: Text("Hint", "Leave {card} for now: {other} may need that place.",
        "Do not play card from the waste yet; other is another card"),
    Restraint.KEEP_TRIPLES: Text("Hint",
        "Leave {card} for now: taking it would put {other} out of reach.",
        "Playing card from the waste would change which cards come on top; other is a card"),
    Restraint.UNCOVER_OTHER: Text("Hint",
        "Leave {card} for now: it looks better to move {other} first.",
        "Both cards lie on face-down cards; card could move at once"),
}
# fmt: on


def hint(words: Wording, game: Game, hinted: Hinted) -> Iterator[str]:
    given = hinted.hint
    if given.reason is Reason.TURN_TO_REACH:
        yield turns_to_card(words, game, given)
    else:
        if hinted.winning:
            text = translate("Hint", "Winning move: {move}", "move is a sentence that names a move")
        else:
            text = translate("Hint", "Hint: {move}", "move is a whole sentence that names a move")
        yield text.format(move=proposal(words, game.position, given.move))
    if not words.brief:
        yield from reasons(words, game, given)


def reasons(words: Wording, game: Game, given: Hint) -> Iterator[str]:
    """A card that only the solver knows of is never named."""
    if reason := _REASONS.get(given.reason):
        card = words.card(given.card) if given.card and given.card in game.seen else None
        unnamed = "{card}" in reason.source and card is None
        yield str(_REASONS[Reason.KEEPS_WIN] if unnamed else reason).format(card=card)
    if caution := given.caution:
        text = str(_CAUTIONS[caution.restraint])
        yield text.format(card=words.card(caution.card), other=words.card(caution.other))


def turns_to_card(words: Wording, game: Game, given: Hint) -> str:
    on_screen = words.medium is Medium.SCREEN
    if given.card and given.card in game.seen:
        if on_screen:
            text = translate("Hint", "Turn the stock until {card} is on top.", "A written hint")
        else:
            text = translate("Hint", "Turn the stock %n time(s) for {card}.", "Hint", given.turns)
        return text.format(card=words.card(given.card))
    if on_screen and given.turns == 1:
        return translate("Hint", "Turn the stock for a card that helps.", "A written hint: once")
    return translate(
        "Hint", "Turn the stock %n time(s) for a card that helps.", "Hint", given.turns
    )
