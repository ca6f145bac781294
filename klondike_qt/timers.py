"""Timers with their interval.

`QTimer(interval=…)` fails in a Turkish locale, where the C library has no capital for "i" and
PySide therefore cannot find `setInterval`.
"""

from PySide6.QtCore import QObject, Qt, QTimer


def repeating(parent: QObject, ms: int, kind: Qt.TimerType = Qt.TimerType.CoarseTimer) -> QTimer:
    timer = QTimer(parent, timerType=kind)
    timer.setInterval(ms)
    return timer


def single_shot(parent: QObject, ms: int) -> QTimer:
    timer = repeating(parent, ms)
    timer.setSingleShot(True)
    return timer
