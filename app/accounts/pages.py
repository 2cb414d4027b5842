"""Signing in and out, taking up an invitation, and one's own account."""

import re

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_limiter.util import get_remote_address

from app.accounts import access
from app.accounts.access import acting_user, requires
from app.context import services
from app.protection import limiter
from factdesk import accounts
from factdesk.errors import InvalidInputError
from factdesk.store.users import Role, User, tokens_of

# Browsers read `//host` and `/\host` as another site, and drop tabs and newlines first.
LOCAL_PATH = re.compile(r"/(?!/)[^\\\x00-\x20]*")

blueprint = Blueprint("account", __name__, url_prefix="/account")


def _failed(response: Response) -> bool:
    return response.status_code == 400


def _claimed_name() -> str:
    return accounts.fold_name(request.form.get("name", "")[: 2 * accounts.LONGEST_NAME])


@blueprint.get("/sign-in", endpoint="sign_in")
def sign_in_form() -> ResponseReturnValue:
    return render_template("accounts/sign_in.html")


# The tightest limit is for one name from one address, so that a stranger elsewhere cannot use it
# to lock a user out.
@blueprint.post("/sign-in")
@limiter.limit(
    "5 per 5 minutes",
    key_func=lambda: f"{get_remote_address()} {_claimed_name()}",
    deduct_when=_failed,
)
@limiter.limit("30 per 10 minutes", deduct_when=_failed)
@limiter.limit("100 per hour", key_func=lambda: f"name {_claimed_name()}", deduct_when=_failed)
def check_password() -> ResponseReturnValue:
    with services().database.read() as session:
        user = accounts.authenticate(session, request.form["name"], request.form["password"])
    if user is None:
        problem = _("That name and password do not match an active account.")
        return render_template("accounts/sign_in.html", problem=problem), 400
    return _enter(user)


@blueprint.post("/sign-out")
@requires(Role.ANNOTATOR)
def sign_out() -> ResponseReturnValue:
    access.sign_out()
    return redirect(url_for("home.show"), 303)


@blueprint.get("/join/<secret>")
def invitation(secret: str, problem: str | None = None) -> str:
    with services().database.read() as session:
        user = accounts.open_invitation(session, secret).user
    shortest = accounts.SHORTEST_PASSWORD
    return render_template("accounts/join.html", user=user, shortest=shortest, problem=problem)


@blueprint.post("/join/<secret>")
def join(secret: str) -> ResponseReturnValue:
    try:
        with services().database.write() as session:
            user = accounts.accept_invitation(
                session, secret, name=request.form.get("name", ""), password=_new_password()
            )
    except InvalidInputError as error:
        return invitation(secret, str(error)), 400
    return _enter(user)


@blueprint.get("")
@requires(Role.ANNOTATOR)
def show(*, problem: str | None = None, new_token: str | None = None) -> str:
    with services().database.read() as session:
        tokens = tokens_of(session, acting_user())
    return render_template(
        "accounts/account.html",
        tokens=tokens,
        shortest=accounts.SHORTEST_PASSWORD,
        problem=problem,
        new_token=new_token,
    )


@blueprint.post("/password")
@requires(Role.ANNOTATOR)
@limiter.limit("5 per 5 minutes", key_func=lambda: str(acting_user().id), deduct_when=_failed)
def change_password() -> ResponseReturnValue:
    try:
        with services().database.write() as session:
            user = accounts.authenticate(session, acting_user().name, request.form["current"])
            if user is None:
                raise InvalidInputError(_("That is not your current password."))
            accounts.set_password(session, user, _new_password(), by=user)
    except InvalidInputError as error:
        return show(problem=str(error)), 400
    access.sign_in(user)
    flash(_("Your password is changed, and your other browsers are signed out."))
    return redirect(url_for(".show"), 303)


@blueprint.post("/tokens")
@requires(Role.ANNOTATOR)
def create_token() -> ResponseReturnValue:
    user = acting_user()
    try:
        with services().database.write() as session:
            secret = accounts.create_token(session, user, request.form["name"], by=user)
    except InvalidInputError as error:
        return show(problem=str(error)), 400
    return show(new_token=secret)


@blueprint.post("/tokens/revoke")
@requires(Role.ANNOTATOR)
def revoke_token() -> ResponseReturnValue:
    user = acting_user()
    with services().database.write() as session:
        accounts.revoke_token(session, user, request.form["name"], by=user)
    flash(_("The token is revoked."))
    return redirect(url_for(".show"), 303)


def _new_password() -> str:
    if request.form["password"] != request.form["again"]:
        raise InvalidInputError(_("The two passwords differ."))
    return request.form["password"]


def _enter(user: User) -> ResponseReturnValue:
    access.sign_in(user)
    wanted = request.args.get("next", "")
    return redirect(wanted if LOCAL_PATH.fullmatch(wanted) else url_for("home.show"), 303)
