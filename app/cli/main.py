"""The `factdesk` command."""

from typing import override

import click

from app.cli.database import backup, migrate, restore
from app.cli.evaluate import evaluate
from app.cli.facts import facts
from app.cli.history import history
from app.cli.labels import labels
from app.cli.models import models
from app.cli.predict import predict
from app.cli.serve import serve
from app.cli.timeline import timeline
from app.cli.train import train
from app.cli.users import users
from app.cli.worker import worker
from factdesk.errors import FactdeskError


class Commands(click.Group):
    """Reports an expected failure as one sentence and exit status 1."""

    @override
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except FactdeskError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=Commands,
    commands=[
        facts,
        history,
        timeline,
        serve,
        worker,
        migrate,
        backup,
        restore,
        users,
        labels,
        models,
        evaluate,
        predict,
        train,
    ],
)
@click.version_option(package_name="factdesk")
def main() -> None:
    """Find the facts in a news story, and follow how a Wikipedia page's facts changed."""
