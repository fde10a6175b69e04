"""Each test reads the strategy off the printed page, and plays it against every defence."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import load, strategy
from wordconfig.reports.analysis import strategy_view

ARTICLE_GAMES = ["pyramids", "m1", "m2", "m3", "u1", "u2", "said", "orchard"]
NOTHING = frozenset()


class Board:
    def __init__(self, game):
        self.letters, self.words = frozenset(game.letters), set(map(frozenset, game.words))
        self.mover_wins = cache(self.mover_wins)

    def won(self, held):
        return any(word <= held for word in self.words)

    def threats(self, mine, theirs):
        return {letter for word in self.words if len(rest := word - mine) == 1 for letter in rest - theirs}

    def mover_wins(self, mine, theirs):
        def cannot_escape(held):
            left = self.letters - held - theirs
            return left and all(not self.won(theirs | {x}) and self.mover_wins(held, theirs | {x}) for x in left)

        free = self.letters - mine - theirs
        return bool(self.threats(mine, theirs)) or any(cannot_escape(mine | {letter}) for letter in free)


def printed_rows(page):
    """The table's cells, cut at the columns of its heading."""
    heading, *rows = next((part for part in page.split("\n\n") if re.match("After|Opening", part)), " ").splitlines()
    starts = [match.start() for match in re.finditer(r"\S+( \S+)*", heading)]
    return [[re.findall(r"\w+", row[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)] for row in rows]


def printed_group(page, board):
    generators = []
    for line in re.findall(r"^  \(.*", page, re.MULTILINE):
        cycles = [cycle.split() for cycle in re.findall(r"\((.*?)\)", line)]
        generators.append({a: b for cycle in cycles for a, b in zip(cycle, cycle[1:] + cycle[:1], strict=True)})
    group = [tuple(board.letters)]
    seen = set(group)
    for element in group:
        products = {tuple(each.get(letter, letter) for letter in element) for each in generators} - seen
        seen |= products
        group += products
    return [dict(zip(group[0], element, strict=True)) for element in group]


def check_attack(page, board, tried=None):
    book, rows = {}, printed_rows(page)
    for symmetry in printed_group(page, board):
        for after, _, answer, then, _ in rows:
            line = [symmetry[letter] for letter in after + answer + then]
            for turn in range(len(after), len(line), 2):
                book.setdefault((frozenset(line[:turn:2]), frozenset(line[1:turn:2])), set()).add(line[turn])

    @cache
    def play(mine, theirs):
        """The opponent is to move."""
        assert board.letters - mine - theirs
        for reply in board.letters - mine - theirs:
            held = theirs | {reply}
            assert not board.won(held)
            if not board.threats(mine, held):
                free = board.letters - mine - held
                forks = (x for x in free if len(board.threats(mine | {x}, held)) > 1)
                moves = book.get((mine, held)) or {x for x in forks if not board.threats(held, mine | {x})}
                assert moves
                for move in moves:
                    play(mine | {move}, held)

    openings = set(re.findall(r"\w+", re.search("Open with (.*)", page)[1])) - {"like"}
    for opening in tried or openings:
        if not board.won({opening}):
            play(frozenset({opening}), NOTHING)
    return openings


def check_pairing(board, pairs, mine=NOTHING, theirs=NOTHING):
    partner = {a: b for pair in pairs for a, b in (pair, pair[::-1])}

    @cache
    def play(mine, theirs):
        for move in board.letters - mine - theirs:
            assert not board.won(theirs | {move})
            if free := board.letters - mine - theirs - {move}:
                play(mine | {partner[move] if partner.get(move) in free else min(free)}, theirs | {move})

    play(mine, theirs)


def check_defence(page, board):
    if pairs := re.match(r"Draw. The second player pairs (.*)\.", page):
        return check_pairing(board, pairs[1].split())
    rows = printed_rows(page)
    assert {letter for row in rows for letter in row[0] + row[1]} == board.letters
    for opening, _, safe, *paired in rows:
        held = frozenset(opening)
        assert set(safe) == {x for x in board.letters - held if not board.mover_wins(held, frozenset({x}))}
        if paired and paired[0]:
            check_pairing(board, paired[1], frozenset(paired[0]), held)


@pytest.mark.parametrize("name", ARTICLE_GAMES)
def test_the_printed_strategy_wins_from_every_opening_and_fits_a_screen(cli, name):
    page, board = cli("strategy", name).stdout, Board(load(name))
    assert check_attack(page, board) == board.letters
    assert len(page.splitlines()) <= 40


@pytest.mark.slow
def test_a_strategy_with_many_quiet_moves_wins_too(cli):
    assert "a1" in check_attack(cli("strategy", "affine:4").stdout, Board(load("affine:4")), tried=["a1"])


def test_openings_that_only_draw_are_warned_against(cli):
    words = "ABC ADE AFG BDF BHI CEJ CGH DHJ EGI FIJ"
    page = cli("strategy", words).stdout
    assert check_attack(page, Board(load(words))) == set("ABDFHIJ")
    assert "Do not open with C (like E G)." in page


@settings(max_examples=60)
@given(st.sets(st.frozensets(st.sampled_from("ABCDEFG"), min_size=1, max_size=4), min_size=1, max_size=8))
def test_any_printed_strategy_holds_against_every_defence(words):
    game = load([sorted(word) for word in words])
    page, board = strategy_view(strategy(game)), Board(game)
    (check_attack if board.mover_wins(NOTHING, NOTHING) else check_defence)(page, board)


def test_tic_tac_toe_needs_the_centre_against_a_corner(cli):
    words = "ABC DEF GHI ADG BEH CFI AEI CEG"
    check_defence(cli("strategy", words).stdout, Board(load(words)))
    assert strategy(words).openings[0].safe == ("E",)


def test_five_in_a_row_on_a_five_by_five_board_has_a_pairing():
    pairs = strategy("mnk:5,5,5").pairing
    assert len({letter for pair in pairs for letter in pair}) == 2 * len(pairs)
    assert all(any(set(pair) <= set(word) for pair in pairs) for word in load("mnk:5,5,5").words)


def test_every_reply_is_safe_in_the_16_4():
    (opening,) = strategy("shrimp").openings
    assert (len(opening.safe), opening.pairing) == (15, None)


def test_an_unfinished_strategy_is_unknown(cli):
    assert cli.json("strategy", "mnk:8,8,5", "--time-limit", 0.1, status=3)["outcome"] == "unknown"
