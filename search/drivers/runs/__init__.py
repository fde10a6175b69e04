"""One module a batch run: its docstring describes it, and `compute(folder, jobs)` returns what is stored."""
