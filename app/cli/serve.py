"""`factdesk serve`."""

import signal
import socket

import click

WEB_THREADS = 8
CONNECTIONS = 500


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Run the web application and a worker, until Ctrl-C."""
    from waitress.server import create_server

    from app.child_worker import ChildWorker
    from app.factory import create_app
    from factdesk.accounts import invitation_link, invite_first_admin
    from factdesk.logs import start_logging
    from factdesk.settings import load_settings
    from workers.services import Services

    settings = load_settings()
    start_logging(settings.log_format)
    settings = settings.model_copy(update={"server_names": settings.server_names | {host.lower()}})
    # A shell starts a background command with SIGINT ignored, so that handler is set too.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    services = Services.open(settings)
    try:
        listener = socket.create_server((host, port), family=_family(host))
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}") from error
    with listener, ChildWorker():
        server = create_server(
            create_app(services),
            sockets=[listener],
            threads=WEB_THREADS,
            connection_limit=CONNECTIONS,
            # The application decides which proxies to believe.
            clear_untrusted_proxy_headers=False,
        )
        name = f"[{host}]" if ":" in host else host
        address = f"http://{name}:{listener.getsockname()[1]}"
        click.echo(f"Factdesk is at {address} (Ctrl-C stops it)", err=True)
        with services.database.write() as session:
            secret = invite_first_admin(session)
        if secret:
            click.echo(f"To become its admin, open {invitation_link(address, secret)}", err=True)
        server.run()


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET
