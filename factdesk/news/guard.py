"""Connections that reach only public addresses, and that all end at one deadline."""

import ipaddress
import socket
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress

from requests import PreparedRequest
from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool
from urllib3.connection import HTTPConnection, HTTPSConnection

from factdesk.news.errors import UnreadableStoryError

_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
# One dead address, often IPv6, must leave time to try the host's others.
_CONNECT_SECONDS = 7


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if not (ip.ipv4_mapped or ip in _NAT64):
            return ip in _GLOBAL_UNICAST and ip.is_global
        ip = ipaddress.IPv4Address(ip.packed[-4:])
    return ip.is_global and not ip.is_multicast


class GuardedAdapter(HTTPAdapter):
    """Serves one fetch. It connects to the very address that it checked, so a name cannot rebind.

    A socket's own time-out restarts with every byte, so a timer cuts the sockets at the deadline.
    """

    def __init__(self, *, allow_hosts: frozenset[str], seconds: float) -> None:
        super().__init__()
        self._allow_hosts = allow_hosts
        self._deadline = time.monotonic() + seconds
        self._sockets: list[socket.socket] = []
        self._timer = threading.Timer(seconds, self._cut_sockets)
        self._timer.daemon = True
        self._timer.start()

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def get_connection_with_tls_context(
        self,
        request: PreparedRequest,
        verify: bool | str | None,
        proxies: Mapping[str, str] | None = None,
        cert: str | tuple[str, str] | None = None,
    ) -> HTTPConnectionPool:
        pool = super().get_connection_with_tls_context(request, verify, proxies, cert)
        assert isinstance(pool, HTTPConnectionPool)
        base = HTTPSConnection if pool.scheme == "https" else HTTPConnection
        # urllib3's own SOCKS support overrides the same method to supply the socket.
        opener = {"_new_conn": lambda connection: self._connect(connection.host, connection.port)}
        pool.ConnectionCls = type(base.__name__, (base,), opener)
        return pool

    def close(self) -> None:
        self._timer.cancel()
        self._timer.join()
        while self._sockets:
            self._sockets.pop().close()
        super().close()

    def _connect(self, host: str, port: int) -> socket.socket:
        *others, last = self._permitted_addresses(host, port)
        for address in others:
            with suppress(OSError):
                return self._open(address, port, min(_CONNECT_SECONDS, self.seconds_left))
        return self._open(last, port, self.seconds_left)

    def _permitted_addresses(self, host: str, port: int) -> list[str]:
        addresses = _resolve(host, port, self.seconds_left)
        name = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        if name not in self._allow_hosts and not all(map(is_public, addresses)):
            raise UnreadableStoryError(
                "private_address",
                f"{name} is a private address, and Factdesk fetches only from the public web.",
            )
        return addresses

    def _open(self, address: str, port: int, seconds: float) -> socket.socket:
        opened = socket.create_connection((address, port), seconds)
        # TLS takes the socket over, so the timer needs a handle of its own.
        self._sockets.append(opened.dup())
        if not self.seconds_left:
            self._cut_sockets()
        return opened

    def _cut_sockets(self) -> None:
        for handle in self._sockets:
            with suppress(OSError):
                handle.shutdown(socket.SHUT_RDWR)


def _resolve(host: str, port: int, seconds: float) -> list[str]:
    """The system's resolver has no time-out, so it runs in a thread that can be abandoned."""
    addresses: Future[list[str]] = Future()

    def look_up() -> None:
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        except OSError, UnicodeError:
            message = f"No site named {host} was found. Check the link and the connection."
            addresses.set_exception(UnreadableStoryError("unreachable", message))
        else:
            addresses.set_result([str(address[0]) for *_, address in found])

    threading.Thread(target=look_up, daemon=True).start()
    return addresses.result(seconds)
