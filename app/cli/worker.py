"""`factdesk worker`."""

import os
import signal
import threading

import click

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
@click.option("--until-stdin-closes", is_flag=True, hidden=True)
def worker(queues: tuple[str, ...], until_stdin_closes: bool) -> None:
    """Run a worker that fetches pages and runs the models."""
    from factdesk.logs import start_logging
    from factdesk.settings import load_settings
    from factdesk.store.jobs import Queue
    from workers.services import Services
    from workers.worker import run_worker

    start_logging()
    if until_stdin_closes:
        threading.Thread(target=_stop_when_stdin_closes, daemon=True).start()
    run_worker(Services.open(load_settings()), [Queue(queue) for queue in queues])


def _stop_when_stdin_closes() -> None:
    # Reading `sys.stdin` would hold a lock that the interpreter needs in order to exit.
    os.read(0, 1)
    signal.raise_signal(signal.SIGTERM)
