"""The batch runs that write results/."""
