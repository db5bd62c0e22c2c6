"""Pictures of cards, backs, tables and icons. Nothing here knows about a game."""
