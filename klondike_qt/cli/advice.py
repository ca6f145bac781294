"""The coach's hints and the review, as plain text and as JSON."""

from klondike_qt.engine import Game, Move, format_moves
from klondike_qt.solver.hints import Hint, Reason, Restraint
from klondike_qt.solver.outcomes import (
    Cause,
    CauseKind,
    Comparison,
    Judgement,
    Outcome,
    Review,
    StockSlip,
)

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
    Reason.CLEARS_FOUNDATION: "It lets {card} come back off the foundation too.",
}
RESTRAINTS = {
    Restraint.KEEP_DOWN: "Keep {card} for now: {other} needs it.",
    Restraint.SAVE_PLACE: "Leave {card} for now: {other} may need that place.",
    Restraint.KEEP_TRIPLES: "Leave {card} for now: taking it would put {other} out of reach.",
    Restraint.UNCOVER_OTHER: "Leave {card} for now: it looks better to move {other} first.",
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
CAUSES = {
    CauseKind.PLACE_TAKEN: "{moved} took the only place for {needed}.",
    CauseKind.SENT_HOME: "{needed} needed {moved} to lie on.",
}
SLIPS = {
    StockSlip.CARD_TAKEN: "Taking {moved} shifted the triples, "
    "and {needed} was out of reach when it was needed.",
    StockSlip.TURNED_PAST: "The turn covered {needed}, which had to be played first.",
    StockSlip.PASS_SPENT: "A new pass began before {needed} was played.",
}


def hint_report(game: Game, given: Hint | None) -> Report:
    if given is None:
        why = "The game is won." if game.position.won else "No move helps, by the cards seen."
        return Report.about(game, why, move=None, reason=why)
    why = _why(given)
    return Report.about(game, f"{given.move}: {why}", move=str(given.move), reason=why)


def review_report(
    game: Game, found: Review, judgement: Judgement, comparison: Comparison | None
) -> Report:
    better, cause = found.better, found.cause
    why = _why(better) if better else None
    sentence = OUTCOMES[found.outcome].format(
        number=found.move_number, move=found.move, better=better and better.move, why=why
    )
    lines = [f"{deal_title(game.number)}: {sentence}"]
    if cause:
        lines.append(f"Why, with every card known: {_cause_text(cause, found.line)}")
    if found.line:
        lines.append(f"A win from before that move: {format_moves(found.line)}")
    lines += _judgement_lines(judgement)
    if comparison:
        lines += _comparison_lines(game, comparison)
    return Report.about(
        game,
        "\n".join(lines),
        outcome=found.outcome,
        move_number=found.move_number,
        move=found.move and str(found.move),
        better=better and str(better.move),
        reason=why,
        cause=cause and {"kind": cause.kind, "cards": list(map(str, cause.cards))},
        line=list(map(str, found.line)) or None,
        accuracy=judgement.accuracy,
        mistakes=[mistake.move_number for mistake in judgement.mistakes],
    )


def _cause_text(cause: Cause, line: tuple[Move, ...]) -> str:
    if cause.slip:
        text = SLIPS[cause.slip] + (" It never came to the top again." if cause.for_good else "")
    elif cause.covered:
        text = f"The win moves {cause.covered}, which this move covered."
    elif cause.kind is CauseKind.OTHER:
        instead = next((move for move in line if move.card), None)
        text = f"The win plays {instead} instead." if instead else "No cause was found in time."
    else:
        text = CAUSES[cause.kind]
    return text.format(moved=cause.moved, needed=cause.needed)


def _judgement_lines(judgement: Judgement) -> list[str]:
    if judgement.accuracy is None:
        return ["Accuracy: there was no decision to judge."]
    mistakes = counted(len(judgement.mistakes), "mistake") if judgement.mistakes else "no mistake"
    decisions = counted(judgement.decisions, "decision")
    return [
        f"Accuracy, by the cards seen: {judgement.accuracy}%, with {mistakes} in {decisions}.",
        *(
            f"Move {number} ({move}) was a mistake: {better.move} was better. {_why(better)}"
            for _, number, move, better in judgement.mistakes
        ),
    ]


def _comparison_lines(game: Game, comparison: Comparison) -> list[str]:
    coach_moves, shortest = comparison
    coach = f"wins in {coach_moves}" if coach_moves else "loses this deal"
    return [
        f"It took {counted(game.step.move_count, 'move')}. The coach {coach}.",
        f"The shortest win found takes {len(shortest)}: {format_moves(shortest)}",
    ]


def _why(given: Hint) -> str:
    sentences = [REASONS[given.reason].format(card=given.card, turns=counted(given.turns, "turn"))]
    if caution := given.caution:
        sentences.append(RESTRAINTS[caution.restraint].format_map(caution._asdict()))
    return " ".join(sentences)
