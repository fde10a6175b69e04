"""Best-first searches. Each proves one kind of answer, and can record its proof.

The *prover* is the player whose strategy is sought, and the *opponent* is the other. `winning` proves the attacker's
wins, and `holding` that the defender stops him.
"""
