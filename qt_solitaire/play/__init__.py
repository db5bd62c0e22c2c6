"""One game being played: history, clock, hints, auto-complete and records. No Qt."""
