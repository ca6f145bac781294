"""Tells a finger and a pen from a mouse."""

from PySide6.QtGui import QInputDevice, QInputEvent

_Type = QInputDevice.DeviceType


def is_finger(event: QInputEvent) -> bool:
    """True also of the mouse events that Qt or the system makes of a touch. Not of a touch pad."""
    return event.deviceType() == _Type.TouchScreen


def is_pen(event: QInputEvent) -> bool:
    return event.deviceType() in (_Type.Stylus, _Type.Airbrush)
