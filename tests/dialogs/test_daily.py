import re
from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible, QImage, QPainter

from klondike_qt.dialogs.daily.dialog import DailyDialog
from klondike_qt.dialogs.daily.marks import paint_mark
from klondike_qt.engine import Game
from klondike_qt.speech.words.goals import goal_sentence
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.daily_deals import deal_of_the_day
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.saved import Attempt, SavedGame
from klondike_qt.tasks.challenges import Level, challenge
from tests.dialogs.checks import assert_fits, default_wording, focused_name, press, rows, tab_stops
from tests.player import tap
from tests.storage.samples import NOON, challenge_record, daily_record

pytestmark = pytest.mark.usefixtures("british_english")

Key = Qt.Key
TODAY = NOON.date()  # Sunday 26 July 2026.
DAYS = [
    *(daily_record(date(2026, 7, day)) for day in (1, 2, 3, 25)),
    daily_record(date(2026, 7, 24), days_late=1, assisted=True),
    daily_record(date(2026, 7, 23), won=False),
]
BERLIN = "CET-1CEST,M3.5.0,M10.5.0/3"
NEW_YORK = "EST5EDT,M3.2.0,M11.1.0"


@pytest.fixture
def show(store_with, shown, said):
    def make(now=NOON, current=None, on_calendar=True, records=DAYS):
        clock, store = [now], store_with(records)
        if current:
            store.keep(SavedGame(Game.new(1), current, 0))
        dialog = shown(DailyDialog(None, store, default_wording(), said.append, lambda: clock[0]))
        dialog.clock, dialog.chosen, dialog.store = clock, [], store
        if on_calendar:
            dialog.calendar.days[dialog.calendar.selected].setFocus()
        dialog.day_chosen.connect(dialog.chosen.append)
        dialog.challenge_chosen.connect(lambda *chosen: dialog.chosen.append(chosen))
        return dialog

    return make


def set_clock(dialog, now):
    dialog.clock[0] = now
    dialog.timer.timeout.emit()


def walk(dialog, *keys):
    return [press(dialog, key) or focused_name(dialog) for key in keys]


def test_it_opens_on_today_and_enter_plays(show, zone):
    zone("UTC")
    dialog = show(on_calendar=False)
    assert focused_name(dialog) == "Play"
    assert dialog.focusWidget().accessibleDescription() == (
        "Today's deal, Sunday 26 July. Not played yet. The next deal comes at 00:00, in 12 hours."
    )
    assert rows(dialog.figures) == [
        "Daily streak: 1 day",
        "Best daily streak: 3 days",
        "Month badges: 0",
    ]
    press(dialog, Key.Key_Return)
    assert dialog.chosen == [TODAY]


def test_arrows_walk_the_days_and_each_has_its_date_and_state_but_no_deal_number(show):
    dialog = show()
    assert focused_name(dialog) == "Today, Sunday 26 July: not played"
    keys = *[Key.Key_Left] * 3, Key.Key_Up, Key.Key_Home, Key.Key_Left, Key.Key_PageUp
    assert walk(dialog, *keys, Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_End) == [
        "Saturday 25 July: won",
        "Friday 24 July: won late",
        "Thursday 23 July: tried",
        "Thursday 16 July: not played",
        "Wednesday 1 July: won",
        "Tuesday 30 June: not played",
        "Saturday 30 May: not played",
        "Sunday 31 May: not played",
        "Sunday 7 June: not played",
        "Tuesday 7 July: not played",
        "Today, Sunday 26 July: not played",
    ]
    described = {button.accessibleDescription() for button in dialog.calendar.days.values()}
    assert "Won in 3 minutes 20 seconds with 98 moves." in described
    assert not re.search(r"\d{5}", " ".join(described))
    assert walk(dialog, *[Key.Key_PageUp] * 7)[-1] == "Friday, 26 December 2025: not played"


def test_a_whole_month_earns_a_badge_and_an_open_dialog_follows_the_store(show, said, qtbot):
    june = [daily_record(date(2026, 6, day), days_late=day == 9) for day in range(1, 31)]
    dialog = show(records=june + DAYS)
    assert rows(dialog.figures)[2] == "Month badges: 1"
    assert dialog.foot.label.text() == "5 of 31 won towards the badge."
    dialog.month.earlier.click()
    assert said == [
        "June 2026. Bronze medal earned. 600 of 700 points towards silver. "
        "Every day won: badge earned."
    ]
    assert (dialog.month.track.points, dialog.foot.badge.earned) == (600, True)
    dialog.store.reset_statistics()
    qtbot.waitUntil(lambda: rows(dialog.figures)[2] == "Month badges: 0")
    assert {button.state for button in dialog.calendar.days.values()} == {DayState.OPEN}


@pytest.mark.parametrize(("started", "state"), [(None, "not played"), (NOON, "tried")])
def test_the_open_attempt_is_tried_once_started(show, started, state):
    assert focused_name(show(current=Attempt("key", Kind.DAILY, TODAY, started=started))).endswith(
        state
    )


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space])
def test_a_past_day_is_played(show, key):
    dialog = show()
    press(dialog, Key.Key_PageUp, key)
    assert (dialog.chosen, dialog.isVisible()) == ([date(2026, 6, 26)], False)


def test_the_card_shows_and_plays_the_chosen_days_challenges(show):
    day = TODAY - timedelta(1)
    begun = Attempt("key", Kind.CHALLENGE, day, "hard", started=NOON)
    done = [challenge_record(day, "easy"), challenge_record(day, "medium", won=False)]
    dialog = show(current=begun, records=DAYS + done)
    easy, medium, hard = dialog.card.challenges.values()
    assert not any(button.facts.done or button.facts.under_way for button in (easy, medium, hard))
    assert easy.accessibleDescription().endswith("It earns 10 points.")
    press(dialog, Key.Key_Left)
    assert dialog.focusWidget().accessibleDescription().startswith("1 challenge done. Won in")
    assert dialog.card.play.accessibleDescription().startswith("Daily deal, Saturday 25 July. Won")
    goals = [goal_sentence(default_wording(), challenge(day, level).goal) for level in Level]
    assert walk(dialog, *[Key.Key_Tab] * 4) == [
        "Play again",
        f"Easy challenge. Done. {goals[0]}",
        f"Medium challenge. {goals[1]}",
        f"Hard challenge. Under way. {goals[2]}",
    ]
    assert "earns" not in easy.accessibleDescription()
    assert dialog.month.progress.text() == "110 of 200 points towards bronze."
    press(dialog, Key.Key_Return)
    assert dialog.chosen == [(day, Level.HARD)]


@pytest.mark.parametrize(("hours", "days"), [(12, 0), (-24, -1)])
def test_a_challenge_chosen_as_the_date_changes_is_the_one_shown_unless_it_is_ahead(
    show, hours, days
):
    dialog = show()
    dialog.clock[0] = NOON + timedelta(hours=hours)
    dialog.card.challenges[Level.EASY].click()
    assert dialog.chosen == [(TODAY + timedelta(days), Level.EASY)]


def test_a_click_selects_and_a_double_click_plays(show, qtbot):
    dialog, day = show(), date(2026, 7, 3)
    qtbot.mouseClick(dialog.calendar.days[day], Qt.MouseButton.LeftButton)
    assert (dialog.calendar.selected, dialog.chosen) == (day, [])
    qtbot.mouseDClick(dialog.calendar.days[day], Qt.MouseButton.LeftButton)
    assert dialog.chosen == [day]


def test_quick_taps_on_two_days_play_neither_and_a_double_tap_plays(show):
    dialog, days = show(), [date(2026, 7, 3), date(2026, 7, 14)]
    tap(*(dialog.calendar.days[day] for day in days))
    assert (dialog.calendar.selected, dialog.chosen) == (days[1], [])
    tap(dialog.calendar.days[days[0]], dialog.calendar.days[days[0]])
    assert dialog.chosen == [days[0]]


def test_a_screen_readers_press_plays_that_day(show, qtbot):
    dialog, day = show(), date(2026, 7, 3)
    button = QAccessible.queryAccessibleInterface(dialog.calendar.days[day])
    button.actionInterface().doAction("Press")
    qtbot.waitUntil(lambda: dialog.chosen == [day])


def test_future_days_cannot_be_played(show, said):
    dialog = show()
    press(dialog, Key.Key_Right, Key.Key_Down, Key.Key_PageDown)
    dialog.month.later.click()
    dialog.calendar.days[TODAY + timedelta(1)].click()
    assert said == ["Future days cannot be played."] * 4
    dialog.card.play.click()
    assert dialog.chosen == [TODAY]


def test_a_result_is_copied_as_one_line(show, said, qapp):
    dialog = show()
    qapp.clipboard().setText("mine")
    dialog.copy.click()
    assert (qapp.clipboard().text(), said) == ("mine", ["This day has no result to copy yet."])
    press(dialog, Key.Key_Left, Key.Key_Left, *[Key.Key_Tab] * 5, Key.Key_Space)
    assert qapp.clipboard().text() == (
        "Klondike Qt daily deal 2026-07-24, draw 3. Won late in 3:20 with 98 moves. "
        "The game was assisted."
    )
    assert said[-1] == f"Copied: {qapp.clipboard().text()}"


@pytest.mark.parametrize("name", ["UTC", "<-12>12", "<+14>-14"])
@pytest.mark.parametrize("new", ["2026-07-27", "2028-02-29", "2028-03-01", "2027-01-01"])
def test_midnight_utc_with_the_dialog_open(show, zone, said, name, new):
    zone(name)
    midnight = datetime.fromisoformat(new).replace(tzinfo=UTC)
    dialog = show((midnight - timedelta(seconds=1)).astimezone())
    new_day = midnight.date()
    assert dialog.card.wait.text().endswith("in 1 minute.")
    set_clock(dialog, midnight.astimezone())
    assert f" {new_day.day} " in dialog.card.date.text()
    assert dialog.card.wait.text().endswith("in 24 hours.")
    assert rows(dialog.figures)[0] == "Daily streak: 0 days"
    assert said == ["A new daily deal is ready."]
    assert str(deal_of_the_day(new_day).number) in dialog.card.status.text()
    names = walk(dialog, Key.Key_Left, Key.Key_Right)
    assert [name.startswith("Today") for name in names] == [False, True]
    press(dialog, Key.Key_Return)
    assert dialog.chosen == [new_day]


def test_the_timer_runs_and_midnight_leaves_another_selected_day_alone(show, qtbot, said):
    dialog = show()
    press(dialog, Key.Key_Up)
    dialog.clock[0] = NOON + timedelta(hours=12)
    qtbot.waitUntil(lambda: bool(said))
    assert focused_name(dialog) == "Sunday 19 July: not played"
    assert dialog.calendar.days[date(2026, 7, 27)].isEnabled()


def test_a_clock_set_back_takes_future_days_away(show):
    dialog = show()
    dialog.clock[0] = NOON - timedelta(3)
    dialog.card.play.click()
    assert dialog.chosen == [date(2026, 7, 23)]


@pytest.mark.parametrize(
    ("name", "now", "next_deal"),
    [
        ("<-12>12", "2026-07-26T01:00Z", "12:00"),
        ("<+14>-14", "2026-07-26T01:00Z", "14:00"),
        ("<+0545>-5:45", "2028-02-28T01:00Z", "05:45"),
        (BERLIN, "2026-03-28T01:00Z", "01:00"),
        (BERLIN, "2026-03-29T00:59:59Z", "02:00"),  # The clocks change in between.
        (BERLIN, "2026-10-25T00:59:59Z", "01:00"),
        (NEW_YORK, "2026-03-08T01:00Z", "20:00"),
        (NEW_YORK, "2026-11-01T01:00Z", "19:00"),
    ],
)
def test_the_next_deal_by_the_players_clock(show, zone, name, now, next_deal):
    zone(name)
    wait = "23 hours 1 minute" if "59" in now else "23 hours"
    shown_text = show(datetime.fromisoformat(now)).card.wait.text()
    assert shown_text == f"The next deal comes at {next_deal}, in {wait}."


def test_the_countdown_does_not_keep_talking_while_it_has_the_focus(show):
    dialog = show(on_calendar=False)
    set_clock(dialog, NOON + timedelta(hours=1))
    assert dialog.card.wait.text().endswith("in 11 hours.")
    assert dialog.card.play.accessibleDescription().endswith("in 12 hours.")


@pytest.mark.parametrize(("year", "known"), [(2025, 0), (2026, 1), (2099, 1), (2100, 0)])
def test_only_the_tables_years_are_called_winnable(show, year, known):
    assert show(NOON.replace(year=year)).card.status.text().count("winnable") == known


@pytest.mark.parametrize(("locale", "first"), [("en_GB", 6), ("en_US", 5), ("ar_EG", 4)])
def test_weeks_start_on_the_locales_day(show, monkeypatch, locale, first):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    days = show().calendar.days
    assert min(days, key=lambda day: days[day].x()) == date(2026, 7, first)


def test_right_to_left_mirrors_the_days_and_the_arrows(show, qtbot):
    dialog = show()
    dialog.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    before = dialog.focusWidget()
    assert walk(dialog, Key.Key_Right) == ["Saturday 25 July: won"]
    qtbot.waitUntil(lambda: dialog.focusWidget().x() > before.x())


def test_the_calendar_is_one_tab_stop_in_any_month(show, said):
    dialog = show()

    def stops():
        return [name.partition(".")[0] for name in tab_stops(dialog)]

    others = ["Play", "Easy challenge", "Medium challenge", "Hard challenge", "Copy result"]
    others += ["Close", "Streaks and badges", "Earlier month", "Later month"]
    assert stops()[1:] == others
    press(dialog, Key.Key_Left, Key.Key_PageUp)
    dialog.month.earlier.click()
    assert stops() == ["Monday 25 May: not played", *others]
    assert said == ["May 2026. 0 of 200 points towards bronze. 0 of 31 won towards the badge."]
    press(dialog, Key.Key_Escape)
    assert (dialog.isVisible(), dialog.chosen) == (False, [])


def test_large_long_text_fits(large_long_text, show):
    dialog = show()
    press(dialog, Key.Key_Left, Key.Key_Left)
    assert_fits(dialog)


def test_states_differ_in_shape(qapp):
    shapes = set()
    for state in DayState:
        image = QImage(16, 16, QImage.Format.Format_Alpha8)
        image.fill(0)
        with QPainter(image) as painter:
            paint_mark(painter, image.rect(), state)
        shapes.add(bytes(image.constBits()))
    assert len(shapes) == len(DayState)
