"""Each technique alone against brute force, on games large enough for it to matter."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st
from solving.minimax import Minimax, positions, random_words

from wordconfig import Game, solve
from wordconfig.checker.blocks import zone_of
from wordconfig.kernels.solving.proof_numbers import prove_win
from wordconfig.kernels.solving.state import UNBOUNDED, YES
from wordconfig.running import Watch
from wordconfig.solving.engine import Engine
from wordconfig.solving.position import position_of
from wordconfig.solving.probes import Probes
from wordconfig.solving.searches import NO_LIMIT, new_graph

chances = st.randoms(use_true_random=True)


def engine_for(game, moves=(), rules="strong"):
    engine = Engine(game, position_of(game, rules, moves), Watch("test"), 1 << 22)
    engine.use_symmetry()
    return engine


@cache
def maker_wins(rests, making):
    """Brute force on the rests alone."""
    if 0 in rests:
        return True
    moves = [1 << letter for letter in range(16) if any(rest >> letter & 1 for rest in rests)]
    if making:
        return any(maker_wins(frozenset(rest & ~move for rest in rests), False) for move in moves)
    return bool(moves) and all(maker_wins(frozenset(rest for rest in rests if not rest & move), True) for move in moves)


def larger_game(chance):
    letters = tuple("ABCDEFGHIJKL")
    return Game(letters, tuple(word for word in random_words(chance, letters) if len(word) > 2) or (letters[:3],))


@given(chances)
@settings(max_examples=60)
def test_reductions_pairings_and_zones_keep_the_winner_of_maker_breaker(chance):
    game = larger_game(chance)
    expected = "first" if maker_wins(frozenset(game.masks), True) else "second"
    assert solve(game, rules="maker-breaker").outcome == expected


@given(chances)
@settings(max_examples=60)
def test_a_pairing_beats_a_maker_who_is_given_every_letter_outside_its_zone(chance):
    game, move = larger_game(chance), chance.randrange(12)
    defence = Probes(engine_for(game), 0).defence(0, 0, move, 4095 ^ 1 << move, True)
    assert (defence is None) == maker_wins(frozenset(word & ~(1 << move) for word in game.masks), False)
    if defence and not defence.onward:
        zone = zone_of(list(game.masks), 1 << move, 1 << defence.reply, defence.pairs, None)
        assert not maker_wins(frozenset(word & zone for word in game.masks if not word >> defence.reply & 1), True)


@given(positions(), chances)
@settings(max_examples=150)
def test_a_forcing_line_wins_whatever_the_defender_adds_outside_its_zone(case, chance):
    game, minimax = case[0], Minimax(case[0])
    first, second = frozenset((held := chance.sample(game.letters, 3))[:2]), frozenset(held[2:])
    found = Probes(engine_for(game), 0).line(game.mask(first), game.mask(second), UNBOUNDED)
    if found and not minimax.ending(first, second, 0):
        for extra in set(game.letters) - first - second - set(game.letters_in(found[1])):
            assert minimax.value(first, second | {extra}, 4)[0] == "first"


@given(positions())
@settings(max_examples=200)
def test_proof_numbers_prove_exactly_the_wins(case):
    game, rules, moves, minimax = case
    if rules == "misere" or not minimax.moves(*minimax.state(moves)):
        return
    engine = engine_for(game, moves, rules)
    search, attacking = engine.search(0), len(moves) % 2 == 0
    search.put(attacker=engine.root.hands[0])
    search.put(defender=engine.root.hands[1])
    search.begin(NO_LIMIT, shared=False)
    proved = prove_win(search, new_graph(1 << 22, engine.width), attacking, len(engine.group)) == YES
    assert proved == (minimax.after(moves)[0] == "first")
    if proved and attacking:
        assert minimax.after([*moves, game.letters[search.count("move")]])[0] == "first"
