"""The table that is played on: the view, with its handles, pointer and marks."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtWidgets import QWidget

from klondike_qt.engine import Card, Move, Pile, legal_moves
from klondike_qt.play import events as ev
from klondike_qt.play.advisor import Advisor
from klondike_qt.play.asking import Sought
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot, spot_of
from klondike_qt.play.events import Event, Notice
from klondike_qt.speech.words import advice
from klondike_qt.speech.words.spot_names import arrival_name, spot_name
from klondike_qt.speech.words.wording import Wording

from . import marks
from .handles import Handles
from .layout import Layout
from .look import Appearance
from .pointer import Pointer
from .table_view import TableView


class Board(TableView):
    def __init__(
        self,
        controller: Controller,
        advisor: Advisor,
        words: Wording,
        appearance: Appearance,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(appearance, controller.position, parent)
        self._controller, self._advisor, self._words = controller, advisor, words
        self._handle_layout: Layout | None = None
        self._offered: Move | None = None
        self._used_pointer = False
        self.focus_mark = marks.Mark(self.table)
        self.held_mark = marks.Mark(self.table, Qt.PenStyle.DotLine)
        self.target_mark = marks.Mark(self.table)
        self.hint_mark = marks.Mark(self.table)
        self.handles = Handles(
            self.viewport(), lambda spot: spot_name(words, controller.position, spot)
        )
        self.pointer = Pointer(self, controller, self.draw_marks)
        self.handles.activated.connect(controller.activate)
        self.handles.focused.connect(self._on_focused)
        self.handles.focus_left.connect(self.draw_marks)
        advisor.changed.connect(self.draw_marks)
        self.horizontalScrollBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)

    @property
    def zoom(self) -> float:
        return self.appearance.look.zoom

    def move_focus(self, events: list[Event]) -> bool:
        """Bring the handles up to date. True if a screen reader will now name the cursor."""
        controller = self._controller
        if any(isinstance(event, ev.Dealt) for event in events):
            self.forget_long_columns()
        self._handle_layout = self.lay_out(controller.position)
        name = arrival_name(self._words, controller.position, controller.cursor, events)
        wants_focus = self.pointer.acting or any(
            isinstance(event, ev.Arrived | ev.PickedUp | Sought | ev.Dealt) for event in events
        )
        return self.handles.sync(
            self._handle_layout, self._scroll, controller.cursor, name, wants_focus
        )

    def draw(self, events: list[Event]) -> None:
        position = self._controller.position
        offers = (event.choice for event in events if isinstance(event, ev.Offered))
        self._offered = next((choice for choice in offers if isinstance(choice, Move)), None)
        if not all(isinstance(event, Notice | ev.Hinted | ev.Warned) for event in events):
            self._used_pointer = self.pointer.acting
        if any(isinstance(event, ev.Dealt) for event in events):
            self.show_deal(position)
        elif ev.changes_board(events) or self.pointer.acting:
            self.show_position(position, _queue(events))
        self.draw_marks()
        if any(isinstance(event, ev.Hinted | ev.Offered) for event in events) and self._suggested:
            self._bring_into_view(self._source(self._suggested))
        elif not self._used_pointer:
            self._bring_into_view(self._controller.cursor)

    def redraw(self) -> None:
        bars = Qt.ScrollBarPolicy
        policy = bars.ScrollBarAlwaysOn if self.zoom > 1 else bars.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(policy)
        self.setVerticalScrollBarPolicy(policy)
        super().redraw()
        if self._drawn:
            self.move_focus([])
            self.draw_marks()
            self._bring_into_view(self._controller.cursor)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if self._handle_layout:
            self.handles.place(self._handle_layout, self._scroll)

    @property
    def _scroll(self) -> QPoint:
        return self.mapToScene(0, 0).toPoint() if self.zoom > 1 else QPoint()

    def _on_focused(self, spot: Spot) -> None:
        if spot != self._controller.cursor:  # A screen reader has moved it.
            self._controller.go_to(spot)
        self.draw_marks()

    @property
    def _suggested(self) -> Move | None:
        return self._offered or (self._advisor.hint.move if self._advisor.hint else None)

    def _bring_into_view(self, spot: Spot) -> None:
        if self._drawn and self.zoom > 1:
            margin = self.table.layout.width // 5
            self.ensureVisible(QRectF(self.table.layout.visible(spot)), margin, margin)

    def _source(self, move: Move) -> Spot:
        return (spot_of(self._controller.position, move.card) if move.card else None) or Spot(
            Pile.STOCK
        )

    def draw_marks(self) -> None:
        if not self._drawn or self.table.layout.position is not self._controller.position:
            return
        controller, layout, drag = self._controller, self.table.layout, self.pointer.drag
        width, position = layout.width, controller.position
        in_hand = drag.card if drag else controller.held
        held = spot_of(position, controller.held) if controller.held else None
        self.held_mark.draw(marks.ring(layout.run(held), width) if held else None, width)

        moves = legal_moves(position) if in_hand else []
        targets = [layout.top(move.target) for move in moves if move.card == in_hand]
        self.target_mark.draw(marks.brackets(targets, width) if targets else None, width)

        focus = None
        if drag and (target := drag.legal_target()):
            focus = marks.ring(layout.top(Move.to(drag.card, target).target), width)
        elif not drag and not self._used_pointer and self.handles.has_focus():
            # Like a web page, the board shows its focus to those who move it.
            # Around all that would be picked up: a ring on one strip would hide the next index.
            rect = layout.run(controller.cursor)
            focus = marks.focus_ring(rect, width) if controller.cursor != held else None
        self.focus_mark.draw(focus, width)

        hint = None
        if move := self._suggested:
            hint = marks.arrow(layout.visible(self._source(move)), layout.top(move.target), width)
        self.hint_mark.draw(hint, width)
        self._draw_banner(layout)

    def _draw_banner(self, layout: Layout) -> None:
        notice = Notice.WON if self._controller.position.won else None
        notice = Notice.PAUSED if self._controller.session.paused else notice
        box = QRectF(0, 0, layout.width * 5, layout.width * 0.8)
        box.moveCenter(self.mapToScene(self.viewport().rect().center()))
        box.translate(0, layout.height * 0.9)
        text = advice.notice(self._words, notice).rstrip(".。") if notice else ""
        self.table.banner.draw(text, box)


def _queue(events: list[Event]) -> list[Card]:
    sent = (move for event in events if isinstance(event, ev.SentUp) for move in event.moves)
    return [move.card for move in sent if move.card]
