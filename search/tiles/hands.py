"""MAORIS with open hands of four tiles, for one deal or for all."""

from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from wordconfig.errors import InputError
from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.tiles.hands import DRAW, DRAWS, HAND, LOSES, LOSS, PASSES, UNDECIDED, WIN, Deal, solve_openings
from wordconfig.running import Watch
from wordconfig.storage import OPTIONAL
from wordconfig.tiles.tileset import Tiles, TileSet, names_in, tile_set

READINGS = {"loses": LOSES, "passes": PASSES, "draws": DRAWS}
OUTCOMES = {WIN: "first", LOSS: "second", DRAW: "draw", UNDECIDED: "unknown"}


@dataclass(frozen=True)
class TileHands:
    stuck: str
    deals: int
    outcomes: dict[str, int]
    """How many deals have each outcome. Zero counts are left out."""
    outcome: str | None = field(default=None, metadata=OPTIONAL)
    """For a single deal."""
    moves: dict[str, str] | None = field(default=None, metadata=OPTIONAL)
    """For a single deal: the outcome of opening with each tile. All cells are alike at the start."""


def _all_deals(tiles: TileSet) -> tuple[np.ndarray, np.ndarray]:
    """One deal of each kind up to relabelling, and how many deals it stands for."""
    hands = np.array(list(combinations(range(len(tiles.names)), HAND)))
    masks = (1 << hands).sum(axis=1)
    first, second = np.nonzero((masks[:, None] & masks) == 0)
    images = (1 << tiles.symmetries()[:, hands]).sum(axis=2, dtype=np.int32)
    kinds = (images[:, first] << len(tiles.names) | images[:, second]).min(axis=0)
    _, chosen, weights = np.unique(kinds, return_index=True, return_counts=True)
    return np.hstack([hands[first[chosen]], hands[second[chosen]]]), weights


def _one_deal(tiles: TileSet, first: Tiles | None, second: Tiles | None) -> list[int]:
    deal: list[int] = []
    for player, hand in (("first", first), ("second", second)):
        held = [tiles.number(name) for name in names_in(hand or ())]
        if len(held) != HAND:
            raise InputError(f"the {player} hand needs {HAND} tiles, not {len(held)}")
        deal += held
    if repeated := [tile for tile in deal if deal.count(tile) > 1]:
        raise InputError(f"the tile {tiles.names[repeated[0]]} is dealt twice")
    return deal


def _opening_values(tiles: TileSet, deals: np.ndarray, stuck: str, watch: Watch) -> np.ndarray:
    values = np.full((len(deals), HAND), UNDECIDED, np.int64)
    sharing = np.ascontiguousarray(tiles.sharing(), np.int64)
    watch.total = len(deals)

    def share(job: int) -> None:
        deal = Block(Deal, stuck=READINGS[stuck], tile_count=len(sharing), sharing=sharing, control=watch.control)
        solve_openings(deal, np.ascontiguousarray(deals, np.int64), len(deals), values, job, watch.jobs)

    watch.run(share)
    return values


def tiles_hands(
    stuck: str = "loses",
    *,
    first: Tiles | None = None,
    second: Tiles | None = None,
    dimension: int | None = None,
    tiles: Tiles | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> TileHands:
    """Solve the deal of the hands `first` and `second`, or else every deal.

    A player who cannot place a tile `loses`; or `passes`, with a draw when both must; or `draws` the game.
    """
    if stuck not in READINGS:
        raise InputError(f"a stuck player {', '.join(READINGS)}; there is no reading {stuck!r}")
    chosen = tile_set(dimension, tiles)
    if chosen.dimension != 3:
        raise InputError(f"hands of four tiles are dealt in dimension 3 only, not {chosen.dimension}")
    watch = Watch("Solving deals", jobs, time_limit)
    if first is None and second is None:
        deals, weights = _all_deals(chosen)
        values = _opening_values(chosen, deals, stuck, watch).max(axis=1)
        counts = {outcome: int(weights[values == value].sum()) for value, outcome in OUTCOMES.items()}
        return TileHands(stuck, sum(counts.values()), {outcome: count for outcome, count in counts.items() if count})
    deal = _one_deal(chosen, first, second)
    openings = _opening_values(chosen, np.array([deal]), stuck, watch)[0]
    outcome = OUTCOMES[openings.max()]
    moves = {chosen.names[tile]: OUTCOMES[value] for tile, value in zip(deal[:HAND], openings, strict=True)}
    return TileHands(stuck, 1, {outcome: 1}, outcome, moves)
