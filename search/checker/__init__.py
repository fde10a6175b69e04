"""Verifies certificates in plain Python, importing nothing else of wordconfig."""
