"""`factdesk serve` and its child, as real processes."""

import signal
import socket
import subprocess

import psutil
import pytest
import requests

from tests.fixtures.browser import FACTDESK, serving
from tests.fixtures.servers import wait_for


def analysed(site):
    stories = f"{site.url}/api/v1/stories"
    job = requests.post(stories, json={"text": "The bridge opened on Sunday."}).json()
    return wait_for(lambda: requests.get(f"{stories}/{job['id']}").json()["sentences"])


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_worker_is_replaced_when_it_dies_and_ends_with_the_server(tmp_path, stop):
    with serving(tmp_path) as site:
        server = psutil.Process(site.process.pid)
        [first] = server.children()
        first.kill()
        assert analysed(site)
        [second] = server.children()
        site.process.send_signal(stop)
        assert site.process.wait() == (0 if stop == signal.SIGINT else -stop)
        wait_for(lambda: is_gone(second))


def test_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = subprocess.run(
            [*FACTDESK, "serve", "--port", port], capture_output=True, text=True
        )
    assert result.returncode == 1
    assert f"Cannot listen on 127.0.0.1:{port}" in result.stderr
