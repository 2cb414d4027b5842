"""Who is asking, and whether the route lets them in."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from apiflask import APIFlask
from flask import (
    Blueprint,
    Flask,
    Request,
    Response,
    abort,
    current_app,
    redirect,
    request,
    url_for,
)
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_login import LoginManager, UserMixin, current_user, login_user, logout_user
from sqlalchemy.exc import OperationalError

from app.api import PREFIX
from app.context import services
from app.errors import wants_json
from factdesk.store.users import Purpose, Role, User, find_holder, issue, revoke_secret

ROLE_ATTRIBUTE = "required_role"

logins = LoginManager()


@dataclass
class SignIn(UserMixin):  # type: ignore[misc]
    """The cookie holds a secret, not the user's id, so that the server can end a sign-in."""

    id: str
    user: User


class CookiesSecureOverHttps(SecureCookieSessionInterface):
    @override
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def requires[T: Blueprint | Callable[..., object]](role: Role) -> Callable[[T], T]:
    """Restrict a view, or a whole blueprint, to a role. A view's own rule comes first."""

    def mark(target: T) -> T:
        setattr(target, ROLE_ATTRIBUTE, role)
        return target

    return mark


def signed_in_user() -> User | None:
    return current_user.user if current_user.is_authenticated else None


def acting_user() -> User:
    """The user, in a view that requires a role."""
    user = signed_in_user()
    assert user
    return user


def sign_in(user: User) -> None:
    with services().database.write() as session:
        secret = issue(session, Purpose.SIGN_IN, user)
    login_user(SignIn(secret, user))


def sign_out() -> None:
    with services().database.write() as session:
        revoke_secret(session, current_user.id)
    logout_user()


def guard(app: APIFlask) -> None:
    """Call this before anything that reads a form, so that a stranger's upload is never read."""
    logins.init_app(app, add_context_processor=False)
    app.config["SESSION_PROTECTION"] = None
    app.session_interface = CookiesSecureOverHttps()
    app.security_schemes = {"token": {"type": "http", "scheme": "bearer"}}
    app.spec_processor(_offer_token)
    app.add_template_global(_user_for_templates, "signed_in_user")
    app.before_request(_check_role)
    app.after_request(_keep_out_of_caches)


def _offer_token(spec: dict[str, object] | str) -> dict[str, object]:
    """Says in the OpenAPI document that a request may carry a token."""
    assert isinstance(spec, dict)
    return spec | {"security": [{}, {"token": []}]}


def _user_for_templates() -> User | None:
    """The page that says that the database is down must not fail for the same reason."""
    try:
        return signed_in_user()
    except OperationalError:
        return None


def _load_cookie(secret: str) -> SignIn | None:
    # The API has no form token. It takes a cookie only from Factdesk's own pages, and never in
    # place of a token that the request names.
    from_elsewhere = request.headers.get("Sec-Fetch-Site") in {"cross-site", "same-site"}
    if _is_api() and (from_elsewhere or _bearer_token()):
        return None
    return _load(Purpose.SIGN_IN, secret)


def _load_token(_request: Request) -> SignIn | None:
    token = _bearer_token()
    return _load(Purpose.TOKEN, token) if token and _is_api() else None


logins.user_loader(_load_cookie)
logins.request_loader(_load_token)


def _load(purpose: Purpose, secret: str) -> SignIn | None:
    with services().database.read() as session:
        user = find_holder(session, purpose, secret)
    return SignIn(secret, user) if user else None


def _bearer_token() -> str | None:
    given = request.authorization
    return given.token if given and given.type == "bearer" else None


def _is_api() -> bool:
    return request.path.startswith(PREFIX)


def _required_role() -> Role | None:
    view = current_app.view_functions.get(request.endpoint or "")
    targets = [view, *(current_app.blueprints[name] for name in request.blueprints)]
    return next(filter(None, (getattr(target, ROLE_ATTRIBUTE, None) for target in targets)), None)


def _check_role() -> ResponseReturnValue | None:
    role = _required_role()
    if role is None:
        return None
    user = signed_in_user()
    if user is None:
        if wants_json():
            abort(401, _("Sign in, or send an API token that has not been revoked."))
        page = request.full_path.removesuffix("?") if request.method == "GET" else None
        return redirect(url_for("account.sign_in", next=page), 303)
    if not user.may(role):
        abort(403, _("Only an admin may do that."))
    return None


def _keep_out_of_caches(response: Response) -> Response:
    if _required_role():
        response.cache_control.no_store = True
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
