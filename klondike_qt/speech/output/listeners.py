"""Linux: who listens on the accessibility bus, and to what."""

import os
import time
from contextlib import suppress
from typing import Any

_REGISTRY = "org.a11y.atspi.Registry"
_RETRY_SECONDS = 5.0
_TIMEOUT = 0.5


class Listeners:
    """Knows which events have subscribers. It asks the registry again only after a change."""

    def __init__(self) -> None:
        self._bus: Any = None
        self._changes: Any = None
        self._events: list[str] = []
        self._next_try = 0.0

    def hear(self, event: str) -> bool | None:
        """Whether anyone subscribes to an event; None if the bus cannot be asked."""
        from jeepney import DBusErrorResponse

        try:
            if self._bus is None:
                if time.monotonic() < self._next_try:
                    return None
                self._connect()
                self._read()
            elif self._changed():
                self._read()
        except (OSError, KeyError, RuntimeError, ValueError, DBusErrorResponse):
            self.close()
            self._next_try = time.monotonic() + _RETRY_SECONDS
            return None
        return any(heard.startswith(event) for heard in self._events)

    def close(self) -> None:
        if self._bus is not None:
            self._bus.close()
        self._bus = None

    def _connect(self) -> None:
        from jeepney import MatchRule, message_bus
        from jeepney.io.blocking import open_dbus_connection

        address = os.environ.get("AT_SPI_BUS_ADDRESS")
        if not address:
            with open_dbus_connection("SESSION") as session:
                address = _call(session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress")
        self._bus = open_dbus_connection(address)
        rule = MatchRule(type="signal", interface=_REGISTRY)
        self._bus.send_and_get_reply(message_bus.AddMatch(rule), timeout=_TIMEOUT)
        self._changes = self._bus.filter(rule)

    def _changed(self) -> bool:
        with suppress(TimeoutError):
            while True:
                self._bus.recv_messages(timeout=0)
        return bool(self._changes.queue)

    def _read(self) -> None:
        self._changes.queue.clear()
        found = _call(self._bus, _REGISTRY, "/org/a11y/atspi/registry", "GetRegisteredEvents")
        self._events = [event for _, event, *_ in found]


listeners = Listeners()  # One connection serves the whole program.


def _call(bus: Any, name: str, path: str, method: str) -> Any:
    from jeepney import DBusAddress, new_method_call
    from jeepney.wrappers import unwrap_msg

    message = new_method_call(DBusAddress(path, name, name), method)
    return unwrap_msg(bus.send_and_get_reply(message, timeout=_TIMEOUT))[0]
