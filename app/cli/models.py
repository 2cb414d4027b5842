"""`factdesk models`."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from app.cli.kinds import KIND_FOR_ROWS

if TYPE_CHECKING:
    from models.versions import Kind
    from workers.model_requests import ModelRequests

kind_argument = click.argument(
    "kind", type=click.Choice(list(KIND_FOR_ROWS.values()), case_sensitive=False)
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group()
def models() -> None:
    """List, retrain, compare and switch the site's models.

    A running worker does the work. Without one, the command does it itself.
    """


@contextlib.contextmanager
def _site() -> Iterator[ModelRequests]:
    from factdesk.settings import load_settings
    from workers.model_requests import ModelRequests
    from workers.services import Services

    with contextlib.closing(Services.open(load_settings())) as services:
        yield ModelRequests(services, None)


@models.command("list")
@json_option
def list_versions(as_json: bool) -> None:
    """List every version. A star marks the active ones."""
    from app.admin.schemas import RegistryInfo

    with _site() as site, site.services.database.read() as session:
        registry = RegistryInfo.read(session)
    if as_json:
        click.echo(registry.model_dump_json())
        return
    for kind in registry.models:
        for version in kind.versions:
            mark = "*" if version.name == kind.active else " "
            added = f"{version.added_at:%Y-%m-%d %H:%M}"
            click.echo(f"{mark} {version.name:<22} {version.origin:<10} {added}")


@models.command()
@click.argument("name")
def show(name: str) -> None:
    """Print a version's data, settings, scores and checksums."""
    from app.admin.schemas import VersionInfo
    from models.registry import find

    with _site() as site, site.services.database.read() as session:
        click.echo(VersionInfo.of(find(session, name)).model_dump_json(indent=2))


@models.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
def upload(path: Path) -> None:
    """Add a version from its folder or zip file, and print its name."""
    from app.cli.model_tasks import follow
    from factdesk import limits
    from models.archive import pack

    if path.is_dir():
        archive = pack(path)
    else:
        with path.open("rb") as file:
            archive = file.read(limits.MODEL_ARCHIVE_BYTES + 1)
    with _site() as site:
        click.echo(follow(site, site.upload(archive)).version)


@models.command()
@click.argument("name")
@click.argument("out", type=click.File("wb", lazy=True))
def download(name: str, out: BinaryIO) -> None:
    """Write a version to the zip file OUT."""
    from models.registry import archive_of

    with _site() as site, site.services.database.read() as session:
        archive = archive_of(session, name)
    out.write(archive)


@models.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a version that is neither shipped nor active."""
    with _site() as site:
        site.remove(name)


@models.command()
@kind_argument
def retrain(kind: Kind) -> None:
    """Make a version from the active one and the labels, and print its name."""
    from app.cli.model_tasks import follow, print_comparison

    with _site() as site:
        task = follow(site, site.retrain(kind))
    print_comparison(task, err=True)
    click.echo(task.version)


@models.command()
@click.argument("name")
@click.option("--with", "baseline", metavar="NAME", help="Another version than the active one.")
@click.option("--result", metavar="ID", help="The id or address of a result to run both on.")
@json_option
def compare(name: str, baseline: str | None, result: str | None, as_json: bool) -> None:
    """Compare a version with the active one, on labels that neither learnt from."""
    from app.cli.model_tasks import follow, print_comparison

    with _site() as site:
        task = follow(site, site.compare(name, baseline=baseline, result=result))
    click.echo(json.dumps(task.comparison)) if as_json else print_comparison(task)


@models.command()
@click.argument("name")
def activate(name: str) -> None:
    """Switch every worker and command to a version."""
    from app.cli.model_tasks import follow

    with _site() as site:
        click.echo(f"{follow(site, site.activate(name)).version} is active.")


@models.command()
@kind_argument
def reload(kind: Kind) -> None:
    """Have every worker load the active version anew."""
    from app.cli.model_tasks import follow

    with _site() as site:
        click.echo(f"{follow(site, site.reload(kind)).version} is reloaded.")


@models.command()
@kind_argument
def roll_back(kind: Kind) -> None:
    """Go back to the version that was active before."""
    from app.cli.model_tasks import follow

    with _site() as site:
        click.echo(f"{follow(site, site.roll_back(kind)).version} is active.")


@models.command()
@json_option
def status(as_json: bool) -> None:
    """Show the queues, the workers with their models, and the latest failed jobs."""
    from app.admin.schemas import SiteStatus

    with _site() as site, site.services.database.read() as session:
        found = SiteStatus.read(session)
    if as_json:
        click.echo(found.model_dump_json())
        return
    click.echo("Queues: " + ", ".join(f"{name} {size}" for name, size in found.queues.items()))
    for worker in found.workers:
        click.echo(f"Worker {worker.name} ({', '.join(worker.queues)}), {worker.megabytes} MB")
        for model in worker.models.values():
            click.echo(f"  {model.name} on {model.device}. {model.problem or ''}".rstrip())
    for failure in found.failures:
        click.echo(f"Failed {failure.kind} {failure.reference}: {failure.error or failure.code}")


@models.command()
@click.argument("reference")
def retry(reference: str) -> None:
    """Queue a failed job again, by the reference that `status` gives."""
    from workers import failures

    with _site() as site:
        failures.retry(site.services, reference, by=None)
