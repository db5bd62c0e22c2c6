"""The parts of a game's rules. Each file has one part's keys, checks, compiled form and sentences."""
