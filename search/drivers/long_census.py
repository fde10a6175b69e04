"""A census that takes long: it resumes from a work folder, and keeps what it takes to recheck any one shard."""

from pathlib import Path
from typing import Any

import platformdirs

from wordconfig.generation.census import census, lengths_of, outcomes_of
from wordconfig.generation.selection import Selection
from wordconfig.generation.survey import stored_shards
from wordconfig.generation.worker import Question
from wordconfig.kernels.status import log
from wordconfig.storage import plain


def long_census(n: int, r: int, shards: int, jobs: int | None) -> dict[str, Any]:
    work = Path(platformdirs.user_state_dir("wordconfig"), f"census-{n}-{r}")
    log.info("Finished pieces are kept in %s. Delete it to start afresh.", work)
    whole = census(n, r, count_only=True, work=work, jobs=jobs)
    question = Question(Selection(n, r, n), whole.rules, fastest=True)
    tallies = stored_shards(question, work, shards)
    rows = [
        {
            "shard": f"{index}/{shards}",
            "count": tally.count,
            "digest": f"{tally.digest:016x}",
            "outcomes": outcomes_of(tally),
            "win_in": lengths_of(tally, question),
        }
        for index, tally in enumerate(tallies, 1)
    ]
    seconds = [tally.seconds for tally in tallies]
    timings = {"cpu_seconds": round(sum(seconds), 1), "slowest_shard_cpu_seconds": round(max(seconds), 1)}
    return plain(whole) | {"shards": rows, "timings": timings}
