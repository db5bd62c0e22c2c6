"""Can this position be won?"""
