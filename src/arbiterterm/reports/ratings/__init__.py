"""Ratings, the player card and title norms, as tables and pages."""
