"""A certificate for each type of a census."""

from collections.abc import Iterable

from wordconfig.board.game import Game, Word, default_letters
from wordconfig.generation.worker import Question
from wordconfig.running import Watch, report
from wordconfig.solving.memory import DEFAULT
from wordconfig.solving.position import position_of
from wordconfig.solving.proof_file import proof_file
from wordconfig.solving.solve import proved
from wordconfig.storage import FilePath

LABEL = "Proving every type"


def write_proofs(
    path: FilePath, question: Question, results: Iterable[tuple[tuple[Word, ...], str, int | None]], watch: Watch
) -> bool:
    """Prove each type's outcome and `win_in`. If one proof is not complete within the limits, nothing is written."""
    letters, rules = default_letters(question.selection.n), question.full_rules
    assert rules, "a census has rules"
    try:
        with proof_file(path) as add:
            for done, (words, outcome, win_in) in enumerate(results, 1):
                watch.check()
                game = Game(letters, words)
                position, one = position_of(game, rules), Watch("Solving", watch.jobs, watch.seconds_left)
                solution, text = one.call(proved, game, position, (), one, DEFAULT, question.fastest, False)
                watch.deadline = one.deadline  # Compiling is not charged.
                if text is None:
                    raise TimeoutError
                assert (solution.outcome, solution.win_in) == (outcome, win_in), "the searches contradict each other"
                add(text)
                report(LABEL, done, watch.total)
    except TimeoutError:
        return False
    return True
