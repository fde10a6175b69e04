"""Solve an m,n,k game with OpenSpiel's alpha-beta search: openspiel_solve.py M N K."""

import sys

import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

m, n, k = map(int, sys.argv[1:])
value, _ = alpha_beta_search(pyspiel.load_game("mnk", {"m": m, "n": n, "k": k}), maximum_depth=m * n + 1)
print("win" if value > 0 else "draw")
