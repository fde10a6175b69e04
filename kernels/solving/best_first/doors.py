"""Python's way into the table of nodes, for progress, work folders and clusters."""

from wordconfig.kernels.runtime.jit import entry
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.solving.best_first.nodes import Node, Nodes, fetch, keep
from wordconfig.kernels.solving.proofs import Log


@entry
def fetch_node(nodes: Nodes, node: Array[Node]) -> bool:
    return fetch(nodes, node)


@entry
def add_nodes(nodes: Nodes, log: Log, added: Array[Node], count: int) -> None:
    for i in range(count):
        keep(nodes, log, added + i)
