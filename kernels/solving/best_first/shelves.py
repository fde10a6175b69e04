"""Proofs of holds, shelved by the defender's letters alone.

A hold is good for every position in which the defender has at least those letters and the attacker none of its zone.
So before he searches a reply, the defender looks whether any of his moves leads to a proof that he has already,
whatever the attacker held when it was found. That saves the search, and keeps the certificate small.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, empty, mix, only
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte, Int32, Struct
from wordconfig.kernels.runtime.threads import try_lock, unlock

PLACES = 14


class Shelved(Struct):
    zone: Bits
    proof: Int32


class Shelf(Struct):
    """The latest proofs for one hand. Another hand that comes to the same shelf clears it."""

    defender: Bits
    tag: Int32
    count: Byte
    next: Byte
    lock: Annotated[Array[Byte], 1]
    proofs: Annotated[Array[Shelved], PLACES]


class Shelves(Struct):
    count: int
    shelves: Array[Shelf]


@inline
def shelf_of(shelves: Shelves, defender: Bits, tag: int) -> Shelf:
    return shelves.shelves[(mix(tag, defender) >> 24 & 0x7FFFFFFF) * shelves.count >> 31]


@kernel
def shelve(shelves: Shelves, defender: Bits, tag: int, zone: Bits, proof: int) -> None:
    shelf = shelf_of(shelves, defender, tag)
    if try_lock(shelf.lock):
        if shelf.defender != defender or shelf.tag != tag:
            shelf.defender, shelf.tag, shelf.count, shelf.next = defender, tag, 0, 0
        place = shelf.proofs[shelf.next]
        place.zone, place.proof = zone, proof
        shelf.count, shelf.next = min(shelf.count + 1, PLACES), (shelf.next + 1) % PLACES
        unlock(shelf.lock)


@kernel
def look_up(shelves: Shelves, defender: Bits, tag: int, taken: Bits) -> tuple[bool, Bits, int]:
    """Whether a hand has a proof that needs none of the `taken` letters; its zone; and its lemma."""
    shelf, found, zone, proof = shelf_of(shelves, defender, tag), False, empty(taken), 0
    if shelf.defender == defender and try_lock(shelf.lock):
        for place in range(shelf.count if shelf.defender == defender and shelf.tag == tag else 0):
            if not shelf.proofs[place].zone & taken:
                found, zone, proof = True, shelf.proofs[place].zone, shelf.proofs[place].proof
        unlock(shelf.lock)
    return found, zone, proof


@kernel
def known_reply(shelves: Shelves, attacker: Bits, defender: Bits, tag: int, replies: Bits) -> tuple[int, Bits, int]:
    """A reply that leads to a shelved proof, or -1; and its zone and lemma."""
    for reply in replies:
        hand = defender | only(defender, reply)
        found, zone, proof = look_up(shelves, hand, tag, attacker | hand)
        if found:
            return reply, zone, proof
    return -1, empty(replies), 0
