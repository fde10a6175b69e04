"""Layout and pictures."""
