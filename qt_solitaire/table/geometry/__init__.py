"""Where things lie on the table: pure functions of the window, the rules and the position."""
