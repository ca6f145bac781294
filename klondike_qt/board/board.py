"""The table that is played on: the view, with its handles, pointer and marks."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from klondike_qt.engine import TURN, Card, Move, Pile, refusal
from klondike_qt.play import commands, settings
from klondike_qt.play import events as ev
from klondike_qt.play.advice.advisor import Advisor
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot
from klondike_qt.play.events import Event, Lesson, Notice
from klondike_qt.play.events.asking import Asked, AskedForPile, Sought
from klondike_qt.play.modes import Mode
from klondike_qt.speech.words.kana import for_reader
from klondike_qt.speech.words.piles import pile_name
from klondike_qt.speech.words.spot_names import arrival_name, spot_name
from klondike_qt.speech.words.wording import Wording

from .handles import Handles
from .layout import Display, Layout
from .look import Appearance
from .marking import Marking, source_of
from .pointing.input_device import InputDevice
from .pointing.mouse import Mouse
from .pointing.pointer import Pointer
from .pointing.scrolling import Scroller
from .pointing.touch.screen import TouchScreen
from .table_view import TableView


class Board(TableView):
    """Shows the controller's game, and lets the pointer, the keys and screen readers reach it.

    For each action, `move_focus` is called before anything is spoken, and `draw` after.
    """

    landed = Signal()  # The last card of a game that has just been won is on its foundation.
    keys_in_use_changed = Signal(bool)
    drawn = Signal(object)  # The events that `draw` has shown.

    def __init__(
        self,
        controller: Controller,
        advisor: Advisor,
        words: Wording,
        appearance: Appearance,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(appearance, controller.position, parent)
        self.controller, self._advisor, self._words = controller, advisor, words
        self._handle_layout: Layout | None = None
        self._offered: Move | None = None
        self._example: Move | None = None
        self._winning = False
        self._answered = self._in_dialog = False  # Whether either may name a column by its number.
        self.marks = Marking(self.table)
        self.handles = Handles(self.viewport(), self._name)
        self._device = InputDevice(self)
        self._scroller = Scroller(self)
        self.pointer = Pointer(self, controller, self._scroller)
        self.mouse = Mouse(self, self.pointer, self._scroller)
        self._touch = TouchScreen(self, controller, self.pointer, self._scroller)
        self.finger = self._touch.finger
        self.finger.loupe.changed.connect(self._open_pile)
        self.handles.activated.connect(self._on_activated)
        self.handles.focused.connect(self._on_focused)
        self.handles.focus_left.connect(self.draw_marks)
        self._device.changed.connect(self._on_device)
        self._device.key_pressed.connect(self._skip_celebration)
        self.pointer.pressed.connect(lambda: self._device.use(keys=False))
        self.pointer.drag_changed.connect(self.draw_marks)
        self.pointer.hover.pile_changed.connect(self._open_pile)
        self.table.motion.ended.connect(self._on_motion_ended)
        advisor.changed.connect(self.draw_marks)
        self.horizontalScrollBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)

    @property
    def zoom(self) -> float:
        return self.appearance.look.zoom

    @property
    def keys_in_use(self) -> bool:
        """Whether the keys or a screen reader were used more lately than the pointer."""
        return self._device.keys_in_use

    @property
    def paused(self) -> bool:
        return self.controller.mode is Mode.PAUSED

    @property
    def display(self) -> Display:
        controller = self.controller
        shown = Display(controller.open_cards, self.paused, open_stock=controller.open_stock)
        if (spot := self.finger.loupe.spot) and spot.pile.is_column:
            return shown._replace(opened=spot.pile, for_finger=True)
        return shown._replace(opened=self._attended_pile())

    def free_rect(self) -> QRect:
        """The largest part of the board that has no card and no handle, in its own coordinates."""
        if not self.is_drawn:
            return self.rect()
        return self.table.layout.free_rect(self.in_view).translated(-self._scroll)

    def move_focus(self, events: list[Event], line: str = "", renew: bool = False) -> bool:
        """Bring the handles up to date. True if a screen reader will now name the cursor.

        If the focus moves, `line` is its name. With `renew` it moves even if the cursor stays.
        """
        controller = self.controller
        # With no events nothing is drawn next, so a pile stays as open or as closed as it shows.
        is_current = self.is_drawn and self.table.layout.position is controller.position
        self._handle_layout = (
            self.table.layout if is_current and not events else self.lay_out(controller.position)
        )
        focus = self.window().focusWidget()
        # The board as text keeps the focus, unless the pointer is playing on the table.
        stays = focus is not None and focus.property("playsCards") and not self.pointer.acting
        if self.paused or stays:
            name = self._name(controller.cursor)
        else:
            name = line or arrival_name(
                self._words, controller.position, controller.cursor, events, controller.held
            )
            name = for_reader(name, controller.preferences)
        called = not stays and _any(events, ev.Arrived, ev.PickedUp, Sought, ev.Dealt)
        wants_focus = self.pointer.acting or called
        return self.handles.sync(
            self._handle_layout, self._scroll, controller.cursor, name, wants_focus, renew
        )

    def draw(self, events: list[Event]) -> None:
        controller, dealt = self.controller, _any(events, ev.Dealt)
        self._note_suggestions(events)
        self.marks.blame.follow(events)
        self._answered = _any(events, Asked, AskedForPile, Sought, ev.Repeated)
        if dealt:
            self.show_deal(controller.position)
        else:
            self.show_position(controller.position, _queue(events))
        if self.table.celebration and _any(events, ev.Arrived, Sought):
            self.table.stop()  # The focus is wanted on the piles.
        self._place_handles()
        self.draw_marks()
        if _any(events, ev.Hinted, ev.Offered, ev.Taught) and (move := self._suggested):
            self._reveal(source_of(controller.position, move), Spot(move.target))
        elif self.keys_in_use or dealt:
            self._reveal(controller.cursor)
        if Notice.WON in events:
            self._winning = True
            if not self.table.motion.running:
                self._on_motion_ended(complete=True)
        self.drawn.emit(events)

    def redraw(self) -> None:
        bars = Qt.ScrollBarPolicy
        policy = bars.ScrollBarAlwaysOn if self.zoom > 1 else bars.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(policy)
        self.setVerticalScrollBarPolicy(policy)
        super().redraw()
        # A bar can resize the table in the middle of an action, before `draw` has its position.
        if self.is_drawn and self.table.layout.position is self.controller.position:
            self.move_focus([])
            self.draw_marks()
            if not self._touch.is_pinching:
                self._reveal(self.controller.cursor)

    def draw_marks(self) -> None:
        controller, drag = self.controller, self.pointer.drag
        if not self.is_drawn or self.table.layout.position is not controller.position:
            return
        layout, shown = self.table.layout, not (self.paused or self.table.celebration)
        on_held = controller.held is not None and controller.cursor.card == controller.held
        focused = shown and self.keys_in_use and self.handles.has_focus() and not on_held
        marks_move = shown and layout.look.mark_last_move and not drag
        self.marks.mark_hand(layout, controller.held if shown else None, drag)
        magnified = self.finger.loupe.spot
        self.marks.mark_focus(layout, magnified or (controller.cursor if focused else None), drag)
        self.marks.mark_suggestion(layout, self._suggested if shown and not drag else None)
        self.marks.blame.draw(layout, shown)
        self.marks.mark_last_move(layout, controller.game if marks_move else None)
        self.table.furniture.draw_numbers(layout, self._numbers_columns)

    def number_columns_for(self, dialog: QDialog) -> None:
        """Show the columns' numbers until a dialog that speaks of them closes."""

        def show(shown: bool) -> None:
            self._in_dialog = shown
            self.draw_marks()

        show(True)
        dialog.finished.connect(lambda: show(False))

    @property
    def _numbers_columns(self) -> bool:
        every_message = self.controller.preferences[settings.ALL_MESSAGES]
        return self.keys_in_use or self._answered or self._in_dialog or every_message

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # Also on the board, for events that are sent straight to a widget, as a test's are.
        for watched in (self.window().windowHandle(), self):
            watched.installEventFilter(self._device)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if self._handle_layout:
            self.handles.place(self._handle_layout, self._scroll)

    # The handles

    @property
    def _scroll(self) -> QPoint:
        return self.in_view.topLeft() if self.zoom > 1 else QPoint()

    def _name(self, spot: Spot) -> str:
        """A pause hides the cards from a screen reader as it does from the eye."""
        if self.paused:
            name: str = pile_name(spot.pile)
        else:
            name = spot_name(self._words, self.controller.position, spot)
        return for_reader(name, self.controller.preferences)

    def _place_handles(self) -> None:
        """Follow a column that has opened or closed since `move_focus`."""
        old = self._handle_layout
        if old and self.is_drawn and old.position is self.table.layout.position:
            self._handle_layout = self.table.layout
            if old.places != self.table.layout.places:
                self.handles.place(self.table.layout, self._scroll)

    def _on_activated(self, spot: Spot) -> None:
        self._device.use(keys=True)  # Voice control, which speaks of columns by their numbers.
        self.controller.run(commands.ACTIVATE, partial(self.controller.activate, spot), at=spot)

    def _on_focused(self, spot: Spot) -> None:
        if spot != self.controller.cursor:  # A screen reader has moved it.
            self._device.use(keys=True)
            self.controller.run(commands.POINT, partial(self.controller.go_to, spot))
        self.draw_marks()

    def _on_device(self, keys: bool) -> None:
        self.draw_marks()
        self.keys_in_use_changed.emit(keys)

    # What is pointed at

    def _note_suggestions(self, events: list[Event]) -> None:
        self._offered = None
        for event in events:
            if isinstance(event, ev.Offered) and isinstance(event.choice, Move):
                self._offered = event.choice
            elif isinstance(event, ev.Taught):
                self._example = TURN if event.lesson is Lesson.TURN else event.example
            elif isinstance(event, ev.Dealt) or event is Notice.GUIDE_SKIPPED:
                self._example = None

    @property
    def _suggested(self) -> Move | None:
        """The move that switch scanning offers, or else the hint, or else the lesson's example."""
        hint = self._advisor.hint.move if self._advisor.hint else None
        move = self._offered or hint or (self._example if self.controller.attempt else None)
        return move if move and not refusal(self.controller.position, move) else None

    def _attended_pile(self) -> Pile | None:
        """The pile that opens out, should it not show every rank."""
        controller = self.controller
        if self.keys_in_use:
            move = self._offered
            return source_of(controller.position, move).pile if move else controller.cursor.pile
        held = controller.position.pile_of(controller.held) if controller.held else None
        return self.pointer.hover.pile or (held if held and held.is_column else None)

    def _open_pile(self) -> None:
        if not self.pointer.drag:
            self.show_position(self.controller.position)
            self._place_handles()
            self.draw_marks()

    def _reveal(self, spot: Spot, *others: Spot) -> None:
        if self.is_drawn:
            layout = self.table.layout
            self._scroller.reveal(layout.visible(spot), *(layout.top(at.pile) for at in others))

    # The win

    def _on_motion_ended(self, complete: bool) -> None:
        if self._winning:
            self._winning = False
            # Later, so that the key or click that cut the flight short cannot act on the win panel.
            QTimer.singleShot(0, self, lambda: self._land(complete))
        elif self.controller.position.won:
            self.draw_marks()

    def _land(self, celebrating: bool) -> None:
        if self.controller.position.won and self.controller.attempt:
            self.landed.emit()
            if celebrating and self.is_drawn and self.appearance.look.move_ms:
                self.celebrate()
                self.draw_marks()

    def _skip_celebration(self) -> None:
        if self._winning or self.table.celebration:
            self.table.motion.finish()


def _any(events: list[Event], *kinds: type[Event]) -> bool:
    return any(isinstance(event, kinds) for event in events)


def _queue(events: list[Event]) -> list[Card]:
    """The cards that went to the foundations together, in order."""
    sent = (move for event in events if isinstance(event, ev.SentUp) for move in event.moves)
    return [move.card for move in sent if move.card]
