"""Settings, suspended games and results. No Qt."""
