"""`factdesk evaluate comparisons` and `factdesk evaluate additions`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli.kinds import FOLDER, ROWS_FILE, load_model, model_option

if TYPE_CHECKING:
    from models.evaluation import Evaluation
    from models.judge.model import Judge
    from models.scorer.model import Scorer

EXPORT = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("comparisons")
@click.argument("file", type=ROWS_FILE)
@click.argument("exports", type=FOLDER)
@model_option
def evaluate_comparisons(file: Path, exports: Path, folder: Path | None) -> None:
    """Score the comparison on the stories in FILE, whose pages are in the folder EXPORTS."""
    from models.judge.cases import Case, answer_cases, score_answers
    from models.rows import read_rows

    answers = answer_cases(read_rows(file, Case), exports, *_models(folder))
    _show(file, score_answers(answers))


@click.command("additions")
@click.argument("exports", nargs=-1, required=True, type=EXPORT)
@click.option("--count", type=click.IntRange(min=1), default=25, help="Sentences for each export.")
@model_option
def evaluate_additions(exports: tuple[Path, ...], count: int, folder: Path | None) -> None:
    """Compare sentences that a history added with the revisions before and after."""
    from factdesk.wiki.export import read_export
    from models.judge.cases import check_additions

    models = _models(folder)
    for path in exports:
        _show(path, check_additions(read_export(path), *models, count=count))


def _models(judge_folder: Path | None) -> tuple[Scorer, Judge]:
    from models.judge.model import Judge
    from models.scorer.model import Scorer

    scorer, judge = load_model("scorer", None), load_model("judge", judge_folder)
    assert isinstance(scorer, Scorer)
    assert isinstance(judge, Judge)
    return scorer, judge


def _show(path: Path, result: Evaluation) -> None:
    click.echo(f"{path.name}: {result.rows} sentences")
    for name, score in result.scores.items():
        click.echo(f"  {score:.3f}  {name}")
