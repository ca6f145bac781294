"""Sentences for a review: the game as a whole, and each move that went wrong."""

from collections.abc import Iterator

from klondike_qt.engine import KING, TURN, Pile
from klondike_qt.play.events.viewer import AtMisstep, Stage
from klondike_qt.play.findings import Findings, Misstep, Work
from klondike_qt.solver.hints import Hint, Reason, explain
from klondike_qt.solver.outcomes import CauseKind, Comparison, Judgement, Outcome, StockSlip
from klondike_qt.text import Text, translate

from .coaching import reasons, turns_to_card
from .moves import proposal
from .shares import percent
from .wording import Wording

# fmt: off
_WORK = {
    Work.JUDGING: Text("Viewer", "Judging your moves…", "While a review is worked out"),
    Work.LOOKING: Text("Viewer", "Looking for a move that lost…", "While a review is worked out"),
    Work.COMPARING: Text("Viewer", "The coach is playing this deal…", "In the review of a win"),
}
_OUTCOMES = {
    Outcome.STILL_WINNABLE: Text("Viewer", "After the last move, this game could still be won.",
        "A review's finding"),
    Outcome.NEVER_WINNABLE: Text("Viewer", "This deal never could be won, whatever you played.",
        "A review's finding"),
    Outcome.UNDECIDED: Text("Viewer", "The search could not tell where this game turned.",
        "A review's finding"),
}
_MISTAKE = Text("Viewer", "Move {number} was a mistake: {move}",
    "A review's finding. move is a whole sentence that names the move")
_LOST_BY_MISTAKE = Text("Viewer", "Move {number} lost the game, and it was a mistake: {move}",
    "A review's finding. move is a whole sentence that names the move")
_LOST_BY_BAD_LUCK = Text("Viewer", "Move {number} lost the game, by bad luck: {move}",
    "A review's finding. move is a whole sentence that names the move")
_LOOKING = Text("Viewer", "With every card known: {sentence}",
    "Leads into a whole sentence that rests on cards which the player had not seen")
_WINS_INSTEAD = Text("Viewer", "With every card known, this wins instead: {move}",
    "move is a whole sentence that names the first move of a win")

# Each cause has its sentence, and a tip for the next game.
_PLACE_TAKEN = (
    Text("Viewer", "{moved} took the only place for {needed}.", "Why a move lost; two cards"),
    Text("Viewer", "Before you fill a place, think of the other card of that rank and colour.",
        "A tip"))
_SPACE_TAKEN = (
    Text("Viewer", "{moved} took the space that {needed} needed.", "Why a move lost; two kings"),
    Text("Viewer", "Keep a space for the king that frees the most cards.", "A tip"))
_SENT_HOME = (
    Text("Viewer", "{needed} needed {moved} to lie on.",
        "Why a move lost: the card 'moved' went to its foundation"),
    Text("Viewer", "Keep a card down while a lower one of the other colour may need it.", "A tip"))
_TRIPLES_TIP = Text("Viewer", "In draw three, every card taken from the waste, even an ace, "
    "changes which cards come on top.", "A tip")
_OUT_OF_REACH = (
    Text("Viewer", "taking {moved} shifted the triples, so {needed} was out of reach when it was "
        "needed.", "Why a move lost. Follows a colon. Triples: the stock is turned in threes"),
    _TRIPLES_TIP)
_NEVER_ON_TOP = (
    Text("Viewer", "taking {moved} shifted the triples, so {needed} could never come on top.",
        "Why a move lost. Follows a colon. Triples: the stock is turned in threes"),
    _TRIPLES_TIP)
_TURNED_PAST = (
    Text("Viewer", "{needed} had to be played before this turn.",
        "Why a turn of the stock lost; the card was on top of the waste"),
    Text("Viewer", "Before you turn past a card that fits, see whether it will come round again.",
        "A tip"))
_LEAVE_IT = Text("Viewer", "A waste card that fits need not be taken: see first what else the "
    "stock can give.", "A tip")

_TRYING = Text("Viewer", "Your turn: find a better move.", "The player tries a position again")
_TRIED = {  # When the try is judged by the cards seen, and when it is judged by a search.
    Stage.HOLDS: (
        Text("Viewer", "That holds: by the cards seen, it is a good move.", "Of a second try"),
        Text("Viewer", "That holds: the game can still be won.", "Of a second try")),
    Stage.FAILS: (
        Text("Viewer", "That fails: by the cards seen, there is a better move.", "Of a second try"),
        Text("Viewer", "That fails: the game can no longer be won.", "Of a second try")),
    Stage.NOTHING_DECIDED: 2 * (
        Text("Viewer", "That does no harm. Play on.", "Of a second try that has settled nothing"),),
    Stage.UNKNOWN: 2 * (
        Text("Viewer", "The search could not tell whether that holds.", "Of a second try"),),
}
# fmt: on


def summary(findings: Findings, names_loss: bool) -> Iterator[str]:
    """With `names_loss`, it says which move lost, since no finding about that move follows."""
    if findings.is_puzzle:
        yield translate("Puzzle", "A position from one of your games.", "It is set as a puzzle")
    elif findings.judgement:
        yield _accuracy(findings.judgement)
    elif Work.JUDGING not in findings.waiting_for:
        yield translate("Viewer", "Your moves could not be judged.", "The solver has failed")
    if findings.game.position.won:
        yield from _win(findings.game.step.move_count, findings.comparison)
    if review := findings.review:
        yield str(_OUTCOMES.get(review.outcome, ""))
        if names_loss and review.move_number:
            text = translate("Viewer", "Move {number} lost the game.", "A review's finding")
            yield text.format(number=review.move_number)
    if findings.waiting_for:
        yield str(_WORK[findings.waiting_for[0]])


def _accuracy(judgement: Judgement) -> str:
    if judgement.accuracy is None:
        return translate("Viewer", "There was no real choice to judge.", "In place of an accuracy")
    count = len(judgement.mistakes)
    if count:
        text = translate("Viewer", "Accuracy {share}, with %n mistake(s).", "share: '95%'", count)
    else:
        text = translate("Viewer", "Accuracy {share}, with no mistake.", "share is '100%'")
    return text.format(share=percent(judgement.accuracy / 100))


def _win(moves: int, comparison: Comparison | None) -> Iterator[str]:
    yield translate("Viewer", "You won in %n move(s).", "A review's finding", moves)
    if comparison is None:
        return
    if (coach := comparison.coach_moves) is None:
        yield translate("Viewer", "The coach loses this deal.", "Follows 'You won in 120 moves.'")
    else:
        yield translate("Viewer", "The coach takes %n move(s).", "To win the same deal", coach)
    shortest = len(comparison.shortest)
    yield translate("Viewer", "The shortest win found takes %n move(s).", "Same deal", shortest)


def finding(words: Wording, at: AtMisstep) -> Iterator[str]:
    """Nothing gives the better move away before it is asked for."""
    misstep = at.misstep
    if at.stage is Stage.FOUND:
        text = _LOST_BY_MISTAKE if misstep.better else _LOST_BY_BAD_LUCK
        move = proposal(words, misstep.before.position, misstep.move)
        yield str(text if misstep.lost else _MISTAKE).format(number=misstep.number, move=move)
        yield _cause(words, misstep)
    elif at.stage is Stage.TRYING:
        yield str(_TRYING)
    elif at.stage is Stage.ANSWERED:
        yield from _answer(words, misstep)
    else:
        yield str(_TRIED[at.stage][misstep.lost])


def tip(at: AtMisstep) -> str:
    """What to take into the next game, once the player is done with this move."""
    misstep = at.misstep
    if at.stage not in (Stage.HOLDS, Stage.ANSWERED):
        return ""
    if texts := _cause_texts(misstep):
        return str(texts[1])
    return str(_LEAVE_IT) if _was_better_left(misstep) else ""


def _was_better_left(misstep: Misstep) -> bool:
    """Whether a card was taken from the waste where the coach turns on."""
    card, better = misstep.move.card, misstep.better
    from_waste = card is not None and misstep.before.position.pile_of(card) is Pile.WASTE
    return from_waste and better is not None and better.move == TURN


def _answer(words: Wording, misstep: Misstep) -> Iterator[str]:
    answer = misstep.answer
    assert answer is not None
    move = _advised(words, misstep, answer)
    if misstep.better:
        text = translate("Viewer", "Better: {move}", "move is a sentence: what the coach plays")
        yield text.format(move=move)
        yield from reasons(words, misstep.before, answer)
    else:
        yield translate(
            "Viewer", "By the cards seen then, no move was clearly better.", "Why it was bad luck"
        )
        yield str(_WINS_INSTEAD).format(move=move)


def _advised(words: Wording, misstep: Misstep, hint: Hint) -> str:
    if hint.reason is Reason.TURN_TO_REACH:
        return turns_to_card(words, misstep.before, hint)
    return proposal(words, misstep.before.position, hint.move)


def _cause(words: Wording, misstep: Misstep) -> str:
    if misstep.cause and (texts := _cause_texts(misstep)):
        moved, needed = misstep.cause.moved, misstep.cause.needed
        cards = {"moved": moved and words.card(moved), "needed": needed and words.card(needed)}
        return str(_LOOKING).format(sentence=str(texts[0]).format(**cards))
    if not misstep.line:
        return ""
    first = explain(misstep.before.position, misstep.line)
    return str(_WINS_INSTEAD).format(move=_advised(words, misstep, first))


def _cause_texts(misstep: Misstep) -> tuple[Text, Text] | None:
    cause = misstep.cause
    if cause is None or cause.needed is None:
        return None
    if cause.kind is CauseKind.PLACE_TAKEN:
        return _SPACE_TAKEN if cause.needed.rank == KING else _PLACE_TAKEN
    if cause.kind is CauseKind.SENT_HOME:
        return _SENT_HOME
    if cause.slip is not StockSlip.CARD_TAKEN:
        return _TURNED_PAST
    if misstep.before.options.draw == 1:  # It has no triples to shift.
        return None
    return _NEVER_ON_TOP if cause.for_good else _OUT_OF_REACH
