"""`random:N,R,SEED`: a cyclic configuration, stirred by exchanges of letters between words.

A name must mean one game in every release, so the numbers come from a generator written out here, and neither the
order in which they are drawn nor the constants below may change.
"""

from wordconfig.board.families import at_least, projective
from wordconfig.board.fields import prime_powers
from wordconfig.board.game import Game, check_size, default_letters, from_places, places
from wordconfig.errors import InputError

BASE_WORD_STEPS = 100_000
EXCHANGES = 50_000
EXCHANGES_A_FLAG = 20
ALL_64 = 2**64 - 1


class SplitMix64:
    """Steele, Lea and Flood's generator."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, bound: int) -> int:
        z = self.state = (self.state + 0x9E3779B97F4A7C15) & ALL_64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & ALL_64
        z = (z ^ z >> 27) * 0x94D049BB133111EB & ALL_64
        return (z ^ z >> 31) % bound

    def shuffled(self, items: list[int]) -> list[int]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in items]


def random_configuration(size: int, length: int, seed: int) -> Game:
    at_least(1, size, length)
    at_least(0, seed)
    check_size(size)
    if size < (least := length * (length - 1) + 1):
        raise InputError(f"there is no such configuration: words of {length} letters need at least {least} letters")
    chance = SplitMix64(seed)
    words = _start(size, length, chance)
    _stir(words, chance)
    renamed = chance.shuffled(list(range(size)))
    return from_places(default_letters(size), sorted(sorted(renamed[letter] for letter in word) for word in words))


def _start(size: int, length: int, chance: SplitMix64) -> list[list[int]]:
    if size == length * (length - 1) + 1 and len(prime_powers(length - 1)) == 1:
        return [places(mask) for mask in projective(length - 1).masks]
    if base := _base_word(size, length, chance):
        return [[(offset + shift) % size for offset in base] for shift in range(size)]
    raise InputError(
        f"no cyclic ({size},{length}) was found to start from; "
        f"give more letters, or search the class with `wordconfig find {size} {length}`"
    )


def _base_word(size: int, length: int, chance: SplitMix64) -> list[int] | None:
    """Offsets whose differences modulo `size` are distinct, so that two of their shifts share at most one letter."""
    steps = 0

    def extend(base: list[int], differences: set[int], offsets: list[int]) -> list[int] | None:
        nonlocal steps
        if len(base) == length:
            return base
        fitting = {}
        for offset in offsets:
            new = {sign * (offset - other) % size for other in base for sign in (1, -1)}
            if len(new) == 2 * len(base) and new.isdisjoint(differences):
                fitting[offset] = new
        steps += len(offsets)
        order = list(fitting)
        for place, offset in enumerate(order):
            if steps > BASE_WORD_STEPS or len(base) + len(order) - place < length:
                break
            if found := extend([*base, offset], differences | fitting[offset], order[place + 1 :]):
                return found
        return None

    return extend([0], set(), chance.shuffled(list(range(1, size))))


def _stir(words: list[list[int]], chance: SplitMix64) -> None:
    """Pick two flags again and again, and exchange their letters if the result is still a configuration."""
    length = len(words[0])
    flags = len(words) * length
    masks = [sum(1 << letter for letter in word) for word in words]
    neighbours = [0] * len(words)
    for word, mask in zip(words, masks, strict=True):
        for letter in word:
            neighbours[letter] |= mask ^ 1 << letter
    for _ in range(EXCHANGES + EXCHANGES_A_FLAG * flags):
        one, other = divmod(chance.below(flags * flags), flags)
        (u, i), (v, j) = divmod(one, length), divmod(other, length)
        a, b = words[u][i], words[v][j]
        if masks[u] >> b & 1 or masks[v] >> a & 1:
            continue
        with_a, with_b = masks[u] ^ 1 << a, masks[v] ^ 1 << b
        if neighbours[a] & with_b & ~with_a or neighbours[b] & with_a & ~with_b:
            continue
        both, moved = 1 << a | 1 << b, with_a ^ with_b
        for letter in places(moved):
            neighbours[letter] ^= both
        neighbours[a] ^= moved
        neighbours[b] ^= moved
        masks[u] ^= both
        masks[v] ^= both
        words[u][i], words[v][j] = b, a
