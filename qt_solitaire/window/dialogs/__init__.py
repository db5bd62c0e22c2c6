"""The dialogs. The window shows each with `open` or `show`; none runs an event loop of its own."""
