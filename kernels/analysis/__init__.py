"""Tables of all the positions of a small game."""
