"""Finite fields as tables, for the planes and transversal designs."""

from dataclasses import dataclass
from itertools import product

Table = list[list[int]]


@dataclass(frozen=True)
class Field:
    """The elements are 0 to q - 1: polynomials over the integers mod p, with their coefficients as digits."""

    add: Table
    multiply: Table


def prime_powers(number: int) -> dict[int, int]:
    """Each prime factor, with its exponent."""
    factors: dict[int, int] = {}
    prime = 2
    while number > 1:
        if number % prime:
            prime += 1
        else:
            factors[prime] = factors.get(prime, 0) + 1
            number //= prime
    return factors


def field(order: int) -> Field:
    ((prime, degree),) = prime_powers(order).items()
    digits = [tuple(reversed(element)) for element in product(range(prime), repeat=degree)]
    number = {element: place for place, element in enumerate(digits)}
    add = [[number[tuple((x + y) % prime for x, y in zip(a, b, strict=True))] for b in digits] for a in digits]

    def powers_of_x(reduction: tuple[int, ...]) -> list[int]:
        """1, x, x²... when x to the degree equals `reduction`."""
        powers = [digits[1]]
        for _ in range(order - 1):
            *lower, top = powers[-1]
            powers.append(tuple((c + top * r) % prime for c, r in zip((0, *lower), reduction, strict=True)))
        return [number[power] for power in powers]

    # If the powers of x cycle through every nonzero element, then each has an inverse: the ring is a field.
    powers = next(p for p in map(powers_of_x, digits) if p[-1] == 1 and len(set(p)) == order - 1)
    log = {power: exponent for exponent, power in enumerate(powers[:-1])}
    multiply = [[a and b and powers[(log[a] + log[b]) % (order - 1)] for b in range(order)] for a in range(order)]
    return Field(add, multiply)
