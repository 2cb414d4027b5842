"""Following a model's task from the command line, with or without a running worker."""

import time

import click
import rich.console
import rich.progress
from sqlalchemy.orm import undefer

from factdesk.store.jobs import Job
from factdesk.store.model_tasks import ModelTask
from models.comparison import Comparison
from workers.model_requests import ModelRequests
from workers.stand_in import standing_in

POLL_SECONDS = 0.1


def follow(site: ModelRequests, job: Job) -> ModelTask:
    """Wait for the task, and fail as it fails. Ctrl-C cancels it."""
    try:
        job = _wait(site, job)
    except KeyboardInterrupt:
        site.cancel(job.id)
        raise
    if job.error:
        raise click.ClickException(job.error)
    with site.services.database.read() as session:
        return session.get_one(ModelTask, job.id, options=[undefer(ModelTask.comparison)])


def print_comparison(task: ModelTask, *, err: bool = False) -> None:
    comparison = Comparison.model_validate(task.comparison)
    lines = [
        f"{task.baseline} -> {task.version}, on {comparison.labels} labels new to both",
        *(f"  {old:.3f} -> {new:.3f}  {name}" for name, (old, new) in comparison.scores().items()),
    ]
    if comparison.lines:
        different = sum(line.differs for line in comparison.lines)
        lines.append(f"{different} of {len(comparison.lines)} answers differ on a stored result")
    click.echo("\n".join(lines), err=err)


def _wait(site: ModelRequests, job: Job) -> Job:
    console = rich.console.Console(stderr=True)
    bars = rich.progress.Progress(console=console, transient=True, disable=not console.is_terminal)
    bar = bars.add_task(job.title, total=None)
    with bars, standing_in(site.services, job.id):
        while not job.ended:
            time.sleep(POLL_SECONDS)
            with site.services.database.read() as session:
                job = session.get_one(Job, job.id)
            bars.update(bar, completed=job.progress, total=job.total)
    return job
