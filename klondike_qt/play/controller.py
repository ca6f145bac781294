"""Turns what the player does into changes of the game, and those into one stream of events."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from klondike_qt.engine import (
    DECK,
    TURN,
    Card,
    Game,
    Move,
    Pile,
    Position,
    Refusal,
    auto_finish,
    best_move,
    pick_up_refusal,
    refusal,
    safe_moves,
)
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.saved import Attempt, SavedGame

from . import commands, gate, settings
from . import events as ev
from .choices import is_known_stuck
from .commands import Command
from .cursor import Spot, showing, spot_of, top_spot
from .events import Event, Notice
from .events.steps import step_events
from .modes import Mode
from .session import Session, new_attempt
from .settings.preferences import Preferences
from .standing import Standing

if TYPE_CHECKING:
    from klondike_qt.tasks.puzzles import Theme


class Controller(QObject):
    """The only object that changes the game, the cursor and the held card.

    `perform` carries out a command: it looks the command up in the application's table.
    """

    concluding = Signal(object)  # The events of an action so far. A listener may tell more.
    happened = Signal(object)  # All the events of one action, after it has been saved.
    review_asked = Signal(object)  # A past `Game` that the player has chosen to review.

    def __init__(
        self, session: Session, preferences: Preferences, perform: Callable[[Command], object]
    ) -> None:
        super().__init__()
        self.session, self.preferences, self._perform = session, preferences, perform
        self._cursor = Spot(Pile.STOCK)
        self._held: Card | None = None
        self._stuck = self._can_finish = self._again = self._open_cards = False
        self._paused = self._practising = False
        self._viewed: Game | None = None
        self._viewed_in = Mode.VIEWING
        self._last_command: Command | None = None
        self._events: list[Event] | None = None
        self.new_theme: Theme | None = None  # It is explained until the puzzle's first move.

    @property
    def game(self) -> Game:
        """The game on the table: the player's own, or the one in the viewer."""
        return self._viewed or self.session.game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def cursor(self) -> Spot:
        return self._cursor

    @property
    def held(self) -> Card | None:
        return self._held

    @property
    def stuck(self) -> bool:
        """Whether the player is out of moves, and has seen enough of the stock to be told so."""
        return self._stuck

    @property
    def can_finish(self) -> bool:
        return self._can_finish

    @property
    def again(self) -> bool:
        """Whether the running command is also the one before it."""
        return self._again

    @property
    def mode(self) -> Mode:
        """Key practice and a pause each lie over a game or over the viewer."""
        if self._practising:
            return Mode.PRACTISING
        if self._paused:
            return Mode.PAUSED
        return self.table_mode

    @property
    def table_mode(self) -> Mode:
        """The mode under any pause or key practice."""
        return self._viewed_in if self._viewed else Mode.PLAYING

    @property
    def attempt(self) -> Attempt | None:
        """The attempt whose game is on the table. The viewer's game has none."""
        return None if self._viewed else self.session.attempt

    @property
    def standing(self) -> Standing | None:
        """The goal of the task on the table, and how far it has come."""
        return None if self._viewed else self.session.standing

    @property
    def can_undo(self) -> bool:
        return self.game.step.number > (0 if self._viewed else self.session.first_step)

    @property
    def onward(self) -> Command:
        """What to offer when a game is over. New deal would go to an own game that waits."""
        if self.session.attempt.kind is Kind.PUZZLE:
            return commands.NEXT_PUZZLE
        if self.session.attempt.kind is Kind.CHALLENGE:
            from .tasks.next_challenge import next_challenge

            return commands.NEXT_CHALLENGE if next_challenge(self.session) else commands.DAILY
        return commands.OWN_GAME if self.session.waits_in(Place.OWN) else commands.NEW

    @property
    def open_cards(self) -> bool:
        """Whether the face-down cards and the stock are shown."""
        return self._open_cards

    @property
    def open_stock(self) -> bool:
        """Whether the stock is laid out, as it is in every puzzle and in its solution."""
        return self._open_cards or self._shows_a_puzzle

    def is_open(self, pile: Pile) -> bool:
        """Whether a pile's covered cards are shown."""
        return self._open_cards if pile.is_column else self.open_stock

    @property
    def cards_are_given(self) -> bool:
        """Whether open cards belong to the task, so that they cost nothing."""
        standing = self.session.standing
        return self._shows_a_puzzle and standing is not None and standing.is_a_win

    @property
    def _shows_a_puzzle(self) -> bool:
        session = self.session
        return session.attempt.kind is Kind.PUZZLE and self.game.number == session.game.number

    @property
    def known(self) -> frozenset[Card]:
        """The cards whose places the player may be told."""
        return frozenset(DECK) if self._open_cards else self.game.seen

    @contextmanager
    def action(self, by_player: bool = True) -> Iterator[list[Event]]:
        """Gather events, so that one action makes one drawing and one utterance."""
        if self._events is not None:
            yield self._events
            return
        events = self._events = []
        try:
            if by_player:
                self._last_command = None
            yield events
        finally:
            # Also after an error: what has been changed and saved by then must be shown.
            self.concluding.emit(events)
            self._events = None
            if events:
                self.happened.emit(events)

    def tell(self, *told: Event) -> None:
        with self.action(by_player=False) as events:
            events.extend(told)

    # The gate

    def run(
        self,
        command: Command,
        act: Callable[[], object] | None = None,
        at: Spot | None = None,
        key: str = "",
    ) -> None:
        """Take a command from any device, and resume, remap or refuse as the mode requires.

        `act` stands in for the handler when the device has also chosen the card or the move.
        `at` is the spot that it pointed at, and `key` the name of the key that was pressed.
        """
        self._again = command is self._last_command
        with self.action():
            if self.mode is Mode.PAUSED:
                self._set_paused(False)
                if Mode.PAUSED not in command.modes:
                    return
            meant = command if act else gate.meaning(command, self.mode)
            refused = gate.refusal(meant, self.mode, key)
            if refused is None and self.standing and meant in gate.NOT_IN_A_TASK:
                refused = Notice.NOT_IN_A_TASK
            if refused is None:
                self._last_command = command
                act() if act else self._perform(meant)
            elif at and self.mode is Mode.VIEWING:
                self.go_to(at)
            else:
                self.tell(refused)

    def allows(self, command: Command) -> bool:
        """Whether the command does more now than be refused. Menus and buttons follow this."""
        mode = self.table_mode
        if self.standing and command in gate.NOT_IN_A_TASK:
            return False
        return mode in gate.meaning(command, mode).modes

    def pause(self) -> None:
        if self._held:  # Or the digit that ends the pause would put it down unseen.
            self.put_back()
        self._set_paused(True)

    def set_practising(self, practising: bool) -> None:
        if practising != self._practising:
            self._practising = practising
            self.tell(Notice.PRACTICE_ON if practising else Notice.PRACTICE_OFF)

    def _set_paused(self, paused: bool) -> None:
        self._paused = paused
        self.tell(Notice.PAUSED if paused else Notice.RESUMED)
        self._set_clock()

    def _set_clock(self) -> None:
        self.session.set_halted(self._paused or self._viewed is not None)

    # Starting games

    def begin(self, game: Game, origin: ev.Origin, attempt: Attempt | None = None) -> None:
        self.take_up(SavedGame(game, attempt or new_attempt(), 0.0), origin)

    def take_up(self, saved: SavedGame, origin: ev.Origin) -> None:
        with self.action():
            self._open_cards = False  # The player has not agreed to see this deal's cards.
            try:
                self.session.begin(saved)
            finally:
                self.present(origin)

    def follow_store(self) -> None:
        """Take up what an import or a restore has made of the open game."""
        session, saved = self.session, self.session.store.load()
        if saved is None:
            return
        game, attempt = session.game, session.attempt
        session.adopt(saved)
        if saved.game is not game or saved.attempt.finished != attempt.finished:
            self._open_cards = False
            self.present(ev.Origin.RESUMED)
        elif session.attempt.assisted and not attempt.assisted:
            self.tell(Notice.IS_ASSISTED)
        session.save()

    def present(self, origin: ev.Origin) -> None:
        """Tell the session's game as a new one."""
        with self.action():
            self._cursor, self._held = Spot(Pile.STOCK), None
            self._open_cards &= self.game.number == self.session.game.number
            self._viewed, self._stuck, self._can_finish = None, False, False
            self._paused = self._practising = False
            self._open_cards |= self.cards_are_given
            self._set_clock()
            self._explain_new_theme()  # First, so that its cards are not taken for the table's.
            self.tell(ev.Dealt(origin))
            attempt = self.session.attempt
            if attempt.assisted and attempt.kind.counted and not attempt.finished:
                self.tell(Notice.IS_ASSISTED)
            self._assess(resumed=True)

    def close_example(self) -> None:
        self.new_theme = None
        self.tell(Notice.IDEA_CLOSED)

    def _explain_new_theme(self) -> None:
        self.new_theme = None
        if self._shows_a_puzzle:
            from .events.puzzles import IdeaNamed
            from .tasks.puzzle_result import new_theme

            self.new_theme = new_theme(self.session)
            self.tell(*([IdeaNamed(self.new_theme, is_new=True)] if self.new_theme else []))

    # Looking without playing

    def view(self, game: Game | None, *told: Event, mode: Mode = Mode.VIEWING) -> None:
        """Put the viewer's game on the table, or with None the player's own again."""
        with self.action(by_player=False):
            shown = game or self.session.game
            self._open_cards &= shown.number == self.game.number
            self._cursor, self._held = self._kept_cursor(shown.position), None
            self._viewed, self._viewed_in = game, mode
            self._open_cards |= self.cards_are_given
            self._set_clock()
            self._look_ahead()
            self.tell(*told)

    def set_open_cards(self, shown: bool) -> None:
        self._open_cards = shown
        self.tell(Notice.OPEN_CARDS_ON if shown else Notice.OPEN_CARDS_OFF)

    # Holding cards

    def go_to(self, spot: Spot) -> None:
        with self.action():
            self._cursor = spot
            self.tell(ev.Arrived(spot))

    def point_at(self, spot: Spot) -> None:
        """Move the cursor as part of an action whose own event says where it is."""
        self._cursor = spot

    def begin_drag(self) -> None:
        """A dragged card takes the place of a held one."""
        self._held = None

    def drop(self, card: Card, pile: Pile | None) -> None:
        """End a drag on a pile, or with None on none."""
        with self.action():
            move = Move.to(card, pile) if pile else None
            if move and move.target is not self.position.pile_of(card):
                self.make_move(move, follow=True)
            else:
                self.tell(ev.PutBack(card))

    def take(self, spot: Spot) -> None:
        """Pick up this card in place of the held one."""
        with self.action():
            self._held = None
            self._pick_up(spot)

    def activate(self, spot: Spot) -> None:
        """Enter, a click, or a screen reader's default action."""
        with self.action():
            if spot.pile is Pile.STOCK:
                self._cursor = spot
                self.make_move(TURN)
            elif self._held:
                self.put_down(spot.pile)
            else:
                self._pick_up(spot if spot.card else top_spot(self.position, spot.pile))

    def _pick_up(self, spot: Spot) -> None:
        self._cursor = spot
        if spot.card is None:
            self.tell(Notice.EMPTY_PILE)
        elif reason := pick_up_refusal(self.position, spot.card):
            self.tell(ev.Refused(Move(spot.card, spot.pile), reason))
        else:
            self._held = spot.card
            self.tell(ev.PickedUp(spot.card))

    def put_back(self) -> None:
        with self.action():
            self.tell(ev.PutBack(self._held) if self._held else Notice.NOTHING_HELD)
            self._held = None

    def put_down(self, target: Pile) -> None:
        """If the held card does not fit but another of its column does, that one moves."""
        held, position = self._held, self.position
        assert held is not None
        self._last_command = None  # Putting a card down is a command of its own.
        source = position.pile_of(held)
        assert source is not None
        wanted = Move.to(held, target)
        if source is wanted.target:
            self.put_back()
            return
        candidates = (held, *position.face_up(source)) if source.is_column else (held,)
        moves = [Move.to(card, target) for card in candidates]
        move = next((move for move in moves if not refusal(position, move)), wanted)
        if reason := refusal(position, move):
            self.tell(ev.Refused(move, reason))  # The card stays held.
        else:
            self.make_move(move, follow=True, instead_of=None if move == wanted else held)

    # Changing the board

    def make_move(
        self,
        move: Move,
        follow: bool = False,
        instead_of: Card | None = None,
        chosen: bool = True,
    ) -> None:
        """With `follow` the focus goes with the card; otherwise it stays in its pile."""
        with self.action():
            before = self.position
            if reason := refusal(before, move):
                self._decline(ev.Refused(move, reason))
                return
            told: list[Event] = [ev.Moved(before, move, instead_of, chosen)]
            if self._held and move.card is None:
                told.insert(0, ev.PutBack(self._held))
            game = self.game.play(move)
            # In a puzzle, a card that went up by itself could spend a move or spoil the idea.
            sends = self.preferences[settings.AUTO_SEND] and not self._shows_a_puzzle
            if sends and (safe := safe_moves(game.position, game.step.taken_down)):
                told.append(ev.SentUp(game.position, tuple(safe)))
                game = self.game.play(move, *safe)
            self._change(game, told, move.card if follow else None)

    def turn_stock(self, turns: int) -> None:
        """Turn the stock several times, as one undo step. The turns must be legal."""
        with self.action():
            if self._held:
                self.put_back()
            turned = ev.TurnedStock(self.position, turns)
            self._change(self.game.play(*[TURN] * turns), [turned])

    def play_best(self, spot: Spot) -> None:
        with self.action():
            self._cursor = spot
            card = spot.card or self.position.top(spot.pile)
            if spot.pile is Pile.STOCK:
                self.make_move(TURN)
            elif card is None:
                self._decline(Notice.EMPTY_PILE)
            elif reason := pick_up_refusal(self.position, card):
                self._decline(ev.Refused(Move(card, spot.pile), reason))
            elif move := best_move(self.position, card):
                self.make_move(move)
            else:
                self._decline(ev.NoMoveFor(card))

    def finish(self) -> None:
        """Auto-finish, or until that is possible send up the safe cards."""
        with self.action():
            if moves := auto_finish(self.position):
                self._send_up(moves, finishing=True)
            else:
                self.send_safe()

    def send_safe(self) -> None:
        with self.action():
            if moves := safe_moves(self.position, self.game.step.taken_down):
                self._send_up(moves)
            elif self.position.won:
                self._decline(ev.Refused(TURN, Refusal.GAME_WON))
            else:
                self._decline(Notice.NOTHING_SAFE)

    def _send_up(self, moves: Sequence[Move], finishing: bool = False) -> None:
        self._change(self.game.play(*moves), [ev.SentUp(self.position, tuple(moves), finishing)])

    def undo(self) -> None:
        with self.action():
            if not self.can_undo:
                self._decline(Notice.NOTHING_TO_UNDO)
                return
            moves, game = self.game.step.moves, self.game.undo()
            # When the focus has to move anyway, the card that came back is the place for it.
            displaced = self._kept_cursor(game.position) != self._cursor
            self._change(game, [ev.Undid(moves)], moves[0].card if displaced else None)

    def start_over(self) -> None:
        """Undo a task back to its start."""
        with self.action():
            game = self.game
            while game.step.number > self.session.first_step:
                game = game.undo()
            if game is not self.game:
                self.session.advance(game)
            self.present(ev.Origin.RESTARTED)

    def redo(self) -> None:
        with self.action():
            if not self.game.can_redo:
                self._decline(Notice.NOTHING_TO_REDO)
                return
            before, game = self.position, self.game.redo()
            self._change(game, [Notice.REDID, *step_events(before, game.step)])

    def go_back(self, step_number: int, certain: bool) -> None:
        with self.action():
            game = self.game
            while game.step.number > step_number + 1:
                game = game.undo()
            losing_move, game = game.step.moves[0], game.undo()
            undone = self.game.step.move_count - game.step.move_count
            self._change(game, [ev.WentBack(undone, losing_move, certain)])

    def rewind(self, moves: Sequence[Move]) -> None:
        """Leave the viewer, and undo and play in the open attempt until these are its moves."""
        with self.action():
            self.view(None)
            game, own = self.game, self.game.moves()
            kept = sum(takewhile(bool, map(eq, own, moves)))
            while game.step.move_count > kept:
                game = game.undo()
            self.session.advance(game)
            self._change(game.play(*moves[game.step.move_count :]), [ev.Rewound(len(own) - kept)])

    def _decline(self, event: Event) -> None:
        """A command that would change the board lets go of the held card even when it fails."""
        self.tell(event)
        if self._held:
            self.put_back()

    def _change(self, game: Game, told: list[Event], follow: Card | None = None) -> None:
        assert self.table_mode is not Mode.VIEWING, "the gate lets no move through to a replay"
        before = self.standing
        if before and before.reached and game.step.number > self.game.step.number:
            self._decline(Notice.GOAL_STANDS)
            return
        self.new_theme = None
        followed = spot_of(game.position, follow) if follow else None
        self._cursor, self._held = followed or self._kept_cursor(game.position), None
        self.tell(*told)  # First, so that the picture follows the model even if saving fails.
        if self._viewed:
            self._viewed = game
        else:
            self.session.advance(game)
            self._assess(before)

    def _kept_cursor(self, after: Position) -> Spot:
        """In the same pile: on the same covered card if it is still there, else on top."""
        pile, card = self._cursor
        if pile.is_column and card != self.position.top(pile) and card in showing(after, pile):
            return self._cursor
        return top_spot(after, pile)

    def _look_ahead(self) -> None:
        """Note whether the player's game could finish by itself, or is out of moves."""
        standing = self.standing
        goes_on = not (self._viewed or (standing and (standing.reached or standing.limit_passed)))
        self._can_finish = goes_on and bool(auto_finish(self.position))
        self._stuck = goes_on and not self._can_finish and is_known_stuck(self.game)

    def _assess(self, before: Standing | None = None, resumed: bool = False) -> None:
        was_stuck, could_finish, standing = self._stuck, self._can_finish, self.standing
        self._look_ahead()
        if standing and not standing.reached and (news := standing.news_since(before)):
            self.tell(news)
        if self.session.succeeded and self.position.won:
            self.tell(Notice.ALREADY_WON if resumed else Notice.WON)
        elif self.session.succeeded:
            self.tell(Notice.GOAL_STANDS if resumed else Notice.GOAL_REACHED)
        elif self._can_finish and not could_finish:
            self.tell(Notice.CAN_FINISH)
        elif self._stuck and not was_stuck:
            self.tell(Notice.STUCK)
