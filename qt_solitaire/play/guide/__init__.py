"""The guided deal: a line of play, and the steps at which it stops to teach."""
