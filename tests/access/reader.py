"""A screen reader without a voice, for the system's Python, which has pyatspi.

It answers one JSON request a line. Like a real one it runs GLib's loop, so libatspi caches what it has read.
"""

import json
import os
import sys

import pyatspi
from gi.repository import Atspi, Gio, GLib

heard = []
known = []


def describe(node, deep=False):
    if node not in known:
        known.append(node)
    interfaces = node.get_interfaces()
    found = {
        "id": known.index(node),
        "name": node.name,
        "description": node.description,
        "role": node.getRoleName(),
        "states": [pyatspi.stateToString(state) for state in node.getState().getStates()],
        "index": node.getIndexInParent(),
    }
    if "Component" in interfaces:
        found["rect"] = list(node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS))
    if deep:
        shown = [child for child in node if child and child.getState().contains(pyatspi.STATE_SHOWING)]
        found["children"] = [describe(child, deep) for child in shown]
    return found


def windows(pid):
    (application,) = [app for app in pyatspi.Registry.getDesktop(0) if app.get_process_id() == pid] or [[]]
    return [describe(window) for window in application]


def at(identity, x, y):
    node = known[identity].queryComponent().getAccessibleAtPoint(x, y, pyatspi.DESKTOP_COORDS)
    return node and describe(node)


def act(identity, name):
    actions = known[identity].queryAction()
    names = [actions.getName(index) for index in range(actions.nActions)]
    return name in names and actions.doAction(names.index(name))


def switch_on():
    """What a screen reader does as it starts."""
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True)))
    properties = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties")
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*properties, "Set", setting, None, 0, -1)


def hear_announcements(hears):
    """Orca does from version 45. All versions hear of changed descriptions."""
    (listener.register if hears else listener.deregister)("object:announcement")


def hear(event):
    if event.type == "object:announcement":
        heard.append(["said", event.any_data])
    elif event.type.endswith("accessible-description"):
        if event.any_data and event.source.getState().contains(pyatspi.STATE_FOCUSED):
            heard.append(["described", event.any_data])
    elif event.detail1:
        heard.append([event.type.rpartition(":")[2], event.source.name])


REQUESTS = {
    "bus": lambda: os.environ["DBUS_SESSION_BUS_ADDRESS"],
    "switch_on": switch_on,
    "hear_announcements": hear_announcements,
    "windows": windows,
    "node": lambda identity: describe(known[identity]),
    "tree": lambda identity: describe(known[identity], deep=True),
    "at": at,
    "act": act,
    "focus": lambda identity: known[identity].queryComponent().grabFocus(),
    "heard": lambda: heard,
    "forget": heard.clear,
}


def answer(*_):
    line = sys.stdin.readline()
    if not line:
        Atspi.event_quit()
        return False
    name, *arguments = json.loads(line)
    try:
        reply = {"result": REQUESTS[name](*arguments)}
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps(reply), file=replies, flush=True)
    return True


if __name__ == "__main__":
    # The bus's daemons write to standard output.
    replies = os.fdopen(int(sys.argv[1]), "w")
    listener = Atspi.EventListener.new(hear)
    for kind in (
        "announcement",
        "property-change:accessible-description",
        "state-changed:focused",
        "state-changed:selected",
    ):
        listener.register(f"object:{kind}")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
    Atspi.event_main()
