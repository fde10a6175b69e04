"""The one way in which letters lose their case."""

import unicodedata


class _Capitals(dict[int, str]):
    def __missing__(self, code: int) -> str:
        small = chr(code).lower() if len(chr(code).lower()) == 1 else chr(code)
        capital = small.upper()
        self[code] = capital if len(capital) == 1 and capital.casefold() == small.casefold() else small
        return self[code]


_CAPITALS = _Capitals()


def upper(text: str) -> str:
    """Upper case, with each accent joined to its letter: É is one letter however it was typed, and is not E.

    A letter stays small if its capital would split it, as SS does ß, or merge it with another, as I does dotless i.
    """
    if text.isascii():
        return text.upper()
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).translate(_CAPITALS))
