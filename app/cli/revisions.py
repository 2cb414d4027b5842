"""`factdesk evaluate revisions`."""

import json
from pathlib import Path

import click

from app.cli.kinds import FOLDER, load_model, model_option


@click.command("revisions")
@click.argument("data", type=FOLDER)
@model_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def evaluate_revisions(data: Path, folder: Path | None, as_json: bool) -> None:
    """Score the revisions of the exports NAME.xml in DATA against the categories in NAME.jsonl."""
    from models.classifier.history_evaluation import evaluate_histories
    from models.classifier.model import Classifier

    classifier = load_model("classifier", folder)
    assert isinstance(classifier, Classifier)
    for name, result in evaluate_histories(data, classifier.classify).items():
        if as_json:
            click.echo(json.dumps({"file": name, "model": classifier.name, **dict(result)}))
            continue
        click.echo(f"{name}: {result.rows} revisions, {classifier.name}")
        for measure in ("accuracy", "macro_f1", "factual_f1"):
            click.echo(f"  {result.scores[measure]:.3f}  {measure}")
