"""What a player gets from verdicts: winnable deals, a daily deal, winning hints and review. No Qt."""
