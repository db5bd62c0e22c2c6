"""Asks Linux's accessibility bus what the screen reader listens for."""

import os
from functools import cache

from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

_REGISTRY = "org.a11y.atspi.Registry"
_PATIENCE_MS = 250


def _call(bus: QDBusConnection, service: str, path: str, method: str) -> QDBusMessage:
    message = QDBusMessage.createMethodCall(service, path, service, method)
    return bus.call(message, QDBus.CallMode.Block, _PATIENCE_MS)


@cache
def _bus() -> QDBusConnection:
    address = os.environ.get("AT_SPI_BUS_ADDRESS")
    if not address:
        reply = _call(QDBusConnection.sessionBus(), "org.a11y.Bus", "/org/a11y/bus", "GetAddress")
        address = reply.arguments()[0] if reply.type() == QDBusMessage.MessageType.ReplyMessage else ""
    return QDBusConnection.connectToBus(address, "listeners")


def misses_announcements() -> bool:
    """True of Orca before version 45, which listens for changed descriptions but not for announcements."""
    # PySide cannot unpack an array of structures, but it prints one in full.
    events = repr(_call(_bus(), _REGISTRY, "/org/a11y/atspi/registry", "GetRegisteredEvents"))
    return "Object:PropertyChange:AccessibleDescription" in events and "Object:Announcement" not in events
