"""What a search has found out, as JSON rows that a later search can start from. `docs/solving.md` has their columns.

A fact is about a position, and does not depend on how it was found. The only other thing kept is which moves the prover
was comparing, so that a later search goes back to the lines whose ends are closed.
"""

from typing import Any

import numpy as np

from wordconfig.kernels.runtime.structs import Block, dtype_of, packed, unpacked
from wordconfig.kernels.solving.best_first.nodes import (
    HOLDING,
    HOPELESS,
    LEFT_SHIFT,
    LEVELS,
    PROVER_MOVES,
    SECOND_ATTACKS,
    Node,
)
from wordconfig.kernels.solving.depth_first.table import BREAKER, OWN, Entry
from wordconfig.kernels.widths import COUNT_BITS, NEVER, UNBOUNDED
from wordconfig.solving.best_first import tag_of
from wordconfig.solving.depth_first import stamp_of
from wordconfig.solving.engine import Engine
from wordconfig.solving.layout import Answer, Question

MOST_ROWS = 10_000
LEAST_WORK = 1 << 12
Facts = dict[str, list[list[Any]]]


def _costliest(items: np.ndarray, costs: np.ndarray, least: int) -> np.ndarray:
    chosen = np.flatnonzero(costs >= least)
    return items[chosen[np.argsort(costs[chosen])[-MOST_ROWS:]]]


def _sets(*arrays: np.ndarray) -> list[str]:
    return [f"{unpacked([array])[0]:x}" for array in arrays]


def _count(moves: int) -> int | str:
    return {NEVER: "never", UNBOUNDED: "all"}.get(moves, moves)


def _moves(count: int | str) -> int:
    return {"never": NEVER, "all": UNBOUNDED}[count] if isinstance(count, str) else count


def facts_of(engine: Engine) -> Facts:
    facts: Facts = {"bounds": [], "breaker": [], "proved": [], "choices": []}
    entries = engine.depth_first.entries
    for entry in _costliest(entries, entries["worth"], LEAST_WORK.bit_length()):
        stamp, value = int(entry["stamp"]), int(entry["value"])
        row = [stamp // 2 - 1, *_sets(entry["attacker"], entry["defender"]), 1 << int(entry["worth"]) - 1]
        if stamp & BREAKER:
            facts["breaker"].append([*row, bool(value), *_sets(entry["zone"])])
        else:
            facts["bounds"].append(
                [*row, _count(value & NEVER), _count(value >> COUNT_BITS & NEVER), value >> 2 * COUNT_BITS]
            )
    pool = engine.table.pool[: engine.table.used[0] + 1] if engine.has_tempo else np.zeros(0, dtype_of(Node))
    for node in _costliest(pool, pool["work"], LEAST_WORK):
        tag, count = int(node["tag"]), int(node["choice_count"])
        row = [int(bool(tag & SECOND_ATTACKS)), *_sets(node["attacker"], node["defender"]), int(node["work"])]
        row += ["holds" if tag & HOLDING else "wins", bool(tag & PROVER_MOVES), _count(tag >> LEFT_SHIFT)]
        if node["cost"] == 0:
            zones = node["zones"][: 1 if tag & HOLDING else LEVELS]
            facts["proved"].append([*row, int(node["choices"][0]) if tag & PROVER_MOVES else None, _sets(*zones)])
        elif tag & PROVER_MOVES and count and node["cost"] < HOPELESS:
            facts["choices"].append([*row, node["choices"][:count].tolist(), node["costs"][:count].tolist()])
    return facts


def restore(engine: Engine, facts: Facts) -> None:
    width, entries, nodes = engine.layout.width, [], []
    for *row, too_few, enough, move in facts["bounds"]:
        value = _moves(too_few) | _moves(enough) << COUNT_BITS | move << 2 * COUNT_BITS
        entries.append(_entry(width, OWN, value, 0, *row))
    entries += [_entry(width, BREAKER, won, int(zone, 16), *row) for *row, won, zone in facts["breaker"]]
    if entries:
        engine.depth_first.make_room(len(entries))
        engine.depth_first.add(np.concatenate(entries))
    for *row, move, zones in facts["proved"]:
        node = _node(width, *row)
        node["zones"][: len(zones)], node["choices"][0] = packed([int(zone, 16) for zone in zones], width), move or 0
        nodes.append(node.memory)
    for *row, choices, costs in facts["choices"]:
        node = _node(width, *row)
        free = (1 << engine.layout.letters) - 1 & ~(node.get("attacker") | node.get("defender"))
        node.put(pending=free & ~sum(1 << move for move in choices), choice_count=len(choices), tried=len(choices))
        node["choices"][: len(choices)], node["costs"][: len(costs)] = choices, costs
        node["cost"], node["guess"], node["zones"][0] = min(costs), min(costs), packed([free], width)[0]
        nodes.append(node.memory)
    if nodes:
        engine.table.add(np.concatenate(nodes))


def _entry(width: int, kind: int, value: int, zone: int, player: int, his: str, theirs: str, work: int) -> np.ndarray:
    entry = Block(Entry, width, attacker=int(his, 16), defender=int(theirs, 16), zone=zone, value=value)
    entry.put(stamp=stamp_of(player) + kind, worth=work.bit_length())
    return entry.memory


def _node(
    width: int, player: int, his: str, theirs: str, work: int, search: str, proving: bool, left: int | str
) -> Block:
    tag = tag_of(player, search == "holds", proving, _moves(left))
    return Block(Node, width, attacker=int(his, 16), defender=int(theirs, 16), work=work, tag=tag)


def teach(engine: Engine, question: Question, answer: Answer) -> None:
    """Put in the tables an answer that was found elsewhere, for a position and its images. Its zone is the board."""
    layout, facts = engine.layout, Facts(bounds=[], breaker=[], proved=[], choices=[])
    left = _count(question.left if engine.has_tempo else len(question.position.turns))
    rows = layout.stabiliser(*layout.root.hands).tolist()
    for image, row in zip(layout.images(question, rows), rows, strict=True):
        move = None if answer.move is None else int(layout.group[row, answer.move])
        about = [image.attacker, *(f"{hand:x}" for hand in image.hands), LEAST_WORK << 16]
        facts["bounds"].append([*about, *((0, left) if answer.won else (left, "never")), move or 0])
        if engine.has_tempo:
            search, zones = ("wins", LEVELS) if answer.won else ("holds", 1)
            facts["proved"].append([*about, search, answer.won, left, move, [f"{image.position.free:x}"] * zones])
    restore(engine, facts)
    if engine.has_tempo:
        refuted = engine.table.blank(question, holding=answer.won)
        refuted["cost"], refuted["zones"][0] = HOPELESS, packed([question.position.free], layout.width)[0]
        refuted.put(work=LEAST_WORK << 16)
        engine.table.add(refuted.memory)
