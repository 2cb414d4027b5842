"""Whether a scorer learns a new preference from 200 labels, and keeps its scores on the rest.

The preference is that a sentence on what was posted on social media is a fact.
"""

import random
import re
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import click

from models.scorer.model import Scorer
from models.scorer.rows import StoryRow
from models.scorer.sets import GRADED, KnownStories, dev_sets, train_sets

PREFERRED = re.compile(r"\b(twitter|tweet\w*|instagram|facebook)\b", re.IGNORECASE)
LABELS = 200


def with_preference(row: StoryRow) -> StoryRow:
    grades = [1 if PREFERRED.search(text) else None for text in row.sentences]
    return StoryRow.model_validate({"sentences": row.sentences, "grades": grades})


def without_preferred(row: StoryRow) -> StoryRow:
    pairs = zip(row.sentences, row.grades or [], strict=True)
    return row.model_copy(update={"grades": [None if PREFERRED.search(t) else g for t, g in pairs]})


def share_preferred(scorer: Scorer, rows: Sequence[StoryRow]) -> float:
    stories = scorer.score([row.sentences for row in rows])
    return mean(
        result.grade > 0
        for row, results in zip(rows, stories, strict=True)
        for text, result in zip(row.sentences, results, strict=True)
        if PREFERRED.search(text)
    )


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--rehearsal", default=200, help="How many unlabelled stories the site has.")
def main(data: Path, rehearsal: int) -> None:
    rows = [row for rows in train_sets(data).values() for row in rows]
    random.Random(0).shuffle(rows)
    taught = (story for row in rows if any((story := with_preference(row)).grades or []))
    labelled: list[StoryRow] = []
    while sum(grade == 1 for row in labelled for grade in row.grades or []) < LABELS:
        labelled.append(next(taught))
    seen = KnownStories([*labelled, *rows[:rehearsal]])
    unseen = [row for row in taught if row not in seen]
    dev = dev_sets(data)[GRADED]

    with tempfile.TemporaryDirectory() as out:
        start = time.process_time()
        Scorer.retrain(None, labelled, rows[:rehearsal], Path(out), lambda _: None, device="cpu")
        click.echo(f"Retrained in {time.process_time() - start:.0f} s of processor time.")
        scorers = Scorer.load(device="cpu"), Scorer.load(Path(out), device="cpu")

    before, after = (share_preferred(scorer, unseen) for scorer in scorers)
    click.echo(f"{before:.3f} -> {after:.3f}  unseen sentences of that kind highlighted")
    for name, stories in (("dev", dev), ("dev, other kinds", list(map(without_preferred, dev)))):
        old, new = (scorer.evaluate(stories).scores for scorer in scorers)
        for score in old:
            click.echo(f"{old[score]:.3f} -> {new[score]:.3f}  {name}: {score}")


if __name__ == "__main__":
    main()
