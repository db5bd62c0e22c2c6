"""Side games: the guide, challenges and practice, played on the table while the own game waits."""
