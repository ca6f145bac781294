"""Lists and pages follow a finger, and glide on when it lets go."""

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid


class FingerScrolling:
    """Gives Qt's scroller to whatever can scroll under a finger that is landing.

    Its gesture for the left button is the one that keeps a scroll from also being a click. The
    mouse has no use for it, so it is taken away again at the mouse's next press.
    """

    def __init__(self) -> None:
        self._armed: QWidget | None = None

    def arm(self, touched: QWidget | None) -> None:
        """Call it with None for a press of the mouse."""
        viewport = _scrolling_viewport(touched) if touched else None
        if viewport is self._armed:
            return
        from PySide6.QtWidgets import QScroller, QScrollerProperties

        if self._armed and isValid(self._armed):
            QScroller.scroller(self._armed).stop()
            QScroller.ungrabGesture(self._armed)
        self._armed = viewport
        if viewport:
            QScroller.grabGesture(viewport, QScroller.ScrollerGestureType.LeftMouseButtonGesture)
            scroller, metric = QScroller.scroller(viewport), QScrollerProperties.ScrollMetric
            properties = scroller.scrollerProperties()
            for policy in (metric.HorizontalOvershootPolicy, metric.VerticalOvershootPolicy):
                properties.setScrollMetric(
                    policy, QScrollerProperties.OvershootPolicy.OvershootAlwaysOff
                )
            scroller.setScrollerProperties(properties)


def _scrolling_viewport(widget: QWidget | None) -> QWidget | None:
    """The innermost one around a widget that has more than it shows. The board pans by itself."""
    from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea

    while widget and not widget.isWindow():
        area = widget.parentWidget()
        if isinstance(area, QAbstractScrollArea) and widget is area.viewport():
            more = area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum()
            if more and not area.inherits("QGraphicsView"):
                if isinstance(area, QAbstractItemView):
                    area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
                return widget
        widget = area
    return None
