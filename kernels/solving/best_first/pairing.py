"""Closing a position at once, by a reply and a pairing.

The defender takes one letter, the *reply*, and from then on answers either letter of a pair with the other. That
stops every word that has the reply or both letters of a pair, and one pair may stop many.

The search is local. It starts from the pairs of the last position, which mostly still fit. Each step takes a word that
is not stopped, and puts in it the pair or the reply that leaves the least weight of words unstopped. Words that stay
unstopped get heavier, which is what drives the search out of a rut. A failure proves nothing, but how near it came,
and where it kept the reply, are the best guides that the holding search has.

Sets of words are bit sets over the list of live words, in *limbs* of 64.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, bits_32, empty, has, lowest, mix, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, PerLetter, Real, Short, Struct
from wordconfig.kernels.runtime.vectors import credit, heaviest, inverted, no_weights
from wordconfig.kernels.solving.board import Words
from wordconfig.kernels.solving.potential import weight

SINGLE = 0xFFFF
"""The mate of a letter that has none. The reply is its own mate."""
SPAN = 7
"""A step looks at this many letters of a word. Their 21 pairs and 7 replies, the *tries*, fit one vector."""
TRIES = SPAN * (SPAN + 1) // 2
GROWTH, AVOIDANCE, RECENT, HEAVIEST = 4, 1, 8000, 2000


class Limb(Struct):
    wanted: int
    ones: int
    twos: int
    fours: int
    """The bits of how often each word is stopped. A count that wraps to 0 errs on the safe side."""


class Mates(Struct):
    of: Annotated[Array[Short], PerLetter()]


class Pairing(Struct):
    count: int
    defender: Bits
    """The list is of the words that he does not block."""
    listed: int
    words: Array[Bits]
    limb_count: int
    rows: Array[int]
    """For each letter, the set of words that have it."""
    limbs: Array[Limb]
    weights: Array[Int32]

    least_steps: Real
    steps_a_word: Real
    impatience: Real
    """The search gets more steps on a long list, and fewer the more words it has always missed."""
    random: int
    reply: int
    used: Bits
    steps: int
    fewest_missed: int
    mean_missed: Real
    spanned: Annotated[Array[int], SPAN]
    inside: Annotated[Array[int], 1 << SPAN]
    """For each subset of the spanned letters, the tries that lie in it. Python fills in these three."""
    touching: Annotated[Array[int], SPAN]
    ends: Annotated[Array[int], 2 * TRIES]
    replies: Annotated[Array[Int32], PerLetter()]
    """For how many steps each letter was the reply."""
    nearest: Annotated[Array[Mates], 1]


@kernel
def list_words(p: Pairing, words: Words, letter_count: int, defender: Bits) -> None:
    if p.listed and p.defender == defender:
        return
    count = 0
    for i in range(words.count):
        p.words[count] = words.masks[i]
        count += not words.masks[i] & defender
    p.listed, p.defender, p.count, p.limb_count = 1, defender, count, count + 63 >> 6
    for i in range(letter_count * p.limb_count):
        p.rows[i] = 0
    for i in range(count):
        for letter in p.words[i]:
            p.rows[letter * p.limb_count + (i >> 6)] |= 1 << (i & 63)


@kernel
def want_words(p: Pairing, attacker: Bits, left: int) -> tuple[int, Bits, Bits]:
    """Mark the words that can be finished in `left` moves. Gives their potential, their letters, and the threats."""
    potential, letters, threats = 0, empty(attacker), empty(attacker)
    for at in range(p.limb_count):
        wanted = 0
        for i in range(64 * at, min(64 * at + 64, p.count)):
            rest = p.words[i] & ~attacker
            size = popcount(rest)
            p.weights[i] = GROWTH + (224 >> min(size, 8))
            wanted |= int(size <= left) << (i & 63)
            potential += when(weight(size), size <= left)
            letters |= when(rest, size <= left)
            threats |= when(rest, size == 1)
        limb = p.limbs[at]
        limb.wanted, limb.ones, limb.twos, limb.fours = wanted, 0, 0, 0
    return potential, letters, threats & letters


@inline
def row_of(p: Pairing, letter: int) -> Array[int]:
    return p.rows + letter * p.limb_count


@inline
def unstopped(limb: Limb) -> int:
    return limb.wanted & ~(limb.ones | limb.twos | limb.fours)


@inline
def stopped_once(limb: Limb) -> int:
    return limb.wanted & ~(limb.twos | limb.fours)


@inline
def recount(p: Pairing, letter: int, mate: int, borrow: int) -> None:
    """Add one to the count of each word that a pair stops; or, if `borrow` is -1, take one away."""
    row, other = row_of(p, letter), row_of(p, mate)
    for at in range(p.limb_count):
        limb, change = p.limbs[at], row[at] & other[at]
        carry = (limb.ones ^ borrow) & change
        limb.fours ^= (limb.twos ^ borrow) & carry
        limb.twos ^= carry
        limb.ones ^= change


@inline
def pair_up(p: Pairing, mates: Array[Short], letter: int, mate: int) -> None:
    recount(p, letter, mate, 0)
    mates[letter], mates[mate] = mate, letter
    p.used |= only(p.used, letter) | only(p.used, mate)
    p.reply = letter if letter == mate else p.reply


@kernel
def part(p: Pairing, mates: Array[Short], letter: int) -> None:
    mate = mates[letter]
    if mate != SINGLE:
        recount(p, letter, mate, -1)
        mates[letter] = mates[mate] = SINGLE
        p.used &= ~(only(p.used, letter) | only(p.used, mate))
        p.reply = -1 if letter == mate else p.reply


@inline
def inherit(p: Pairing, mates: Array[Short], free: Bits) -> None:
    """Keep the pairs whose letters are both still free."""
    p.used, p.reply = empty(free), -1
    for letter in free:
        mate, p.replies[letter] = mates[letter], 0
        if mate == SINGLE or not has(free, mate) or mates[mate] != letter or (mate == letter and p.reply >= 0):
            mates[letter] = SINGLE
        elif mate >= letter:
            pair_up(p, mates, letter, mate)


@inline
def span_a_word(p: Pairing, free: Bits, missed: int) -> int:
    """Put in `spanned` some letters of a random unstopped word, and return how many."""
    p.random = mix(p.random, 1)
    skip, at = (p.random & 0xFFFF) * missed >> 16, 0
    while skip >= popcount(unstopped(p.limbs[at])):
        skip -= popcount(unstopped(p.limbs[at]))
        at += 1
    words = unstopped(p.limbs[at])
    for _ in range(skip):
        words = without_lowest(words)
    count = 0
    for letter in p.words[64 * at + lowest(words)] & free:
        place = count if count < SPAN else (mix(p.random, letter) & 0xFFFF) * (count + 1) >> 16
        if place < SPAN:
            p.spanned[place] = letter
        count += 1
    for place in range(count, SPAN):
        p.spanned[place] = p.spanned[0]
    return min(count, SPAN)


@inline
def tries_inside(p: Pairing, word: int) -> int:
    subset = 0
    for place in range(SPAN):
        subset |= (row_of(p, p.spanned[place])[word >> 6] >> (word & 63) & 1) << place
    return p.inside[subset]


@inline
def best_try(p: Pairing, mates: Array[Short], span: int, avoid: Bits, recent: Bits) -> int:
    """A try loses each word that only a pair which it breaks has stopped, unless it stops that word itself."""
    tries = bits_32(p.inside[(1 << span) - 1])
    losses = credit(no_weights(tries), bits_32(p.random >> 20), 1)
    for place in range(span + (p.reply >= 0)):
        letter = p.spanned[place] if place < span else p.reply
        breaking = p.touching[place] if place < span else (1 << SPAN) - 1
        losses = credit(
            losses, bits_32(breaking), when(AVOIDANCE, has(avoid, letter)) + when(RECENT, has(recent, letter))
        )
        if mates[letter] != SINGLE:
            row, other = row_of(p, letter), row_of(p, mates[letter])
            for at in range(p.limb_count):
                words = row[at] & other[at] & stopped_once(p.limbs[at])
                while words:
                    word, words = 64 * at + lowest(words), without_lowest(words)
                    losses = credit(losses, bits_32(breaking & ~tries_inside(p, word)), p.weights[word])
    gains = inverted(credit(losses, tries, 1 << 14))
    for at in range(p.limb_count):
        words = unstopped(p.limbs[at])
        while words:
            word, words = 64 * at + lowest(words), without_lowest(words)
            gains = credit(gains, bits_32(tries_inside(p, word)), p.weights[word])
            p.weights[word] = min(p.weights[word] + GROWTH, HEAVIEST)
    return heaviest(gains, tries)


@inline
def drop_needless(p: Pairing, mates: Array[Short], letters: Bits) -> None:
    """Fewer pairs leave a smaller zone."""
    for letter in letters:
        if mates[letter] != SINGLE:
            row, other, needed = row_of(p, letter), row_of(p, mates[letter]), 0
            for at in range(p.limb_count):
                needed |= row[at] & other[at] & stopped_once(p.limbs[at])
            if not needed:
                part(p, mates, letter)


@kernel
def repair(p: Pairing, pairs: Array[Mates], free: Bits, avoid: Bits) -> bool:
    """Mend some pairs until they stop all the wanted words, if that can be done soon. Letters to avoid go last."""
    mates, recent, weighted, p.steps, p.fewest_missed = pairs[0].of, empty(free), 0, 0, p.count + 1
    inherit(p, mates, free)
    while True:
        missed = 0
        for at in range(p.limb_count):
            missed += popcount(unstopped(p.limbs[at]))
        if not missed:
            drop_needless(p, mates, p.used & avoid)
            drop_needless(p, mates, p.used)
            return True
        if missed < p.fewest_missed:
            p.fewest_missed, p.nearest[0] = missed, pairs[0]
        p.steps += 1
        weighted += missed * p.steps  # the later steps say more about the position, and less about the start
        if p.reply >= 0:
            p.replies[p.reply] += 1
        if p.steps * (1 + p.impatience * (p.fewest_missed - 1)) > p.least_steps + p.steps_a_word * p.count:
            pairs[0], p.mean_missed = p.nearest[0], 2 * weighted / (p.steps * (p.steps + 1))
            return False
        chosen = best_try(p, mates, span_a_word(p, free, missed), avoid, recent)
        letter, mate = p.spanned[p.ends[2 * chosen]], p.spanned[p.ends[2 * chosen + 1]]
        part(p, mates, letter)
        part(p, mates, mate if mate != letter or p.reply < 0 else p.reply)
        pair_up(p, mates, letter, mate)
        recent = only(free, letter) | only(free, mate)
