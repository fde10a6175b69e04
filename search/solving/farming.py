"""`solve --scheduler`: between its rounds, a long search has a Dask cluster solve the positions that it waits for."""

from typing import NamedTuple

import numpy as np

from wordconfig.cluster import Cluster
from wordconfig.running import Watch
from wordconfig.solving.engine import Engine
from wordconfig.solving.facts import teach
from wordconfig.solving.frontier import Frontier
from wordconfig.solving.layout import Answer, Question

FIRST_BUDGET = 1 << 24


class Errand(NamedTuple):
    question: Question
    budget: int
    memory: int


def run_errand(errand: Errand, control: np.ndarray) -> Answer | None:
    """What a cluster runs. A position may be far harder than the proof needs, so it has a budget."""
    watch = Watch("", jobs=1)
    watch.control = control
    engine = Engine(errand.question.position, watch, errand.memory)
    try:
        return next(answer for answer in engine.rounds(errand.question) if answer or engine.nodes > errand.budget)
    except TimeoutError:
        return None


class Farm:
    def __init__(self, engine: Engine, cluster: Cluster) -> None:
        self.engine, self.cluster, self.budget = engine, cluster, FIRST_BUDGET

    def __call__(self, question: Question) -> None:
        errands = [
            Errand(each, self.budget, self.engine.memory) for each in Frontier(self.engine, question).positions()
        ]
        answered = 0
        for errand, answer in self.cluster.results(run_errand, errands, self.engine.watch):
            if answer:
                teach(self.engine, errand.question, answer)
                answered += 1
        if 2 * answered < len(errands):
            self.budget *= 2
