"""Pictures of the misgraph and the Levi graph."""

from collections.abc import Iterable, Sequence

import networkx as nx
import numpy as np

from wordconfig.board.game import Game, spelled
from wordconfig.board.misgraph import misgraph
from wordconfig.drawing.figure import Figure, Frame, Token, key_to, with_tokens
from wordconfig.drawing.graph_layout import graph_layout
from wordconfig.drawing.svg import COLOURS, PAPER, Band, caption, polyline
from wordconfig.errors import InputError
from wordconfig.running import Watch

LEVI_VERTICES = 256
WORD = Token(COLOURS[0], PAPER, COLOURS[0], square=True)


def misgraph_bands(game: Game, seed: int, watch: Watch) -> list[Band]:
    edges = [(game.index[a], game.index[b]) for a, b in misgraph(game)]
    bands = _graph(game.letters, [Token()] * len(game.letters), edges, COLOURS[1], seed, watch)
    return [*bands, caption("Two letters are joined if no word has both.")]


def levi_bands(game: Game, seed: int, watch: Watch) -> list[Band]:
    count = len(game.letters)
    if count + len(game.words) > LEVI_VERTICES:
        raise InputError(f"a picture of the Levi graph is limited to {LEVI_VERTICES} letters and words together")
    edges = [(game.index[letter], number) for number, word in enumerate(game.words, count) for letter in word]
    names = [*game.letters, *map(spelled, game.words)]
    bands = _graph(names, [Token()] * count + [WORD] * len(game.words), edges, "#7d8595", seed, watch)
    return [*bands, caption("Each word, in a square, is joined to its letters.")]


def _graph(
    names: Sequence[str],
    tokens: Sequence[Token],
    edges: Iterable[tuple[int, int]],
    colour: str,
    seed: int,
    watch: Watch,
) -> list[Band]:
    graph = nx.empty_graph(len(names))
    graph.add_edges_from(edges)
    points = graph_layout(graph, seed, watch)
    frame = Frame(points, 30, 560 if len(names) > 10 else 460)
    places = frame(points)
    nearest = (np.abs(places[:, None] - places) + 1e3 * np.eye(len(places))).min()
    radius = float(min(24, 0.38 * nearest))
    width = radius / (9 if len(graph.edges) < 100 else 20)
    lines = "".join(polyline(places[list(edge)], stroke=colour, stroke_width=width) for edge in graph.edges)
    figure = Figure(Band(lines, frame.height), places.tolist(), radius)
    return [with_tokens(figure, names, tokens), key_to(names)]
