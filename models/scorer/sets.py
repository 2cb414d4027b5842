"""The sets of stories in a data folder."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from factdesk.errors import InvalidInputError
from models.rows import read_rows
from models.scorer.rows import StoryRow

GRADED = "articles-graded"
MEASURED = (GRADED, "articles-dutch", "articles-wice")
# Shorter sentences, such as "Read more", recur in stories that have nothing else in common.
TELLING_CHARACTERS = 60
SAME_STORY_SHARE = 0.2


class KnownStories:
    """Recognises a story in another set, which may have been cut or split differently."""

    def __init__(self, rows: Iterable[StoryRow]) -> None:
        self._sentences = {key for row in rows for key in _keys(row)}

    def __contains__(self, row: StoryRow) -> bool:
        keys = _keys(row)
        return len(keys & self._sentences) > SAME_STORY_SHARE * min(len(keys), 10)


def dev_sets(data: Path) -> dict[str, list[StoryRow]]:
    sets = _read_sets(data, "dev")
    return {name: sets[name] for name in MEASURED if name in sets}


def train_sets(data: Path) -> dict[str, list[StoryRow]]:
    """Without the stories that are in a dev set, nor the ungraded copies of graded ones."""
    sets = _read_sets(data, "train")
    held_out = KnownStories(row for rows in dev_sets(data).values() for row in rows)
    graded = KnownStories(sets[GRADED])
    return {
        name: [
            row
            for row in rows
            if row.sentences and row not in held_out and (row.grades or row not in graded)
        ]
        for name, rows in sets.items()
    }


def write_set(data: Path, name: str, rows: Iterable[StoryRow]) -> None:
    lines = "".join(row.model_dump_json(exclude_none=True) + "\n" for row in rows)
    (data / "labelled" / f"{name}.train.jsonl.gz").write_bytes(gzip.compress(lines.encode()))


def _read_sets(data: Path, split: str) -> dict[str, list[StoryRow]]:
    paths = sorted(data.glob(f"labelled/articles-*.{split}.jsonl*"))
    sets = {path.name.partition(".")[0]: read_rows(path, StoryRow) for path in paths}
    if GRADED not in sets:
        raise InvalidInputError(f"{data} has no labelled/{GRADED}.{split}.jsonl.gz.")
    return sets


def _keys(row: StoryRow) -> set[str]:
    letters = ("".join(filter(str.isalnum, text.lower())) for text in row.sentences)
    return {text[:TELLING_CHARACTERS] for text in letters if len(text) >= TELLING_CHARACTERS}
