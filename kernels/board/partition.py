"""An ordered partition of a Levi graph, and its refinement (McKay, "Practical graph isomorphism", 1981).

The vertices are the letters, then the words. A cell is a run of `order`, and is known by the place where it
starts. Nothing that is decided here depends on a vertex's number, only on places and counts, so isomorphic boards
are refined alike.

Ids are hashes of what this file and canonical.py compute. Any change to the order of cells changes every id.
"""

from wordconfig.kernels.runtime.bits import lowest, mix
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Struct


class Partition(Struct):
    vertices: int
    first_neighbour: Array[Int32]
    neighbours: Array[Int32]
    order: Array[Int32]
    place: Array[Int32]
    cell_of: Array[Int32]
    size: Array[Int32]
    cells: int
    trail: Array[Int32]
    """The cells in the order in which they were made."""
    queue: Array[Int32]
    """A ring of the cells that have yet to split the others."""
    queued: Array[Int32]
    head: int
    tail: int
    count: Array[Int32]
    """For each vertex, its neighbours in the splitting cell."""
    touched: Array[Int32]
    """For each cell, how many of its vertices have a count. They are gathered at its end."""
    marks: Array[int]
    """The touched cells as a bitmap, which lists them in order without sorting."""


@inline
def move(p: Partition, vertex: int, place: int) -> None:
    other = p.order[place]
    p.order[p.place[vertex]] = other
    p.place[other] = p.place[vertex]
    p.order[place] = vertex
    p.place[vertex] = place


@inline
def touch(p: Partition, vertex: int) -> None:
    cell = p.cell_of[vertex]
    p.touched[cell] += 1
    move(p, vertex, cell + p.size[cell] - p.touched[cell])


@inline
def enqueue(p: Partition, cell: int) -> None:
    """Single vertices go to the front: they split most for their cost."""
    p.queued[cell] = 1
    if p.size[cell] == 1:
        p.head = (p.head or p.vertices + 1) - 1
        p.queue[p.head] = cell
    else:
        p.queue[p.tail] = cell
        p.tail = 0 if p.tail == p.vertices else p.tail + 1


@inline
def dequeue(p: Partition) -> int:
    cell = p.queue[p.head]
    p.head = 0 if p.head == p.vertices else p.head + 1
    p.queued[cell] = 0
    return cell


@kernel
def sort_by_count(p: Partition, start: int, end: int) -> None:
    """Shell sort, skipped when the run is in order already, as it is when the counts are equal."""
    at = start + 1
    while at < end and p.count[p.order[at - 1]] <= p.count[p.order[at]]:
        at += 1
    gap = end - start if at < end else 1
    while gap > 1:
        gap = (gap + 2) // 3
        at = start + gap
        while at < end:
            vertex = p.order[at]
            while p.place[vertex] - gap >= start and p.count[p.order[p.place[vertex] - gap]] > p.count[vertex]:
                move(p, vertex, p.place[vertex] - gap)
            at += 1


@kernel
def split(p: Partition, cell: int) -> int:
    """Split a touched cell by count, lowest first, and return a hash of the parts.

    If the cell has already split the others, its largest part need not (Hopcroft): the rest imply it.
    """
    end = cell + p.size[cell]
    at = end - p.touched[cell]
    p.touched[cell] = 0
    sort_by_count(p, at, end)
    p.size[cell] = at - cell
    trace = largest = cell
    while at < end:
        part, count = at, p.count[p.order[at]]
        while at < end and p.count[p.order[at]] == count:
            p.count[p.order[at]] = 0
            p.cell_of[p.order[at]] = part
            at += 1
        p.size[part] = at - part
        trace = mix(trace, count << 20 | part)
        if part != cell:
            p.trail[p.cells] = part
            p.cells += 1
        if p.size[part] > p.size[largest]:
            largest = part
    spared = cell if p.queued[cell] else largest
    while cell < end:
        if cell != spared:
            enqueue(p, cell)
        cell += p.size[cell]
    return trace


@kernel
def refine_once(p: Partition) -> int:
    """Split every cell by its neighbours in the next queued cell, and return a hash of what happened."""
    splitter = dequeue(p)
    trace, low, high = splitter, p.vertices, 0
    at, end = splitter, splitter + p.size[splitter]
    while at < end:
        edge, last = p.first_neighbour[p.order[at]], p.first_neighbour[p.order[at] + 1]
        while edge < last:
            vertex = p.neighbours[edge]
            cell = p.cell_of[vertex]
            if p.size[cell] == 1:
                trace += mix(1, cell)
            else:
                if not p.count[vertex]:
                    touch(p, vertex)
                    p.marks[cell >> 6] |= 1 << (cell & 63)
                    low = cell >> 6 if cell >> 6 < low else low
                    high = cell >> 6 if cell >> 6 > high else high
                p.count[vertex] += 1
            edge += 1
        at += 1
    while low <= high:
        while p.marks[low]:
            trace = mix(trace, split(p, low << 6 | lowest(p.marks[low])))
            p.marks[low] &= p.marks[low] - 1
        low += 1
    return trace


@kernel
def undo(p: Partition, cells: int) -> None:
    """Empty the queue, and merge the newest cells back until `cells` are left."""
    while p.head != p.tail:
        dequeue(p)
    while p.cells > cells:
        p.cells -= 1
        at = p.trail[p.cells]
        end, cell = at + p.size[at], p.cell_of[p.order[at - 1]]
        p.size[cell] += p.size[at]
        while at < end:
            p.cell_of[p.order[at]] = cell
            at += 1
