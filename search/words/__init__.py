"""The dictionary, spelling, Wordnim and Grundyword."""
