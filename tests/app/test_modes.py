"""What each command does in each mode, from each device."""

from functools import partial

import pytest
from PySide6.QtCore import Qt

from klondike_qt.engine import TURN, Game, Pile, parse_card
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import COMMANDS
from klondike_qt.play.events.viewer import Stage
from klondike_qt.play.findings import Findings, Misstep, step_by_step
from klondike_qt.play.modes import Mode
from klondike_qt.play.settings.values import Switches

MOVING = {
    *("turn", "turn_to_fit", "activate", "best", "finish", "undo", "redo", "play_hint"),
    *("play_winning_move", "way_back"),
}
STEPPING = {
    *("previous_step", "play_steps", "next_step", "turning_point", "replay_speed", "play_on"),
    *("close_viewer", "next_mistake", "try_again"),
}
ABOUT_THE_ATTEMPT = {"restart", "review", "copy_result"}
IN_THE_VIEWER = {
    "undo": "previous_step",
    "redo": "next_step",
    "activate": "next_step",
    "turn": "play_steps",
    "way_back": "turning_point",
    "cancel": "close_viewer",
}
IN_A_TRY = {"undo": "try_again", "way_back": "turning_point", "cancel": "close_viewer"}
ACE = parse_card("AD")


def expected(name, mode):
    """The command whose handler runs, or None."""
    if mode is Mode.PRACTISING:
        return "practice" if name in ("practice", "cancel") else None
    if mode is Mode.VIEWING:
        return IN_THE_VIEWER.get(name, None if name in MOVING | ABOUT_THE_ATTEMPT else name)
    if mode is Mode.TRYING:
        return IN_A_TRY.get(name, None if name in ABOUT_THE_ATTEMPT else name)
    if mode is Mode.PAUSED and name in MOVING | {"pause", "cancel"}:
        return None
    return None if name in STEPPING else name


def enter(player, mode):
    controller = player.controller
    if mode is Mode.VIEWING:
        player.app.viewer.open_solution([TURN, TURN, TURN])
    elif mode is Mode.TRYING:
        game = controller.game
        player.app.viewer.open_review(Findings(step_by_step(game.play(TURN))))
        player.app.viewer.show_misstep(Misstep(0, game, TURN, None), Stage.TRYING)
    elif mode is Mode.PAUSED:
        controller.pause()
    elif mode is Mode.PRACTISING:
        controller.set_practising(True)
    player.settle()
    assert controller.mode is mode


def by_key(player, command):
    keys = player.app.keymap.keys(command)
    player.press(keys[:1])
    return bool(keys)


def by_menu(player, command):
    player.window.menus.actions[command].trigger()
    return True


@pytest.mark.parametrize("device", [by_key, by_menu])
@pytest.mark.parametrize("mode", Mode)
def test_every_command_runs_or_is_answered(player, mode, device):
    ran = []
    player.window.menus.set_shown(commands.RESTORE, True)
    player.app.handlers.update({each: partial(ran.append, each.id) for each in COMMANDS})
    for command in COMMANDS:
        if player.controller.mode is not mode:
            enter(player, mode)
        ran.clear()
        player.app.log.keep("")
        enabled = player.window.menus.actions[command].isEnabled()
        if device(player, command):
            wanted = expected(command.id, mode) if enabled or device is by_key else None
            assert ran == ([wanted] if wanted else []), command.id
            assert wanted or player.message or (device is by_menu and not enabled), command.id
        if mode in (Mode.PLAYING, Mode.VIEWING, Mode.TRYING):
            assert not enabled or expected(command.id, mode), command.id


WAYS_TO_MOVE = {
    "key": lambda player: player.press("P"),
    "toolbar": lambda player: player.window.toolbar.buttons[commands.FINISH].click(),
    "click": lambda player: player.click(Pile.STOCK),
    "double click": lambda player: player.double_click(ACE),
    "right click": lambda player: player.click(ACE, Qt.MouseButton.RightButton),
    "screen reader": lambda player: player.handle(Pile.STOCK).click(),
    "list": lambda player: player.app.ask_dialogs._carry_out(TURN),
}


@pytest.mark.parametrize("way", WAYS_TO_MOVE)
@pytest.mark.parametrize("mode", Mode)
def test_cards_move_only_while_playing(player, mode, way):
    player.press("1")
    enter(player, mode)
    WAYS_TO_MOVE[way](player)
    after = Mode.PLAYING if mode is Mode.PAUSED else mode
    assert (player.app.session.game.can_undo, player.controller.mode) == (
        mode is Mode.PLAYING,
        after,
    )
    assert player.controller.held is None
    assert player.controller.game.can_undo == (mode in (Mode.PLAYING, Mode.TRYING))


@pytest.mark.parametrize("mode", [Mode.PAUSED, Mode.PRACTISING])
def test_one_press_of_a_switch_leads_back_to_play(player, mode):
    player.preferences[settings.SWITCHES] = Switches.ONE
    enter(player, mode)
    player.press("Space")
    assert (player.controller.mode, player.controller.game.can_undo) == (Mode.PLAYING, False)


def test_a_pointer_can_end_key_practice(player):
    player.press("Ctrl+K")
    player.click(ACE)
    assert player.line.startswith("Pick up or put down: ")
    player.window.message_bar.offer.click()
    assert player.controller.mode is Mode.PLAYING


def test_escape_on_a_paused_guided_game_only_resumes(player):
    player.controller.run(commands.GUIDE)
    assert player.press("Ctrl+P Esc").endswith("Resumed.")
    assert player.app.guide.taught


def test_a_delayed_click_does_not_act_on_a_game_that_a_key_has_resumed(player):
    player.press("Ctrl+P")
    player.listener.click_ms = 60_000
    player.click(Pile.STOCK)
    player.press("Right")
    player.board.pointer.click_delay.note_press()  # The waiting click has its turn.
    assert (player.controller.mode, player.controller.game.can_undo) == (Mode.PLAYING, False)


def test_a_pause_lets_go_of_the_held_card(player):
    player.press("1 Return Ctrl+P 8")
    assert not player.controller.game.can_undo


@pytest.mark.parametrize("key", ["Ctrl+E", "Ctrl+R"])
def test_the_review_of_a_past_game_leaves_the_live_one_alone(player, key):
    player.press("Space")
    player.app.reviewer.review(Game.new(2).play(TURN))
    player.wait_until(lambda: not player.app.viewer.findings.waiting_for)
    assert player.press(key) == "This does not work in a replay. To close it, press Esc."
    assert (player.controller.game.number, player.app.inquiry.is_open) == (2, False)
    assert not (player.dialog or player.app.session.attempt.assisted)


@pytest.mark.parametrize(("answer", "start"), [("Return", "Deal 3."), ("Esc", "Your game is as")])
def test_a_question_at_the_start_is_followed_by_the_game_that_stays(launch, answer, start):
    launch(deal=4).press("Space")
    player = launch(deal=3)
    player.press(answer)
    player.wait_until(lambda: player.listener.announced)
    assert player.listener.announced[0].startswith(start)
