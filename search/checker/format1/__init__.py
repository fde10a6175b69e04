"""The rules of certificate format 1, which release 1.0 wrote. A proof of format 2 needs none of this."""
