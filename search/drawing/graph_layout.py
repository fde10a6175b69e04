"""Placing the vertices of a graph: the tidiest of many layouts, most of them rings that show a symmetry."""

from collections.abc import Iterator
from math import gcd, isqrt, tau

import networkx as nx
import numpy as np

from wordconfig.board.game import Game
from wordconfig.board.subgroup import subgroup
from wordconfig.drawing.curves import distances
from wordconfig.running import Watch

MOST_EDGES = 130
"""Past this no layout is tidy, and the vertices go round a circle."""
GENERATIONS = 12
EFFORT = 1_000_000
"""Layouts in a generation, times the square of the number of edges."""


def graph_layout(graph: nx.Graph, seed: int, watch: Watch) -> np.ndarray:
    """A complex number for each of the vertices 0, 1, 2... Components stand in rows, the largest first."""
    rng = np.random.default_rng(seed)
    parts = sorted(map(sorted, nx.connected_components(graph)), key=len, reverse=True)
    columns = len(parts) if len(parts) < 4 else isqrt(len(parts) - 1) + 1
    points = np.zeros(len(graph), complex)
    for row, start in enumerate(range(0, len(parts), columns)):
        right = 0.0
        for part in parts[start : start + columns]:
            component = nx.relabel_nodes(graph.subgraph(part), {vertex: place for place, vertex in enumerate(part)})
            shape = _component(component, rng, watch) * np.sqrt(len(part) / len(parts[0]))
            shape -= complex(shape.real.min(), (shape.imag.min() + shape.imag.max()) / 2)
            points[part] = shape + right - 1j * row * (2.4 if len(parts[0]) > 2 else 1.2)
            right = points[part].real.max() + (0.7 if len(part) > 2 else 1.2)
        points[np.concatenate(parts[start : start + columns])] -= right / 2
    return points


def _component(graph: nx.Graph, rng: np.random.Generator, watch: Watch) -> np.ndarray:
    """The tidiest of the layouts that there is time for."""
    count = len(graph)
    if count <= 2:
        return np.array([-0.7, 0.7], complex)[:count]
    circle = _ring(np.argsort(list(nx.dfs_preorder_nodes(graph, 0))) / count)
    if watch.expired or graph.number_of_edges() > MOST_EDGES or all(degree == 2 for _, degree in graph.degree):
        return circle
    edges = np.array(graph.edges)
    turns = list(_turns(graph))
    tries = min(100, EFFORT // len(edges) ** 2 // max(1, len(turns)) + 4)
    candidates = [(circle, 3), *((_springs(graph, rng), 1) for _ in range(4) if not watch.expired)]
    candidates += [(_rings(cycles, count, edges, tries, rng), cycles.shape[1]) for cycles in turns if not watch.expired]
    layouts, orders = map(np.array, zip(*candidates, strict=True))
    return layouts[np.argmin(_untidiness(layouts, edges) - 0.2 * np.log(np.where(orders > 2, orders, 1)))]


def _springs(graph: nx.Graph, rng: np.random.Generator) -> np.ndarray:
    """Kamada and Kawai's layout, turned so that its long axis is level."""
    found = nx.kamada_kawai_layout(graph, pos={vertex: rng.normal(size=2) for vertex in graph})
    points = np.array([complex(*found[vertex]) for vertex in range(len(graph))])
    return points * np.exp(-0.5j * np.angle((points**2).sum())) / np.abs(points).max()


def _ring(fractions: np.ndarray) -> np.ndarray:
    """Clockwise from the top."""
    return 1j * np.exp(-1j * tau * fractions)


def _turns(graph: nx.Graph) -> Iterator[np.ndarray]:
    """The cycles of automorphisms that could be rotations: all of one length, but for a vertex at the centre."""
    names = tuple(map(str, range(len(graph))))
    seen: set[tuple[int, str]] = set()
    for image in subgroup(Game(names, tuple((str(a), str(b)) for a, b in graph.edges)), 2500)[1:].tolist():
        cycles, visited = [], set()
        for start in range(len(image)):
            cycle = [start]
            while start not in visited and image[cycle[-1]] != start:
                cycle.append(image[cycle[-1]])
            visited.update(cycle)
            if len(cycle) > 1:
                cycles.append(cycle)
        order = len(cycles[0])
        if all(len(cycle) == order for cycle in cycles) and order * len(cycles) >= len(image) - 1:
            chords = [[graph.has_edge(cycle[0], other) for other in cycle] for cycle in cycles]
            kind = (order, str(sorted(chords)))
            if kind not in seen and len(seen) < 12:
                seen.add(kind)
                yield np.array(cycles)


def _rings(cycles: np.ndarray, count: int, edges: np.ndarray, tries: int, rng: np.random.Generator) -> np.ndarray:
    """Each cycle on a circle of its own. Each generation redraws the size or turn of some of the best one's circles."""
    rings, order = cycles.shape
    parts = 2 * max(1, rings // 2)
    steps = rng.choice([step for step in range(1, order) if gcd(step, order) == 1], (tries, 1, 1))
    best = None
    for _ in range(GENERATIONS):
        radii = rng.choice(np.linspace(1, 0.3, min(rings, 3) + 3), (tries, rings, 1))
        circles = np.stack([radii, rng.integers(parts * order, size=radii.shape) / parts])
        if best is not None:
            redrawn = rng.random(circles.shape) < 1 / rings
            redrawn[:, 0] = False
            circles = np.where(redrawn, circles, best)
        radii, phases = circles
        phases = phases - np.take_along_axis(phases, radii.argmax(axis=1)[:, None], axis=1)
        layouts = np.zeros((tries, count), complex)
        layouts[:, cycles] = (
            radii / radii.max(axis=1, keepdims=True) * _ring((steps * np.arange(order) + phases) / order)
        )
        winner = _untidiness(layouts, edges).argmin()
        best, steps = circles[:, [winner]], np.repeat(steps[[winner]], tries, axis=0)
    return layouts[winner]


def _untidiness(layouts: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """Crossings, long edges, and a lack of room round the vertices."""
    starts, lines = layouts[:, edges[:, 0], None], np.diff(layouts[:, edges])
    gaps = layouts[:, None, :] - starts
    products = gaps * lines.conj()
    apart = (edges[:, :, None] != np.arange(layouts.shape[1])).all(axis=1)
    from_edges = np.where(apart, distances(gaps, np.array(0), lines), 9).min(axis=(1, 2))
    from_vertices = (np.abs(layouts[:, :, None] - layouts[:, None]) + 9 * np.eye(layouts.shape[1])).min(axis=(1, 2))
    straddles = products.imag[:, :, edges].prod(axis=3) < -1e-12
    crossings = (straddles & straddles.transpose(0, 2, 1)).sum(axis=(1, 2)) / 2
    room = np.minimum(np.minimum(1.6 * from_edges, from_vertices), 0.4) + 1e-9
    return (
        0.9 * np.log1p(2 * crossings / len(edges)) + 0.5 * np.log(np.abs(lines).mean(axis=(1, 2)) + 1e-9) - np.log(room)
    )
