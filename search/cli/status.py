"""The program's exit statuses, other than 0 for an answer."""

NO_PROOF = 1
BAD_INPUT = 2
UNDECIDED = 3
INTERRUPTED = 130
