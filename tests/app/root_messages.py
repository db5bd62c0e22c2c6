"""Hears the messages that programs send to an X display's root window, as a desktop does."""

import ctypes
from contextlib import contextmanager
from ctypes import c_char_p, c_int, c_long, c_ulong, c_void_p

_PROPERTY_CHANGE, _STRUCTURE_NOTIFY, _CLIENT_MESSAGE = 1 << 22, 1 << 17, 33


class _Message(ctypes.Structure):
    """Xlib's XClientMessageEvent, with room for any other event."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("sent", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("name", c_ulong),
        ("format", c_int),
        ("data", c_long * 24),
    )


@contextmanager
def root_messages(screen):
    """Yields a function that gives the name and the data of every message so far."""
    xlib, heard = ctypes.CDLL("libX11.so.6"), []
    xlib.XOpenDisplay.restype, xlib.XGetAtomName.restype = c_void_p, c_char_p
    display = c_void_p(xlib.XOpenDisplay(screen.env["DISPLAY"].encode()))
    root = c_ulong(xlib.XDefaultRootWindow(display))
    xlib.XSelectInput(display, root, c_long(_PROPERTY_CHANGE | _STRUCTURE_NOTIFY))
    xlib.XSync(display, False)

    def so_far():
        xlib.XSync(display, False)
        while xlib.XPending(display):
            xlib.XNextEvent(display, ctypes.byref(event := _Message()))
            if event.type == _CLIENT_MESSAGE:
                name = xlib.XGetAtomName(display, c_ulong(event.name)).decode()
                heard.append((name, bytes(event.data)[:20] if event.format == 8 else event.data[:5]))
        return heard

    try:
        yield so_far
    finally:
        xlib.XCloseDisplay(display)
