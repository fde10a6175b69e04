"""Whatever the checker accepts of a changed certificate is true by minimax.

A true claim stays true however its proof is damaged, so it is not enough to judge claims. Each lemma that the checker
accepts is judged too, with all that it says: its position, its horizon, and the letters that its zones give away.
"""

import random
from collections import Counter
from itertools import product

import pytest
from certificates.proofs import certificate_of, change_game, change_list, copied, fault_of, is_true, put_junk, sealed
from certificates.truth import exhaustion_is_true, forces, hold_is_true, win_is_true
from solving.minimax import random_setup, random_words

from wordconfig import Game
from wordconfig.checker.board import Invalid, union
from wordconfig.checker.exhaustion import Exhaustion
from wordconfig.checker.holds import Holds
from wordconfig.checker.wins import Wins

LEMMA_RULES = {
    *("forcing lines", "other defences", "images", "counters of wins", "symmetries of wins"),
    *(
        "pairs",
        "potential",
        "horizon",
        "counters of holds",
        "parts",
        "earlier holds",
        "own lines",
        "symmetries of holds",
    ),
    *("obvious moves", "idle moves", "symmetries of exhaustion"),
}
CHOSEN = [
    ("tic-tac-toe", {}),
    ("pyramids", {}),
    ("m1", {}),
    ("u1", {}),
    ("u2", {}),
    ("pappus", {}),
    ("desargues", {}),
    ("fano", {"rules": "misere"}),
    ("ABC ADE BDF CEF GHI GJK HJL IKL", {"rules": "maker-breaker"}),
]


@pytest.fixture(scope="module")
def certificates():
    chance, letters = random.Random(14), tuple("ABCDEFGH")
    made = [certificate_of(game, fastest=True, **options) for game, options in CHOSEN]
    for number in range(90):
        words, options = random_words(chance, letters), {"rules": chance.choice(["strong", "strong", "maker-breaker"])}
        setup = random_setup(chance, letters, words, ()) if number % 3 == 0 else None
        if number % 6 == 1:
            rules = chance.choice(["strong", "maker-breaker", "misere", "avoider-enforcer"])
            options = {
                "rules": rules,
                "bias": chance.choice([(1, 2), (2, 1)]),
                "starts": chance.choice(["first", "second"]),
            }
        made.append(certificate_of(Game(letters, words, setup=setup), fastest=chance.random() < 0.7, **options))
    made += map(held_by_potential, ["ABC ABD ACD EFG", "AB CDE CFG"])
    assert [fault for fault in map(fault_of, made) if fault] == []
    return made


def held_by_potential(words):
    """On small boards the search finds pairs first, so these proofs are written out."""
    certificate = certificate_of(list(map(list, words.split())), rules="maker-breaker")
    free = list(range(len(certificate["game"]["letters"])))
    answers = [[None, [], [letter for letter in free if letter != move]] for move in free]
    certificate["proof"]["second"] |= {"starts": [[None, [None, 0]]], "lemmas": [[free, [], None, [], answers, []]]}
    return certificate


def rules_of_win(method, his, theirs, symmetries, answers):
    attacker, defender = method.board.numbered(his), method.board.numbered(theirs)
    near = method.read(attacker, defender)[1]
    yield "symmetries of wins", symmetries
    for defence, for_others, line, *onward in answers:
        yield "forcing lines", len(line) > 1
        yield "other defences", for_others
        yield "images", len(onward) > 1
        yield "counters of wins", defence is not None and near[2] >> defence & 1


def rules_of_hold(method, free, his, left, symmetries, answers, parts):
    yield from (("symmetries of holds", symmetries), ("horizon", left), ("parts", parts))
    zone, held = method.board.numbered(free), method.board.numbered(his)
    yield "counters of holds", any((word & ~held).bit_count() == 1 and word & zone for word in method.own_words)
    for answer in answers:
        yield "own lines" if isinstance(answer[0], list) else "earlier holds", len(answer) == 2
        yield "pairs", len(answer) == 3 and answer[1]
        if len(answer) == 3 and answer[:2] == [None, []]:
            spared = method.board.numbered(answer[2])
            sizes = [(word & spared).bit_count() for word in method.words if not word & held]
            yield "potential", any(left is None or size < left for size in sizes)


def rules_of_exhaustion(method, his, theirs, symmetries, answers):
    board, hands = method.board, (method.board.numbered(his), method.board.numbered(theirs))
    state = board.state(hands[:: -1 if method.attacker else 1])
    answered, free = board.numbered([answer[0] for answer in answers]), board.free(hands)
    idle = free & ~union(method.in_reach(state, 0) + method.in_reach(state, 1))
    yield "symmetries of exhaustion", symmetries
    yield "idle moves", idle & answered and idle & ~answered
    yield "obvious moves", not symmetries and free & ~(answered | idle)


@pytest.fixture
def seen(monkeypatch):
    """Judges each lemma that the checker accepts, and counts the accepted and the refused by their rules."""
    counts, untrue = Counter(), []

    def watch(kind, is_true, rules_of):
        def add_lemma(method, *lemma, add=kind.add_lemma):
            try:
                used = {rule for rule, sign in rules_of(method, *lemma) if sign}
            except (Invalid, TypeError, ValueError, LookupError):
                used = set()
            try:
                add(method, *lemma)
            except Invalid:
                counts.update((rule, "refused") for rule in used)
                raise
            counts.update((rule, "accepted") for rule in used)
            if not is_true(method):
                untrue.append((method.board.words, lemma))

        monkeypatch.setattr(kind, "add_lemma", add_lemma)

    watch(Wins, win_is_true, rules_of_win)
    watch(Holds, hold_is_true, rules_of_hold)
    watch(Exhaustion, exhaustion_is_true, rules_of_exhaustion)
    yield counts, untrue
    forces.cache_clear()


def strategies(certificate):
    return [certificate["proof"][player] for player in ("first", "second") if player in certificate["proof"]]


def test_a_changed_lemma_is_accepted_only_if_it_is_true(certificates, seen):
    chance, (counts, untrue) = random.Random(1), seen
    for certificate in certificates:
        for _ in range(min(40 * sum(len(strategy["lemmas"]) for strategy in strategies(certificate)), 300)):
            changed = copied(certificate)
            lemma = chance.choice([lemma for strategy in strategies(changed) for lemma in strategy["lemmas"]])
            for _ in range(chance.choice([1, 1, 2])):
                change_list(lemma, len(changed["game"]["letters"]), chance)
            fault_of(changed)
    assert untrue == []
    assert [key for key in product(sorted(LEMMA_RULES), ("accepted", "refused")) if counts[key] < 5] == []


def test_a_proof_is_accepted_for_a_changed_game_or_claim_only_if_that_is_true(certificates, seen):
    chance, verdicts = random.Random(2), Counter()
    for certificate in certificates:
        for _ in range(40):
            changed = copied(certificate)
            kind = change_game(changed, chance)
            if chance.random() < 0.3:
                change_list([strategy["starts"] for strategy in strategies(changed)], 8, chance)
            if (changed["game"], changed["claim"]) != (certificate["game"], certificate["claim"]):
                accepted = fault_of(sealed(changed)) is None
                assert not accepted or is_true(changed), changed
                verdicts[kind, accepted] += 1
    assert seen[1] == []
    harmless = {"word", "moves", "rules", "starts", "openings", "turns", "holds"}
    assert {kind for kind, accepted in verdicts if accepted} >= harmless
    assert {kind for kind, accepted in verdicts if not accepted} == harmless | {"outcome", "win_in", "bias"}


def test_junk_in_any_place_neither_crashes_the_checker_nor_proves_a_false_claim(certificates):
    chance, faults = random.Random(3), set()
    for certificate in certificates:
        for _ in range(30):
            damaged = copied(certificate)
            damaged["claim"]["win_in"] = damaged["claim"].get("win_in", 0) + 1
            put_junk(chance.choice([damaged["proof"], *strategies(damaged), damaged]), chance)
            fault = fault_of(damaged)
            assert fault or damaged["claim"].get("win_in") is None or is_true(damaged), damaged
            faults.add(fault)
    assert len(faults) > 50
