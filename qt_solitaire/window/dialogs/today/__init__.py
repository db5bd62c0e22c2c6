"""Today: the daily deals, their calendar, and the achievements."""
