"""Short lines for a review. Stepping through one gives its whole sentences."""

from klondike_qt.play.events import Event, Hinted, Warned
from klondike_qt.play.events.viewer import AtMisstep, Judged, Stage, WaysOn
from klondike_qt.play.findings import Misstep
from klondike_qt.solver.outcomes import CauseKind, Outcome, StockSlip
from klondike_qt.text import Text, translate

from ..shares import percent
from ..wording import Wording, sentence
from . import forms, moves

# fmt: off
_STAGES = {
    Stage.TRYING: Text("Braille", "Find a better move.", "The player tries a position again"),
    Stage.NOTHING_DECIDED: Text("Braille", "Play on.", "A second try has settled nothing yet"),
    Stage.HOLDS: Text("Braille", "Holds.", "A second try is good"),
    Stage.FAILS: Text("Braille", "Fails.", "A second try is no better"),
    Stage.UNKNOWN: Text("Braille", "Unsure.", "The search could not judge a second try"),
}
_CAUSES = {
    CauseKind.PLACE_TAKEN: Text("Braille", "{moved} blocks {needed}", "It took that card's place"),
    CauseKind.SENT_HOME: Text("Braille", "{needed} needs {moved}", "To lie on, but it went home"),
    StockSlip.CARD_TAKEN: Text("Braille", "{moved} shifts {needed}",
        "Taking the first card from the waste put the second out of reach"),
}
_PASSED = Text("Braille", "{needed} passed", "The stock was turned past a card that was needed")
_OUTCOMES = {
    Outcome.STILL_WINNABLE: Text("Braille", "Still winnable.", "A review's finding"),
    Outcome.NEVER_WINNABLE: Text("Braille", "Never winnable.", "A review's finding"),
    Outcome.UNDECIDED: Text("Braille", "Undecided.", "A review's finding"),
}
# fmt: on


def sentences(words: Wording, event: Event) -> list[str] | None:
    """None if the event is not one of these."""
    match event:
        case Warned(told):
            return sentences(words, told)
        case WaysOn():
            return []
        case Judged(findings) if not findings.is_puzzle:
            return _summary(event)
        case AtMisstep(misstep, Stage.FOUND):
            return [_found(words, misstep)]
        case AtMisstep(misstep, Stage.ANSWERED) if answer := misstep.answer:
            return [moves.hint(words, misstep.before, Hinted(answer, not misstep.better))]
        case AtMisstep(_, stage):
            return [str(_STAGES[stage])]
    return None


def _summary(judged: Judged) -> list[str] | None:
    findings = judged.findings
    if not findings.judgement or findings.judgement.accuracy is None:
        return None if judged.alone else []
    share = percent(findings.judgement.accuracy / 100)
    if not judged.alone:
        return [sentence(share)]
    count = len(findings.judgement.mistakes)
    parts = [sentence(share, translate("Braille", "%n mistake(s)", "Clause, in a review", count))]
    if findings.losing:
        text = translate("Braille", "Move {number} lost.", "It lost the game")
        parts.append(text.format(number=findings.losing.number))
    elif findings.review:
        parts.append(str(_OUTCOMES.get(findings.review.outcome, "")))
    elif findings.comparison:
        text = translate("Braille", "%n move(s)", "Of a win", findings.game.step.move_count)
        parts.append(sentence(text))
    return parts


def _found(words: Wording, misstep: Misstep) -> str:
    cause, (card, target) = misstep.cause, misstep.move
    if cause and cause.needed:
        what = str(_CAUSES.get(cause.slip or cause.kind, _PASSED)).format(
            moved=cause.moved and words.card(cause.moved), needed=words.card(cause.needed)
        )
    elif card:
        text = translate("Braille", "{source} to {target}", "Each is short, like c3, w or home")
        what = text.format(source=words.card(card), target=forms.place(target))
    else:
        what = forms.turns(1)
    if misstep.lost:
        text = translate("Braille", "{what}: move {number} lost.", "what is like 'JH blocks JD'")
    else:
        text = translate("Braille", "{what}: move {number} wrong.", "what is like '7D to c3'")
    return text.format(what=what, number=misstep.number)
