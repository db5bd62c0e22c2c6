"""Learning from mistakes: which ones to set again, how an answer is judged, and when one comes back."""
