"""Result entry: digits and letters point, and signs record."""
