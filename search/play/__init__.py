"""Games against the solver, in the terminal and on a page."""
