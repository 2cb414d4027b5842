"""`factdesk worker`."""

import os
import signal
import socket
import threading

import click

from app.cli.site import open_database

QUEUES = ("fetch", "model", "train")


@click.command()
@click.option(
    "--queue",
    "queues",
    multiple=True,
    default=QUEUES,
    type=click.Choice(QUEUES),
    help="Work on this queue only. May be repeated.",
)
@click.option("--check", is_flag=True, help="Only tell whether a worker runs on this machine.")
@click.option("--until-stdin-closes", is_flag=True, hidden=True)
def worker(queues: tuple[str, ...], *, check: bool, until_stdin_closes: bool) -> None:
    """Run a worker that fetches pages and runs the models."""
    _check() if check else _run(queues, until_stdin_closes=until_stdin_closes)


def _check() -> None:
    from factdesk.store.worker_reports import running_workers

    with open_database() as database, database.read() as session:
        hosts = {state.name.rpartition(":")[0] for state in running_workers(session)}
    if socket.gethostname() not in hosts:
        raise click.ClickException("No worker on this machine has reported lately.")


def _run(queues: tuple[str, ...], *, until_stdin_closes: bool) -> None:
    from factdesk.logs import start_logging
    from factdesk.settings import load_settings
    from factdesk.store.jobs import Queue
    from workers.services import Services
    from workers.worker import run_worker

    settings = load_settings()
    start_logging(settings.log_format)
    if until_stdin_closes:
        threading.Thread(target=_stop_when_stdin_closes, daemon=True).start()
    run_worker(Services.open(settings), [Queue(queue) for queue in queues])


def _stop_when_stdin_closes() -> None:
    # Reading `sys.stdin` would hold a lock that the interpreter needs in order to exit.
    os.read(0, 1)
    signal.raise_signal(signal.SIGTERM)
