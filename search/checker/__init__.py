"""Verifies certificates, in plain Python and with nothing else of ours. `docs/certificates.md` has the format.

A set of letters is an integer, with a bit for each. The *prover* is the player whose strategy is being checked.
A word is *live* for a player while the other holds none of it, and its *rest* is the letters that he still lacks.
"""
