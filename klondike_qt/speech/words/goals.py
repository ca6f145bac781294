"""A task's goal and the progress towards it, to show and to say."""

from klondike_qt.engine.cards import ACE
from klondike_qt.play.standing import Standing
from klondike_qt.tasks.goals import Goal, Hidden, Home, Score, TurnUp, Win
from klondike_qt.text import translate

from .wording import Wording, number


def goal_sentence(words: Wording, goal: Goal) -> str:
    match goal:
        case TurnUp(moves):
            return translate(
                "Goal",
                "Turn up a card in %n move(s).",
                "A goal, as an order: uncover any face-down card of the columns",
                moves,
            )
        case Home(cards) if [card.rank for card in cards] == [ACE] * 4:
            return translate("Goal", "Get all four aces home.", "A goal: onto the foundations")
        case Home(cards) if [card.rank for card in cards] == [min(cards[0].rank, 10)] * 4:
            text = translate(
                "Goal", "Build every foundation up to {rank}.", "A goal; {rank} is from 2 to 10"
            )
            return text.format(rank=number(cards[0].rank))
        case Home((card,)):
            text = translate("Goal", "Get this card home: {card}.", "A goal: onto its foundation")
            return text.format(card=words.card(card))
        case Home(cards):
            text = translate(
                "Goal", "Get these cards home: {cards}.", "A goal: onto the foundations"
            )
            return text.format(cards=words.all_cards(cards))
        case Hidden(0):
            return translate("Goal", "Turn up every card in the columns.", "A goal, as an order")
        case Hidden(count):
            return translate(
                "Goal", "Leave at most %n card(s) face down.", "A goal; in the columns", count
            )
        case Score(points):
            return translate("Goal", "Score %n point(s).", "A goal, as an order", points)
        case Win(int(moves)):
            return translate("Goal", "Win within %n move(s).", "A goal, as an order", moves)
    return translate("Goal", "Win from here.", "A goal, as an order: win this game")


def how_moves_count(goal: Goal) -> str:
    if isinstance(goal, TurnUp):
        return translate("Goal", "Turning the stock is free.", "It does not count as a move")
    return ""


def progress_sentence(standing: Standing) -> str:
    """What is still to do, or with a limit how many moves remain."""
    made = standing.progress
    missing = made.needed - made.done
    if standing.reached:
        return ""
    if made.moves_left is not None:
        return translate("Goal", "%n move(s) left.", "Of those that a goal allows", made.moves_left)
    if isinstance(standing.goal, Score):
        return translate("Goal", "%n point(s) to go.", "Until the goal is reached", missing)
    return translate("Goal", "%n card(s) to go.", "Until the goal is reached", missing)


def goal_and_progress(words: Wording, standing: Standing) -> list[str]:
    """Before the first move, the goal says all that there is to say."""
    goal = standing.goal
    progress = progress_sentence(standing) if standing.progress.moves else ""
    return [goal_sentence(words, goal), "" if words.brief else how_moves_count(goal), progress]
