"""The awards' names, and what each takes."""

from collections.abc import Sequence

from klondike_qt.storage.awards.award import Award
from klondike_qt.storage.awards.games import HIGH_SCORE
from klondike_qt.text import Text, translate

from .wording import listed, number

# fmt: off
_POINTS = Text("Awards", "Earn {points} points in one month's daily deals and challenges.",
    "What an award takes; points is 200 or 1,400")
_WORDS = {
    Award.WINNER: (
        Text("Awards", "Winner", "An award's name, for a first win. For a player of any gender"),
        Text("Awards", "Win a game.", "What an award takes")),
    Award.TEN_WINS: (
        Text("Awards", "Ten wins", "An award's name"),
        Text("Awards", "Win ten different deals.", "What an award takes")),
    Award.HUNDRED_WINS: (
        Text("Awards", "A hundred wins", "An award's name"),
        Text("Awards", "Win a hundred different deals.", "What an award takes")),
    Award.BOTH_DRAWS: (
        Text("Awards", "One and three", "An award's name, for wins in draw one and draw three"),
        Text("Awards", "Win in draw one and in draw three.", "What an award takes")),
    Award.COMEBACK: (
        Text("Awards", "Comeback", "An award's name, for a win after a defeat"),
        Text("Awards", "Win a deal that you have lost before.", "What an award takes")),
    Award.FIVE_IN_A_ROW: (
        Text("Awards", "Five in a row", "An award's name, for five wins one after another"),
        Text("Awards", "Win five games in a row with the same draw.",
            "What an award takes. The draw is draw one or draw three")),
    Award.UNAIDED: (
        Text("Awards", "On your own", "An award's name, for a win without help"),
        Text("Awards", "Win a deal at the first try, with no hint and no undo.",
            "What an award takes")),
    Award.HARD_DEAL: (
        Text("Awards", "Summit", "An award's name, for a hard deal: the top of a mountain"),
        Text("Awards", "Win a hard deal at the first try, with no hint and no undo.",
            "What an award takes. Hard is as in the setting 'Winnable and hard'")),
    Award.FAULTLESS: (
        Text("Awards", "Faultless", "An award's name, for a game without a mistake"),
        Text("Awards", "Win a deal at the first try, with no hint, no undo and perfect accuracy.",
            "What an award takes. Accuracy is the review's share of good decisions")),
    Award.ONE_PASS: (
        Text("Awards", "One pass", "An award's name: once through the stock"),
        Text("Awards", "Win without going through the stock a second time.",
            "What an award takes")),
    Award.HIGH_SCORE: (
        Text("Awards", "High score", "An award's name"),
        Text("Awards", "Win with a standard score of {score} or more.",
            "What an award takes. Standard is the kind of scoring; score is a number such as 700")),
    Award.DAILY_STAR: (
        Text("Awards", "First star", "An award's name. A daily deal won on its day gets a star"),
        Text("Awards", "Win a daily deal on its own day.", "What an award takes")),
    Award.DAILY_WEEK: (
        Text("Awards", "Seven stars", "An award's name, for a week of daily deals"),
        Text("Awards", "Win the daily deal seven days in a row.", "What an award takes")),
    Award.DAILY_MONTH: (
        Text("Awards", "Full moon", "An award's name, for a whole month of daily deals"),
        Text("Awards", "Win every daily deal of a month, on time or late.",
            "What an award takes")),
    Award.FULL_DAY: (
        Text("Awards", "A full day", "An award's name, for all of one day's challenges"),
        Text("Awards", "Complete all three challenges of one day.", "What an award takes")),
    Award.HARD_CHALLENGE: (
        Text("Awards", "Crossed swords", "An award's name, for a hard challenge"),
        Text("Awards", "Complete a hard challenge.",
            "What an award takes. Each day has an easy, a medium and a hard one")),
    Award.BRONZE_MONTH: (
        Text("Awards", "Bronze shield", "An award's name, for a month's bronze medal"), _POINTS),
    Award.GOLD_MONTH: (
        Text("Awards", "Golden sun", "An award's name, for a month's gold medal"), _POINTS),
    Award.FIRST_PUZZLE: (
        Text("Awards", "The key", "An award's name, for a first puzzle: the key to a lock"),
        Text("Awards", "Solve a puzzle.", "What an award takes")),
    Award.FIFTY_PUZZLES: (
        Text("Awards", "Fifty puzzles", "An award's name"),
        Text("Awards", "Solve fifty different puzzles.", "What an award takes")),
    Award.THEME_MASTERED: (
        Text("Awards", "Wise owl", "An award's name, for mastering one kind of puzzle"),
        Text("Awards", "Master a theme: solve five of its puzzles at the first try, with no hint.",
            "What an award takes. A theme is the idea that a group of puzzles shares")),
}
# fmt: on


def name(award: Award) -> str:
    return str(_WORDS[award][0])


def what_it_takes(award: Award) -> str:
    return str(_WORDS[award][1]).format(score=number(HIGH_SCORE), points=number(award.needed))


def news(awards: Sequence[Award]) -> str:
    text = translate(
        "Awards", "%n new award(s): {names}.", "After a win; names is a list", len(awards)
    )
    return text.format(names=listed(map(name, awards)))
