"""The solver's kernels. `docs/architecture.md` has the whole glossary.

Every search answers one question: can the *attacker* force a win against the *defender*? A position is the two
*hands*, the sets of letters that they hold. A word is *live* for a player while the other holds none of it, and its
*rest* is the letters that are still free. A *threat* is a rest of one letter, a *two* is a rest of two letters, and a
*fork* is a move that makes two threats. A *counter* is a threat of the defender's. `left` counts the moves in which
the attacker must do it. A *zone* is the set of free letters that a proof depends on: a move outside it does not
disturb the proof.
"""
