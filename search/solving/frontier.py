"""The top of a long search's tree: how much of it is closed, and which positions it is waiting for."""

from dataclasses import replace

from wordconfig.board.game import places
from wordconfig.kernels.solving.best_first.frames import SYMMETRIC_PLIES
from wordconfig.kernels.solving.best_first.nodes import HOPELESS
from wordconfig.solving.best_first import BestFirst
from wordconfig.solving.engine import Engine
from wordconfig.solving.layout import Question

SHOWN = 2
WANTED, DEEPEST = 32, 2
"""Where a search says which moves matter, a frontier is deepened until it has so many positions, or so many times."""


class Frontier:
    def __init__(self, engine: Engine, question: Question) -> None:
        self.engine, self.layout = engine, engine.layout
        # A position may stand for its image, in which a word that was dropped as dead would come back to life.
        self.root = Question(replace(question.position, words=self.layout.words), question.attacker)
        guides = [search for search in engine.shares(question) if isinstance(search, BestFirst)]
        self.guide = guides[0] if guides else None

    def progress(self) -> str:
        """How many moves are closed, at the first positions of the main line where every move needs an answer."""
        counts: list[str] = []
        question = self.root
        while question.position.turns and len(counts) < SHOWN:
            moves, ply = self.open_moves(question), question.position.held - self.root.position.held
            if not (self.guide and question.attacking != self.guide.holding):
                total = len(self.distinct_moves(question))
                kind = f"replies at move {ply + 1}" if ply else "openings"
                counts.append(f"{total - len(moves)} of {total} {kind}")
            if not moves:
                break
            question = self.after(question, moves[0])
        return " and ".join(counts) + " closed" if counts else ""

    def positions(self) -> list[Question]:
        """Where the turns alternate the attacker is to move in each, as every table has a place for those."""
        found: list[Question] = []
        level = self.next_attacks(self.root)
        for _ in range(DEEPEST if self.guide else 0):
            if len(found) + len(level) >= WANTED:
                break
            below = [(question, self.next_attacks(question)) for question in level]
            found += [question for question, after in below if not after]
            level = list({each.hands: each for _, after in below for each in after}.values())
        return [question for question in found + level if not self.is_settled(question)]

    def is_settled(self, question: Question) -> bool:
        """An answer may be in the table before the search above it has come back for it."""
        node = self.guide and self.engine.table.find(question, self.guide.holding)
        return not 0 < node["cost"] < HOPELESS if node else self.engine.depth_first.knows(question)

    def next_attacks(self, question: Question) -> list[Question]:
        """The open positions two moves on, or one if that makes it the attacker's turn."""
        children = self.children(question)
        if self.engine.has_tempo and not question.attacking:
            return children
        return [grandchild for child in children for grandchild in self.children(child)]

    def children(self, question: Question) -> list[Question]:
        return [child for move in self.open_moves(question) if (child := self.after(question, move)).position.turns]

    def distinct_moves(self, question: Question) -> list[int]:
        least = self.layout.group[self.layout.stabiliser(*question.hands)].min(axis=0).tolist()
        return [move for move in question.position.moves if least[move] == move]

    def open_moves(self, question: Question) -> list[int]:
        """The prover's best choice, or the opponent's moves that have no answer yet."""
        if not self.guide:
            moves, known = self.distinct_moves(question), self.engine.depth_first.knows
            return [move for move in moves if not known(question.after(move))]
        node, proving = self.engine.table.find(question, self.guide.holding), question.attacking != self.guide.holding
        if node is None:
            return [] if proving else self.distinct_moves(question)
        if not proving:
            pending = places(node.get("pending")) if node["cost"] else []
            return sorted(pending, key=lambda move: not node.get("entered") >> move & 1)
        count = node.get("choice_count")
        return [int(node["choices"][node["costs"][:count].argmin()])] if count and node["cost"] else []

    def after(self, question: Question, move: int) -> Question:
        """The search for wins keeps a position near the root under its least image."""
        child = question.after(move)
        shallow = child.position.held <= self.layout.root.held + SYMMETRIC_PLIES
        if self.guide and not self.guide.holding and question.attacking and shallow:
            return min(self.layout.images(child, range(len(self.layout.group))), key=lambda image: image.hands)
        return child
