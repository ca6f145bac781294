"""The daily challenges' names, and a month's points and medal."""

from klondike_qt.play.attempts.result import PointsWon
from klondike_qt.storage.medals import Medal, next_medal
from klondike_qt.tasks.challenges import Level
from klondike_qt.text import Text, translate

from .wording import number

LEVEL_NAMES = {
    Level.EASY: Text("Daily", "Easy challenge", "One of a day's three deals with a goal"),
    Level.MEDIUM: Text("Daily", "Medium challenge", "One of a day's three deals with a goal"),
    Level.HARD: Text("Daily", "Hard challenge", "One of a day's three deals with a goal"),
}
_TOWARDS = {
    Medal.BRONZE: Text(
        "Daily", "{points} of {needed} points towards bronze.", "A month's medal; {needed} is 200"
    ),
    Medal.SILVER: Text(
        "Daily", "{points} of {needed} points towards silver.", "A month's medal; {needed} is 700"
    ),
    Medal.GOLD: Text(
        "Daily", "{points} of {needed} points towards gold.", "A month's medal; {needed} is 1400"
    ),
}
MEDALS_EARNED = {
    Medal.BRONZE: Text("Daily", "Bronze medal earned.", "By a month's points"),
    Medal.SILVER: Text("Daily", "Silver medal earned.", "By a month's points"),
    Medal.GOLD: Text("Daily", "Gold medal earned.", "By a month's points"),
}


def medal_progress(points: int) -> str:
    """How near the month's next medal is."""
    if medal := next_medal(points):
        return str(_TOWARDS[medal]).format(points=number(points), needed=number(medal.value))
    return translate("Daily", "%n point(s) in all.", "A month's, once it has every medal", points)


def points_honours(won: PointsWon) -> list[str]:
    gain = translate("Daily", "%n point(s) earned.", "Towards the month's medals", won.earned)
    medal = won.new_medal
    return [gain, str(MEDALS_EARNED[medal]) if medal else medal_progress(won.of_month)]
