"""The lists that fill the window, one at a time."""
