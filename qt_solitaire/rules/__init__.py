"""Cards, game descriptions, positions and the one engine that reads them. No Qt."""
