"""Export and import: one file that moves a player to another computer."""
