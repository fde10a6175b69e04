"""Running the checker over a file: on several cores, within a time limit, and against the games that were meant."""
