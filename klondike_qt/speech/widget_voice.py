"""With no screen reader, the game's own voice speaks the focus, menus and dialogs."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPushButton,
    QTabBar,
    QTextEdit,
    QWidget,
)

from klondike_qt.play import settings
from klondike_qt.play.preferences import Preferences, Setting
from klondike_qt.text import plain_label, translate

from .speaker import Speaker
from .wording import listed

# Whatever changes a control's value or a menu's choice is followed by one of these.
_MAY_CHANGE = (
    QEvent.Type.FocusIn,
    QEvent.Type.KeyPress,
    QEvent.Type.KeyRelease,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.Paint,
    QEvent.Type.Hide,
)


def _item_text(index: QModelIndex) -> str:
    roles = Qt.ItemDataRole
    return str(index.data(roles.AccessibleTextRole) or index.data(roles.DisplayRole) or "")


def name_of(widget: QWidget) -> str:
    name = widget.accessibleName()
    if isinstance(widget, QAbstractButton | QLabel):
        name = name or plain_label(widget.text())
    if isinstance(widget, QMenu):
        text = translate("Voice", "{name} menu", "Spoken as a menu opens")
        return text.format(name=name or plain_label(widget.title()))
    if isinstance(widget, QPushButton):
        return translate("Voice", "{name}, button", "Spoken on a button").format(name=name)
    return name


def value_of(widget: QWidget) -> str:
    if isinstance(widget, QAbstractButton) and widget.isCheckable():
        if widget.isChecked():
            return translate("Voice", "on", "Spoken state of a check box")
        return translate("Voice", "off", "Spoken state of a check box")
    if isinstance(widget, QMenu | QMenuBar):
        action = widget.activeAction()
        return listed(map(plain_label, action.text().split("\t"))) if action else ""
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QLineEdit | QAbstractSpinBox):
        return widget.text()
    if isinstance(widget, QAbstractSlider):
        return str(widget.value())
    if isinstance(widget, QTabBar):
        return plain_label(widget.tabText(widget.currentIndex()))
    if isinstance(widget, QAbstractItemView):
        return _item_text(widget.currentIndex())
    if isinstance(widget, QTextEdit):
        cursor = widget.textCursor()
        cursor.select(cursor.SelectionType.LineUnderCursor)
        return cursor.selectedText()
    return ""


class WidgetVoice(QObject):
    """Looks at the focus after each burst of events, and says what differs from last time."""

    def __init__(self, speaker: Speaker, preferences: Preferences) -> None:
        super().__init__()
        self._speaker, self._preferences = speaker, preferences
        self._window: QWidget | None = None
        self._widget: QWidget | None = None
        self._value = ""
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._look)
        preferences.changed.connect(self._on_setting)
        self._on_setting(settings.OUTPUT)

    def skip_focus(self) -> None:
        """The message being spoken covers the focus's last move."""
        self._widget, self._value = QApplication.focusWidget(), ""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MAY_CHANGE:
            self._timer.start()
        return False

    def _on_setting(self, setting: Setting[object] | Setting[str]) -> None:
        application = QApplication.instance()
        if application and setting is settings.OUTPUT:
            # A filter on the whole application slows every event, so it is there only when needed.
            application.removeEventFilter(self)
            if self._preferences[settings.OUTPUT] == "voice":
                application.installEventFilter(self)

    def _look(self) -> None:
        popup = QApplication.activePopupWidget()
        widget = popup if isinstance(popup, QMenu) else QApplication.focusWidget()
        if widget is None or not widget.isVisible():
            return
        parts, window, value = [], widget.window(), value_of(widget)
        if window is not self._window and isinstance(window, QDialog):
            parts.append(window.windowTitle())
        if widget is not self._widget:
            parts += [name_of(widget), value, widget.accessibleDescription()]
        elif value != self._value:
            parts.append(value)
        self._widget, self._value = widget, value
        self._window = self._window if popup else window
        if any(parts) and self._speaker.has_own_voice:
            self._speaker.voice_only(listed(part.rstrip(".?") for part in parts if part) + ".")
