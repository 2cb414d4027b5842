"""How well the revisions of whole histories are classified."""

from itertools import chain
from pathlib import Path

from factdesk.errors import InvalidInputError
from factdesk.timeline.evaluation import ListedRevision
from factdesk.wiki.edits import Classify
from factdesk.wiki.excerpt import Excerpt
from factdesk.wiki.export import read_export
from models.classifier.evaluation import Answer, category_scores, evaluation
from models.evaluation import Evaluation
from models.rows import read_rows


def evaluate_histories(folder: Path, classify: Classify) -> dict[str, Evaluation]:
    """Score each export NAME.xml against its revisions' categories in NAME.jsonl, and then all."""
    answers: dict[str, list[Answer]] = {}
    for path in sorted(folder.glob("*.xml")):
        revisions = Excerpt().revisions(read_export(path), classify)
        given = {revision.id: revision.category for revision in revisions}
        listed = read_rows(path.with_suffix(".jsonl"), ListedRevision)
        if rows := [(row.category, given.get(row.revision)) for row in listed]:
            answers[path.name] = rows
    if not answers:
        raise InvalidInputError(f"{folder} holds no export NAME.xml with labels in NAME.jsonl.")
    answers["all"] = list(chain.from_iterable(answers.values()))
    return {name: evaluation(some, category_scores(some)) for name, some in answers.items()}
