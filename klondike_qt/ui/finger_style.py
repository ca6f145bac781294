"""The system's own style, with room for a finger in menus, toolbars and every standard control."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QMenu,
    QProxyStyle,
    QStyle,
    QStyleHintReturn,
    QStyleOption,
    QStyleOptionMenuItem,
    QWidget,
)

from .menu_scrolling import MenuScrolling
from .targets import FINGER, LEAST_TARGET

_Contents = QStyle.ContentsType
_Metric = QStyle.PixelMetric
_TARGETS = {
    _Contents.CT_CheckBox,
    _Contents.CT_ComboBox,
    _Contents.CT_ItemViewItem,
    _Contents.CT_LineEdit,
    _Contents.CT_MenuBarItem,
    _Contents.CT_MenuItem,
    _Contents.CT_PushButton,
    _Contents.CT_RadioButton,
    _Contents.CT_ToolButton,
}
_METRICS = {_Metric.PM_MenuScrollerHeight, _Metric.PM_ToolBarExtensionExtent}


class FingerStyle(QProxyStyle):
    """A style sheet for the whole application would cost menus their native look."""

    def __init__(self, base: str) -> None:
        super().__init__(base)
        self._menu_scrolling = MenuScrolling(self)

    def polish(self, target: Any) -> Any:
        if isinstance(target, QMenu):
            target.installEventFilter(self._menu_scrolling)
        return super().polish(target)

    def styleHint(
        self,
        hint: QStyle.StyleHint,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
        returnData: QStyleHintReturn | None = None,
    ) -> int:
        if hint == QStyle.StyleHint.SH_Menu_Scrollable:  # More columns would run off the screen.
            return 1
        return super().styleHint(hint, option, widget, returnData)

    def sizeFromContents(
        self, kind: _Contents, option: QStyleOption, size: QSize, widget: QWidget | None = None
    ) -> QSize:
        size = super().sizeFromContents(kind, option, size, widget)  # type: ignore[arg-type]
        styled = widget and widget.testAttribute(Qt.WidgetAttribute.WA_StyleSheet)
        if kind == _Contents.CT_ItemViewItem and styled:  # The sheet would add its padding to ours.
            return size
        if kind == _Contents.CT_MenuItem and isinstance(option, QStyleOptionMenuItem):
            if option.menuItemType == QStyleOptionMenuItem.MenuItemType.Separator:
                return size
            size += QSize(max(0, FINGER - size.height()), 0)  # A taller item is indented more.
        return size.expandedTo(QSize(FINGER, FINGER)) if kind in _TARGETS else size

    def pixelMetric(
        self, metric: _Metric, option: QStyleOption | None = None, widget: QWidget | None = None
    ) -> int:
        return FINGER if metric in _METRICS else super().pixelMetric(metric, option, widget)


def fit_fingers() -> None:
    """Every widget hears of the new style, and those with a style sheet then make it anew."""
    if isinstance(application := QApplication.instance(), QApplication):
        application.setProperty(LEAST_TARGET, FINGER)
        application.setStyle(FingerStyle(application.style().name()))


def fit_mouse() -> None:
    if isinstance(application := QApplication.instance(), QApplication):
        application.setProperty(LEAST_TARGET, 0)
        if isinstance(style := application.style(), QProxyStyle):
            application.setStyle(style.baseStyle().name())
