"""Each search alone, and with each of its techniques off in turn, on games large enough for them to matter.

Games of 14 to 20 letters are too large for minimax in Python. The plain search stands in for it: that has none of these
techniques, and is held against minimax on smaller games.
"""

import random
from functools import cache
from itertools import combinations
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from solving.minimax import positions

from wordconfig import Game, load
from wordconfig.board.game import places
from wordconfig.board.rules import rules_of
from wordconfig.kernels.runtime.structs import unpacked
from wordconfig.kernels.solving import techniques
from wordconfig.kernels.solving.best_first.nodes import HOLDING, LEFT_SHIFT, PROVER_MOVES
from wordconfig.kernels.solving.threats import ANY, STRICT
from wordconfig.running import Watch
from wordconfig.solving import styles
from wordconfig.solving.engine import Engine
from wordconfig.solving.layout import NO_LIMIT, Question
from wordconfig.solving.position import Position, position_of

SWITCHES = [name for name in vars(techniques) if name.isupper()]


def engine_for(position, unused=0, memory=1 << 24, jobs=1):
    engine = Engine(position, Watch("test", jobs), memory)
    for attacker in 0, 1:
        engine.layout.board(attacker).put(unused=unused)
    return engine


def plainly(question):
    engine = engine_for(question.position)
    engine.depth_first.plain = True
    engine.depth_first.make_room(1 << 16)
    return engine.depth_first.round(question, NO_LIMIT, 1).won


def larger_game(chance):
    """Words close together on a ring, as on a grid. Some have symmetry, some fall into parts, and some are linear."""
    size, step = chance.choice([14, 15, 16, 18, 20]), chance.choice([0, 0, 1, 2])
    part = chance.choice([size, size, size // 2])
    words, count = set(), chance.randint(size * 2 // 3, size * 3 // 2)
    while len(words) < count:
        start, offset = chance.randrange(size // part) * part, chance.randrange(part)
        word = chance.sample(range(min(part, 8)), chance.choice([3, 3, 4, 4, 4, 5]))
        for shift in range(0, part, step) if step and part % step == 0 else [0]:
            words.add(tuple(sorted(start + (place + offset + shift) % part for place in word)))
    if chance.random() < 0.25:
        met = set()
        words = [
            word
            for word in sorted(words)
            if met.isdisjoint(pairs := [*combinations(word, 2)]) and not met.update(pairs)
        ]
    letters = tuple("ABCDEFGHIJKLMNOPQRST"[:size])
    return Game(letters, tuple(tuple(letters[place] for place in word) for word in sorted(words)))


@cache
def cases():
    chance, found = random.Random(12), []
    while len(found) < 120:
        game = larger_game(chance)
        position = position_of(game, rules_of(game, chance.choice(["strong", "maker-breaker"])))
        for _ in range(chance.choice([0, 0, 1, 2, 3]) + 2 * (len(game.letters) > 16)):
            position = position.after(chance.choice(position.moves))
        position = position.cut(chance.choice([99, 99, 99, 7, 8, 9, 11]))
        question = Question(position, chance.choice([0, 0, 0, 1]) if position.rules.second_has_words else 0)
        if position.turns:
            found.append((question, plainly(question)))
    return found


def check(question, won, engine):
    """The depth-first search gives the answer, one best-first search proves it, and the other finds no proof."""
    winning, holding = engine.best_first
    answers = [search.round(question, NO_LIMIT, 1) for search in (engine.depth_first, winning if won else holding)]
    assert [answer.won for answer in answers] == [won, won]
    assert (holding if won else winning).round(question, 20_000, 1) is None
    return {answer.move for answer in answers} - {None}


def test_the_larger_games_go_both_ways():
    assert 25 < sum(won for _, won in cases()) < 90


def test_each_search_gives_the_plain_answer_and_a_move_that_keeps_it():
    for question, won in cases():
        moves = check(question, won, engine_for(question.position))
        assert bool(moves) == (won == question.attacking)
        for after in map(question.after, moves):
            assert plainly(after) == won if after.position.turns else (after.position.winner == after.attacker) == won


@cache
def work_without(switch):
    total = 0
    for question, won in cases():
        check(question, won, engine := engine_for(question.position, getattr(techniques, switch, 0)))
        total += engine.nodes
    return total


@pytest.mark.parametrize("switch", SWITCHES)
def test_a_technique_changes_the_work_and_no_answer(switch):
    assert work_without(switch) != work_without("nothing")


@pytest.mark.parametrize(
    ("numbers", "change"),
    [
        (styles.PAIRING, {"least_steps": 0, "steps_a_word": 0}),
        (styles.CLOSE, {"effort": 0}),
        (styles.CLOSE, {"dependency": ANY}),
        (styles.CLOSE, {"dependency": STRICT}),
        (styles.CLOSE, styles.WIDE),
    ],
    ids=["no pairing", "no lines", "any threats", "strict threats", "wide"],
)
def test_no_style_changes_an_answer(numbers, change):
    with patch.dict(numbers, change):
        for question, won in cases():
            check(question, won, engine_for(question.position))


def test_neither_symmetry_nor_the_tables_change_an_answer():
    for question, won in cases()[::2]:
        engine = engine_for(question.position, memory=1 << 15)
        engine.layout.knows_symmetry = True
        check(question, won, engine)


@given(positions(pg=True))
@settings(max_examples=150)
def test_each_search_alone_agrees_with_minimax(case):
    game, rules, moves, minimax = case
    position = position_of(game, rules_of(game, rules), moves)
    if position.turns and not position.openings and position.rules.allow_tempo(position.turns):
        won = minimax.after(moves)[0] == "first"
        for move in check(Question(position, 0), won, engine_for(position)):
            assert (minimax.after([*moves, game.letters[move]])[0] == "first") == won


def test_components_are_held_one_by_one():
    board = load("transversal:4,4")
    words = tuple(tuple(f"{letter}{copy}" for letter in word) for word in board.words for copy in "xy")
    game = Game(tuple(sorted({*sum(words, ())})), words)
    question = Question(position_of(game, rules_of(game, "maker-breaker")), 0)
    split, whole = (engine_for(question.position, unused).best_first[1] for unused in (0, techniques.COMPONENTS))
    assert split.round(question, NO_LIMIT, 1).won is False
    assert whole.round(question, 10 * split.nodes, 1) is None


def proved_questions(engine, chance, count):
    """Some of the table's proofs, each with the opponent given as many letters as its zones allow."""
    root, pool = engine.layout.root, engine.table.pool[1 : engine.table.used[0] + 1]
    proved = pool[pool["cost"] == 0]
    for node in proved[chance.sample(range(len(proved)), min(count, len(proved)))]:
        attacker, defender, *zones = unpacked([node["attacker"], node["defender"], *node["zones"]])
        tag, everything = int(node["tag"]), (1 << root.letters) - 1
        if tag & HOLDING:
            attacker = everything & ~(defender | zones[0])
        for zone in [] if tag & HOLDING else zones:
            spare = places(everything & ~(attacker | defender | zone))
            defender |= 1 << chance.choice(spare) if spare else 0
        mover = int(bool(tag & PROVER_MOVES) == bool(tag & HOLDING))
        turns = tuple((mover + turn) % 2 for turn in range((everything & ~(attacker | defender)).bit_count()))
        if turns and tag >> LEFT_SHIFT > root.letters:
            yield (
                Question(Position(root.letters, engine.layout.words, root.rules, (attacker, defender), turns), 0),
                not tag & HOLDING,
            )


@pytest.mark.parametrize(("name", "won"), [("mnk:6,5,4", True), ("mnk:5,5,4", False), ("affine:4", True)])
def test_threads_that_race_through_one_table_prove_nothing_false(name, won):
    """Both searches run on many threads in short rounds. A torn or half-made node would show as a false proof."""
    game, chance, checked = load(name), random.Random(5), 0
    question = Question(position_of(game, rules_of(game)), 0)
    for memory in [1 << 17, 1 << 24] * 2:
        engine = engine_for(question.position, memory=memory, jobs=6)
        answers = [search.round(question, 6000, 6) for _ in range(25) for search in engine.best_first]
        assert {answer.won for answer in answers if answer} <= {won}
        for proved, claimed in proved_questions(engine, chance, 60):
            assert engine_for(proved.position).depth_first.round(proved, NO_LIMIT, 1).won == claimed
            checked += 1
    assert checked > 100
