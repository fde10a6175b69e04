"""`solve --work`: a long search keeps its costliest facts in a folder, so that a killed run takes up where it was."""

import hashlib
import time

from wordconfig.solving.engine import Engine
from wordconfig.solving.facts import Facts, facts_of, restore
from wordconfig.solving.version import ANSWERS_VERSION
from wordconfig.storage import FilePath
from wordconfig.work_folder import Contents, WorkFolder, prepared

SECONDS = 20
"""At least this long passes between one writing and the next."""
FACTS: Contents[Facts] = Contents("facts", write=dict, read=dict, answer=lambda _: None)


class Keeper:
    def __init__(self, engine: Engine, path: FilePath) -> None:
        root = engine.layout.root
        about = root.letters, [sorted(words) for words in root.words], root.rules.holder_wins, root.hands, root.turns
        run = {"solve": hashlib.sha256(repr(about).encode()).hexdigest()}
        self.engine, self.folder = engine, WorkFolder(prepared(path), run, ANSWERS_VERSION, FACTS)
        self.stored_at = time.monotonic()
        for facts in self.folder.finished(range(1)).values():
            restore(engine, facts)

    def __call__(self, _: object) -> None:
        if time.monotonic() > self.stored_at + SECONDS:
            self.store()

    def store(self) -> None:
        self.folder.store(0, facts_of(self.engine))
        self.stored_at = time.monotonic()
