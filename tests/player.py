"""Plays the real window, and listens as a screen reader would."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.app.assembly import App
from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.board.handles import Handle
from klondike_qt.board.layout import Side
from klondike_qt.engine import Game, Pile, Step, best_move
from klondike_qt.play import settings
from klondike_qt.play.cursor import Spot, spot_of, spots, top_spot
from klondike_qt.play.events import Origin
from klondike_qt.speech.words.piles import pile_name
from klondike_qt.speech.words.spot_names import spot_name
from klondike_qt.storage.preferences import PreferenceFile

X_KEYS = {"Space": "space", "P": "p", "W": "w"}  # As xdotool names them.
QUIET = {settings.SOUNDS.key: False, settings.WELCOMED.key: True, "peeking_accepted": True}


def shortest_keys(position, cursor, move):
    """The keys for a move, and where they leave the focus."""
    card, target = move
    if card is None:
        return ["Space"], cursor
    source = position.pile_of(card)
    if source is cursor:
        keys = []
    elif source.is_foundation:
        keys = ["8"] * (source.suit + 1)
    else:
        keys = ["W" if source is Pile.WASTE else str(int(source))]
    if best_move(position, position.top(source)) == move:
        return [*keys, "P"], source
    return [*keys, "Return", "8" if target.is_foundation else str(int(target))], target


def keys_to_play(game, moves):
    """For each move its keys, starting with the focus on the stock."""
    cursor = Pile.STOCK
    for move in moves:
        keys, cursor = shortest_keys(game.position, cursor, move)
        game = game.play(move)
        yield keys


def store_settings(folder, values):
    file = PreferenceFile(folder, lambda _fault: None)
    for key, value in values.items():
        file.set(key, value)


def tap(*widgets):
    """Touch the middle of each in turn, as quickly as a double tap."""
    screen, top = QTest.createTouchDevice(), widgets[0].window()
    for point in [widget.mapTo(top, widget.rect().center()) for widget in widgets]:
        QTest.touchEvent(top.windowHandle(), screen, False).press(0, point).commit()
        QTest.touchEvent(top.windowHandle(), screen, False).release(0, point).commit()


class Listener:
    """Stands in for the screen reader: it hears announcements, and names the focused card."""

    connected = True
    click_ms = 0

    def __init__(self):
        self.heard, self.announced = [], []
        self.running = False
        QApplication.instance().focusChanged.connect(self._on_focus)

    def _on_focus(self, _old, new):
        if isinstance(new, Handle):
            self.heard.append(new.accessibleName())

    def is_running(self):
        return self.running

    def is_connected(self):
        return self.connected

    def settling_ms(self):
        return 0

    def click_delay_ms(self):
        return self.click_ms

    def spacing_ms(self, route):
        return 0

    def misses_combo_boxes(self, route):
        return False

    def say(self, text, route):
        self.heard.append(text)
        self.announced.append(text)

    def close(self):
        QApplication.instance().focusChanged.disconnect(self._on_focus)


class Player:
    def __init__(self, folder, request=None, stored=QUIET):
        store_settings(folder, stored)
        self.folder, self.listener = folder, Listener()
        self.app = App(folder, request or LaunchRequest(), self.listener)
        self.window = self.app.window
        self.controller, self.board = self.app.controller, self.window.board
        self.preferences = self.app.preferences
        self.settle()

    def close(self):
        if self.app:
            while dialog := self.dialog:
                dialog.reject()
            while popup := QApplication.activePopupWidget():
                popup.close()
            self.window.close()
            self.app.close()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.app = None

    @property
    def position(self):
        return self.controller.position

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def message(self):
        return self.app.log.last

    @property
    def line(self):
        return self.window.message_bar.line.text()

    def begin(self, game):
        self.controller.begin(game, Origin.CHOSEN)

    def set_table(self, position):
        """Show a position made by hand, of which every face-up card has been seen."""
        seen = frozenset(card for pile in Pile for card in position.face_up(pile))
        self.app.session.game = Game(0, Step(position), seen)
        self.controller.present(Origin.CHOSEN)

    def settle(self):
        """Do a window manager's work: activate the top window."""
        QApplication.processEvents()
        top = self.dialog or self.window
        if QApplication.activeWindow() is not top:
            top.activateWindow()
            QApplication.processEvents()
        for _ in range(3):  # Timers of no length start one another.
            QApplication.processEvents()

    def press(self, keys):
        """Returns what was heard, with a bar between utterances."""
        self.listener.heard.clear()
        self.listener.announced.clear()
        for name in keys.split() if isinstance(keys, str) else keys:
            combination = QKeySequence(name)[0]
            popup = QApplication.activePopupWidget()
            target = popup or QApplication.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()
        return " | ".join(self.listener.heard)

    def wait_until(self, condition, seconds=60):
        for _ in range(seconds * 200):
            if condition():
                return
            QTest.qWait(5)
        raise AssertionError(f"waited in vain; the message is {self.message!r}")

    def wait_to_hear(self, text):
        self.wait_until(lambda: text in " | ".join(self.listener.heard))
        return " | ".join(self.listener.heard)

    def handle(self, where):
        """That of a pile's top, or of a card."""
        find = top_spot if isinstance(where, Pile) else spot_of
        return self.board.handles.by_spot[find(self.position, where)]

    def point(self, where):
        return self.handle(where).geometry().center()

    def click(self, where, button=Qt.MouseButton.LeftButton):
        QTest.mouseClick(self.board.viewport(), button, pos=self.point(where))

    def double_click(self, where):
        point, viewport = self.point(where), self.board.viewport()
        QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=point)
        QTest.mouseDClick(viewport, Qt.MouseButton.LeftButton, pos=point)
        QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=point)

    def assert_in_agreement(self, drawn=True):
        """The engine, the accessible handles and the scene show the same position."""
        position, board, table = self.position, self.board, self.board.table
        paused = self.board.paused
        handles = [h for h in board.viewport().findChildren(Handle) if not h.isHidden()]
        if extra := board.handles.extra:
            assert handles.pop() is extra is board.handles.current
            assert extra.geometry() == board.handles.by_spot[self.controller.cursor].geometry()
        assert [handle.spot for handle in handles] == spots(position)
        assert table.layout.position == position
        for handle in handles:
            rect = board.mapFromScene(table.layout.visible(handle.spot).topLeft())
            assert handle.pos() == rect
            full_name = spot_name(self.app.words, position, handle.spot)
            full_name = pile_name(handle.spot.pile) if paused else full_name
            if handle.spot == self.controller.cursor and not extra:
                assert handle is board.handles.current
                assert handle.full_name == full_name
            else:
                assert handle.accessibleName() == full_name
        if not drawn:
            return
        table.motion.finish()
        for card, place in table.layout.places.items():
            item, face_up = table.cards[card], position.pile_of(card) is not None
            assert (place.side is Side.FACE) == (face_up and not paused)
            side = table.picture(card, place.side)
            assert (item.x(), item.y(), item.isVisible()) == (place.x, place.y, place.drawn)
            assert item.pixmap().cacheKey() == side.cacheKey() or not place.drawn
            assert item.transform().isIdentity()
            if Spot(position.pile_of(card), card) in spots(position):
                assert item.isVisible()
