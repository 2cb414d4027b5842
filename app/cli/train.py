"""`factdesk train`."""

import contextlib
import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.cli.kinds import FOLDER, KIND_FOR_ROWS, NEW_FOLDER

if TYPE_CHECKING:
    from models.progress import OnProgress, Progress
    from models.versions import Kind

REPORTS_IN_A_LOG = 10

out_option = click.option("--out", type=NEW_FOLDER, required=True, help="The folder to write.")


def _command(kind: Kind) -> click.Command:
    @click.command(kind, help=f"Train a {kind} on the sets in DATA. Run it again to resume.")
    @click.argument("data", type=FOLDER)
    @out_option
    @click.option("--base", type=FOLDER, help="What `train base` wrote, in place of the hub.")
    @click.option("--set", "changes", multiple=True, metavar="NAME=VALUE", help="Change a setting.")
    def command(data: Path, out: Path, base: Path | None, changes: tuple[str, ...]) -> None:
        from pydantic import ValidationError

        from factdesk.settings import load_settings
        from models.model import model_class
        from models.rows import first_problem
        from models.runtime import choose_device

        training = model_class(kind).training()
        values = training.Settings().model_dump()
        for change in changes:
            _apply(change, values)
        try:
            settings = training.Settings.model_validate(values)
        except ValidationError as error:
            raise click.BadParameter(first_problem(error), param_hint="--set") from error
        device = choose_device(load_settings().device)
        with _shown_progress() as progress:
            training.train(data, out, settings, base=base, device=device, progress=progress)
        shutil.rmtree(out / "checkpoints", ignore_errors=True)
        click.echo((out / "manifest.json").read_text(encoding="utf-8"), nl=False)

    return command


def _apply(change: str, values: dict[str, Any]) -> None:
    """A change is a dotted name and a value, in JSON or as a bare word."""
    path, _, text = change.partition("=")
    name, _, rest = path.partition(".")
    if name not in values or (rest and not isinstance(values[name], dict)):
        raise click.BadParameter(f"{path} is none of {', '.join(values)}", param_hint="--set")
    if rest:
        _apply(f"{rest}={text}", values[name])
        return
    try:
        values[name] = json.loads(text)
    except json.JSONDecodeError:
        values[name] = text


@contextlib.contextmanager
def _shown_progress() -> Iterator[OnProgress]:
    """A bar for each stage on a terminal, and a few lines for each in a log."""
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    bars = rich.progress.Progress(console=console, disable=not console.is_terminal)
    tasks: dict[str, rich.progress.TaskID] = {}

    def show(progress: Progress) -> None:
        loss = f" loss {progress.loss:.3f}" if progress.loss else ""
        text = f"{progress.stage} {progress.step}/{progress.total}{loss}"
        if progress.stage not in tasks:
            tasks[progress.stage] = bars.add_task(text, total=progress.total)
        bars.update(tasks[progress.stage], completed=progress.step, description=text)
        if bars.disable and progress.step % max(1, progress.total // REPORTS_IN_A_LOG) == 0:
            click.echo(text, err=True)

    with bars:
        yield show


@click.command()
@click.argument("data", type=FOLDER)
@out_option
def embeddings(data: Path, out: Path) -> None:
    """Make the shared tokenizer and table. Every model must then be trained anew."""
    from models.vocabulary import write_embeddings

    write_embeddings(data, out)


@click.command()
@out_option
def base(out: Path) -> None:
    """Copy the pretrained encoder, to train on a machine with no network."""
    from models.pretrained import write_encoder

    write_encoder(out)


@click.command()
@click.argument("data", type=FOLDER)
@out_option
def corpus(data: Path, out: Path) -> None:
    """Gather the stories and the unlabelled text in DATA, for training a scorer."""
    from models.scorer.corpus import write_corpus

    write_corpus(data, out)


@click.group(commands=[*map(_command, KIND_FOR_ROWS.values()), embeddings, base, corpus])
def train() -> None:
    """Train a model. Needs the `train` extra."""
