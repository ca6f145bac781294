"""What the keyboard, screen readers and voice control see of the table.

Graphics items are invisible to them, so an unpainted widget, a handle, lies over each pile and each
card that shows. A handle's name never changes while it has the focus, because some readers would
speak the change and others would not. The focus moves to a spare handle, which all of them speak.

The same gives an action a line that stays on a braille display. If the cursor has not moved, an
extra handle bears the line, so that the spot can still be found and pressed by its own name.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAccessible, QFocusEvent
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt import timers
from klondike_qt.engine import Pile
from klondike_qt.play.cursor import Spot, spots

from .handle_roles import HandleInterface, SurfaceInterface, card_role, register, unregister
from .layout import Layout


class Handle(QWidget):
    """The invisible, focusable stand-in for one card or pile."""

    def __init__(self, owner: "Handles", viewport: QWidget, role: QAccessible.Role) -> None:
        super().__init__(viewport)
        self._interface = HandleInterface(self, role, self.click)
        register(self._interface)
        self._owner = owner
        self.spot = Spot(Pile.STOCK)
        self.full_name = ""  # While it has the focus, its name may tell of the last move instead.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Focusable, but not a Tab stop.
        self.setUpdatesEnabled(False)

    def set_role(self, role: QAccessible.Role) -> None:
        """Readers remember an object's role, so a new role needs a new object."""
        unregister(self._interface)
        self._interface = HandleInterface(self, role, self.click)
        register(self._interface)

    def click(self) -> None:
        """The default action, as an assistive program asks for it."""
        self._owner.activated.emit(self.spot)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._owner.notice_focus(self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._owner.notice_focus_left()


class Handles(QObject):
    """Keeps one handle on each spot of the table, and the focus on the cursor's."""

    activated = Signal(object)  # A spot.
    focused = Signal(object)  # A spot that got the focus from outside: Tab, or a reader.
    focus_left = Signal()

    def __init__(self, viewport: QWidget, name: Callable[[Spot], str]) -> None:
        super().__init__(viewport)
        self._viewport, self._name = viewport, name
        self.by_spot: dict[Spot, Handle] = {}
        self._idle: list[Handle] = []
        self.current: Handle | None = None
        self.extra: Handle | None = None
        self._moving_focus = self._others_wait = False
        self._unarranged: tuple[Layout, QPoint] | None = None
        # Later than the focus event, or a reader would speak the change of name.
        self._renaming = timers.single_shot(self, 0)
        self._renaming.timeout.connect(self._restore_name)
        self._role = card_role(as_buttons=False)
        register(SurfaceInterface(viewport, self._on_top))

    def present_as_buttons(self, as_buttons: bool) -> None:
        """Some voice-control programs offer only buttons to be clicked by name."""
        role = card_role(as_buttons)
        if role is not self._role:
            self._role = role
            for handle in filter(None, (*self.by_spot.values(), *self._idle, self.extra)):
                handle.set_role(role)

    def has_focus(self) -> bool:
        """Or will have, once the window is active."""
        focus = self._viewport.window().focusWidget()
        return focus is None or isinstance(focus, Handle)

    @property
    def is_read(self) -> bool:
        """Whether a screen reader is on the board now, and not in a dialog or a menu."""
        return bool(self.current and self.current.hasFocus()) and not (
            QApplication.activeModalWidget() or QApplication.activePopupWidget()
        )

    @property
    def passing_name(self) -> str:
        """What the focus is called, if that is not its own name."""
        name = self.current.accessibleName() if self.current else ""
        return name if self.current and name != self.current.full_name else ""

    def sync(
        self,
        layout: Layout,
        scroll: QPoint,
        cursor: Spot,
        arrival_name: str,
        take_focus: bool,
        renew: bool = False,
    ) -> bool:
        """Match the layout. True if the focus moved, so that a reader will name the cursor.

        With `renew` the cursor gets `arrival_name` even if it stays on its spot.
        """
        old, wanted = self.by_spot, spots(layout.position)
        self.by_spot = {spot: old.pop(spot) for spot in wanted if spot in old}
        retired = list(old.values())
        current = self.current
        stale = current and current.spot in wanted and current.full_name != self._name(current.spot)
        stays = current is not None and current.spot == cursor and not stale
        adds_extra = renew and stays and self.is_read and arrival_name != self._name(cursor)
        stale = stale or (renew and not adds_extra)
        if current and stale and current is self.by_spot.get(cursor) and current.hasFocus():
            retired.append(self.by_spot.pop(cursor))
        focus = self._viewport.window().focusWidget()
        if self.extra and (renew or not stays or focus is not self.extra):
            retired.append(self.extra)
            self.extra = None
        if adds_extra:
            self.extra = self._spare_handle(cursor)
            self.extra.full_name = self._name(cursor)
        for spot in wanted:
            if spot not in self.by_spot:
                self.by_spot[spot] = self._spare_handle(spot)
        self.by_spot = {spot: self.by_spot[spot] for spot in wanted}
        self._unarranged = (layout, scroll)

        # The focus moves first: renaming or hiding the handle that has it would be spoken.
        handle = self.extra or self.by_spot[cursor]
        handle.setGeometry(layout.visible(cursor).translated(-scroll))
        if handle is not current or stale:
            self._renaming.stop()
            arrives = self._would_move_to(handle, take_focus)
            handle.setAccessibleName(arrival_name if arrives else self._name(cursor))
        moved = self._make_current(handle, take_focus)
        if not self._others_wait:
            self._arrange_all()
        for other in retired:
            other.hide()
            other.setAccessibleName("")
        self._idle += retired
        return moved

    @contextmanager
    def focus_first(self) -> Iterator[None]:
        """Place and name the other handles at the end of the block, so that speech comes first."""
        self._others_wait = True
        try:
            yield
        finally:
            self._others_wait = False
            self._arrange_all()

    def place(self, layout: Layout, scroll: QPoint) -> None:
        for handle in filter(None, (*self.by_spot.values(), self.extra)):
            handle.setGeometry(layout.visible(handle.spot).translated(-scroll))

    def take_focus(self) -> None:
        if self.current:
            self._make_current(self.current, take_focus=True)

    def notice_focus(self, handle: Handle) -> None:
        if not self._moving_focus:
            self.focused.emit(handle.spot)

    def notice_focus_left(self) -> None:
        if not self._moving_focus:
            self._renaming.start()
        self.focus_left.emit()

    def _arrange_all(self) -> None:
        if self._unarranged is None:
            return
        self.place(*self._unarranged)
        self._unarranged = None
        self._restack()
        for spot, handle in self.by_spot.items():
            handle.full_name = self._name(spot)
            if handle is not self.current and handle.accessibleName() != handle.full_name:
                handle.setAccessibleName(handle.full_name)
            handle.setVisible(True)

    def _restore_name(self) -> None:
        """When the focus comes back, the card is named and not the move that led to it."""
        if self.current and self.current.accessibleName() != self.current.full_name:
            self.current.setAccessibleName(self.current.full_name)

    def _spare_handle(self, spot: Spot) -> Handle:
        handle = self._idle.pop(0) if self._idle else Handle(self, self._viewport, self._role)
        handle.spot = spot
        return handle

    def _on_top(self, point: QPoint) -> QWidget | None:
        """A panel that lies on the table, or else the last handle at this point."""
        if panel := self._viewport.childAt(point):  # It overlooks the handles, as the mouse does.
            while (parent := panel.parentWidget()) and parent is not self._viewport:
                panel = parent
            return panel
        handles = reversed(self.by_spot.values())
        return next((handle for handle in handles if handle.geometry().contains(point)), None)

    def _would_move_to(self, handle: Handle, take_focus: bool) -> bool:
        return (take_focus or self.has_focus()) and handle.window().focusWidget() is not handle

    def _make_current(self, handle: Handle, take_focus: bool) -> bool:
        if self.current and self.current is not handle:
            self.current.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.current = handle
        handle.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # The board's one Tab stop.
        handle.show()
        if not self._would_move_to(handle, take_focus):
            return False
        self._moving_focus = True
        handle.setFocus()
        self._moving_focus = False
        return True

    def _restack(self) -> None:
        """The order of siblings is a screen reader's reading order."""
        wanted = list(filter(None, (*self.by_spot.values(), self.extra)))
        in_use = set(wanted)
        order = [child for child in self._viewport.children() if child in in_use]
        for index, handle in enumerate(wanted):
            if (first := order[index]) is not handle and isinstance(first, Handle):
                handle.stackUnder(first)
                order.remove(handle)
                order.insert(index, handle)
