"""`factdesk timeline` and `factdesk evaluate timeline`."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from app.cli.kinds import FOLDER, load_model, model_option
from app.cli.page_options import Form, PageRequest, page_command
from factdesk.errors import InvalidInputError


@page_command
def timeline(request: PageRequest, form: Form) -> Iterator[str]:
    """Show how the facts of a page changed, oldest first.

    PAGE is a title, any Wikipedia address, or a MediaWiki export (plain, gz, bz2 or xz).
    """
    from app.cli.page_source import open_history
    from app.cli.timeline_report import timeline_text
    from factdesk.timeline.building import all_events
    from factdesk.timeline.events import unfolded
    from factdesk.timeline.formats import timeline_csv, timeline_json

    opened = open_history(request)
    events = unfolded(all_events(opened.with_texts(), opened.origin.page.lang))
    write = {"text": timeline_text, "json": timeline_json, "csv": timeline_csv}[form]
    yield from write(opened.origin, opened.model, events)


@click.command("timeline")
@click.argument("data", type=FOLDER)
@model_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def evaluate_timeline(data: Path, folder: Path | None, as_json: bool) -> None:
    """Score the timelines of the exports NAME.xml in DATA against the events in NAME.jsonl."""
    from factdesk.timeline.building import all_events
    from factdesk.timeline.evaluation import ListedRevision, scores, tally
    from factdesk.timeline.events import unfolded
    from factdesk.wiki.excerpt import Excerpt
    from factdesk.wiki.export import read_export
    from models.classifier.model import Classifier
    from models.rows import read_rows

    paths = sorted(data.glob("*.xml"))
    if not paths:
        raise InvalidInputError(f"{data} holds no export whose name ends in .xml.")
    classifier = load_model("classifier", folder)
    assert isinstance(classifier, Classifier)
    tallies = {}
    for path in paths:
        listed = read_rows(path.with_suffix(".jsonl"), ListedRevision)
        export = read_export(path)
        events = all_events(Excerpt().with_texts(export, classifier.classify), export.page.lang)
        tallies[path.name] = tally(unfolded(events), listed)
    tallies["all"] = sum(tallies.values(), Counter[str]())
    for name, counts in tallies.items():
        if as_json:
            result = {"file": name, "model": classifier.name, "scores": scores(counts)}
            click.echo(json.dumps(result))
            continue
        click.echo(f"{name}: {counts['events listed']} events, {classifier.name}")
        for measure, score in scores(counts).items():
            click.echo(f"  {score:5.3g}  {measure}")
