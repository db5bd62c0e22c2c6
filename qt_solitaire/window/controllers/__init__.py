"""Each controller follows the session and does one job in the window."""
