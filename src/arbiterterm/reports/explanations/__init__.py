"""Why a round is paired as it is, in a player's words."""
