"""Keeps other sites from driving Factdesk, and one visitor from crowding out the rest."""

import ipaddress
import os
import secrets
from collections.abc import Callable
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request
from flask_babel import gettext as _
from flask_limiter import Limiter, RouteLimit
from flask_limiter.util import get_remote_address
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from app.context import services
from factdesk.settings import Settings

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    # A result's address is its key, so it must not reach the sites that a result links to.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
REDIS_TIMEOUTS = {"socket_connect_timeout": 0.1, "socket_timeout": 0.1}

csrf = CSRFProtect()
limiter = Limiter(get_remote_address)


def counts_as_analyses(count: Callable[[], int]) -> RouteLimit:
    """Charge a view to the visitor's allowance."""
    return limiter.shared_limit(
        lambda: f"{services().settings.analyses_per_minute}/minute", scope="analyses", cost=count
    )


counts_as_analysis = counts_as_analyses(lambda: 1)


def protect(app: Flask, settings: Settings) -> None:
    app.config.update(
        SECRET_KEY=_secret_key(settings),
        SESSION_COOKIE_NAME="factdesk",
        SESSION_COOKIE_SAMESITE="Lax",
        # The tool stays open all day, and its forms must still work in the evening.
        WTF_CSRF_TIME_LIMIT=None,
        RATELIMIT_STORAGE_URI=settings.broker_url or "memory://",
        # While Redis is down or hangs, each process counts for itself.
        RATELIMIT_STORAGE_OPTIONS=REDIS_TIMEOUTS,
        RATELIMIT_IN_MEMORY_FALLBACK_ENABLED=True,
        RATELIMIT_SWALLOW_ERRORS=True,
    )
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]
    app.before_request(_refuse_unknown_host)
    app.after_request(_add_headers)
    csrf.init_app(app)
    limiter.init_app(app)


def refuse_other_origins() -> None:
    """The API has no form token, but a browser names the page that sent a request."""
    if request.origin and urlsplit(request.origin).netloc != request.host:
        abort(403, _("Another site's page cannot use this API."))


def _secret_key(settings: Settings) -> str:
    if settings.secret_key:
        return settings.secret_key.get_secret_value()
    path = settings.make_home() / "secret-key"
    if not path.exists():
        draft = path.with_suffix(f".{os.getpid()}")
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_hex(32))
        try:
            # Unlike a rename, a link never replaces the key that another process just made.
            path.hardlink_to(draft)
        except FileExistsError:
            pass
        finally:
            draft.unlink()
    return path.read_text()


def _refuse_unknown_host() -> None:
    """Refuse a name that another site has pointed at this machine. A bare address cannot be one."""
    name = urlsplit(f"//{request.host}").hostname or ""
    if name == "localhost" or name in services().settings.server_names:
        return
    try:
        ipaddress.ip_address(name)
    except ValueError:
        abort(400, _("To serve the name %(name)s, add it to FACTDESK_SERVER_NAMES.", name=name))


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
