"""Enumerate configurations, solve their games with proofs, and spell them in real words.

The public API is `__all__`, which `__init__.pyi` lists. Names resolve on first use, so that
`--help` and `verify` never import Numba.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
