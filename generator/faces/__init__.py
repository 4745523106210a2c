"""Each component of a game as a Picture."""
