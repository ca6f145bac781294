"""The coach's hints and the review, as plain text and as JSON."""

from klondike_qt.engine import Game
from klondike_qt.solver.hints import Hint, Reason, Restraint
from klondike_qt.solver.outcomes import Outcome, Review

from .reports import Report, counted, deal_title

REASONS = {
    Reason.UNCOVERS_DEEPEST: "It uncovers the deepest column.",
    Reason.UNCOVERS: "It turns up a card.",
    Reason.SPACE_FOR_KING: "{card} is ready for the space.",
    Reason.EMPTIES_COLUMN: "It empties a column.",
    Reason.MAKES_PLACE: "It makes a place for {card}.",
    Reason.FREES_CARD: "It frees {card}.",
    Reason.BUILDS_FOUNDATION: "It builds the foundation.",
    Reason.SAFE_UP: "No other card needs it.",
    Reason.FROM_STOCK: "It brings a stock card into play.",
    Reason.TURN_TO_REACH: "It brings {card} to the top in {turns}.",
    Reason.TURN_TO_SEE: "It shows new cards.",
    Reason.KEEPS_WIN: "It prepares a later move.",
    Reason.LOOK_FIRST: "Seeing the rest of the stock first costs nothing.",
    Reason.SHIFTS_STOCK: "It shifts the stock, so that turning reaches {card}.",
    Reason.LEADS_TO_UNCOVER: "It is a step towards moving {card} off a face-down card.",
}
RESTRAINTS = {
    Restraint.KEEP_DOWN: "Keep {card} for now: {other} needs it.",
    Restraint.SAVE_PLACE: "Leave {card} for now: {other} may need that place.",
    Restraint.KEEP_TRIPLES: "Leave {card} for now: taking it would put {other} out of reach.",
}
OUTCOMES = {
    Outcome.WON: "The game is won.",
    Outcome.STILL_WINNABLE: "The game can still be won.",
    Outcome.NEVER_WINNABLE: "This deal never could be won.",
    Outcome.UNDECIDED: "The search could not tell in time whether a move lost the game.",
    Outcome.MISTAKE: "Move {number} ({move}) lost the game. By the cards seen then, "
    "{better} was better. {why}",
    Outcome.BAD_LUCK: "Move {number} ({move}) lost the game, by bad luck: "
    "the cards seen then showed no clearly better move.",
}


def hint_report(game: Game, given: Hint | None) -> Report:
    if given is None:
        why = "The game is won." if game.position.won else "No move helps, by the cards seen."
        return Report.about(game, why, move=None, reason=why)
    why = _why(given)
    return Report.about(game, f"{given.move}: {why}", move=str(given.move), reason=why)


def review_report(game: Game, found: Review) -> Report:
    better = found.better
    why = _why(better) if better else None
    sentence = OUTCOMES[found.outcome].format(
        number=found.move_number, move=found.move, better=better and better.move, why=why
    )
    return Report.about(
        game,
        f"{deal_title(game.number)}: {sentence}",
        outcome=found.outcome,
        move_number=found.move_number,
        move=found.move and str(found.move),
        better=better and str(better.move),
        reason=why,
    )


def _why(given: Hint) -> str:
    sentences = [REASONS[given.reason].format(card=given.card, turns=counted(given.turns, "turn"))]
    if caution := given.caution:
        sentences.append(RESTRAINTS[caution.restraint].format_map(caution._asdict()))
    return " ".join(sentences)
