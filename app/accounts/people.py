"""The admin's page for managing people."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from pydantic import BaseModel
from sqlalchemy.orm import Session

from app.accounts.access import acting_user, requires
from app.context import services
from factdesk import accounts
from factdesk.errors import FactdeskError
from factdesk.store.users import Role, User, tokens_of

blueprint = requires(Role.ADMIN)(Blueprint("users", __name__, url_prefix="/admin/users"))


class RoleForm(BaseModel):
    role: Role


@blueprint.get("")
def show(*, problem: str | None = None, invited: tuple[str, str] | None = None) -> str:
    with services().database.read() as session:
        people = [(user, tokens_of(session, user)) for user in accounts.all_users(session)]
    return render_template("accounts/people.html", people=people, problem=problem, invited=invited)


@blueprint.errorhandler(FactdeskError)
def complain(error: FactdeskError) -> ResponseReturnValue:
    return show(problem=str(error)), 400


@blueprint.post("")
def add() -> ResponseReturnValue:
    with services().database.write() as session:
        user = accounts.add_user(session, request.form["name"], _role(), by=acting_user())
        invited = _invite(session, user)
    return show(invited=invited)


@blueprint.post("/link")
def invite() -> ResponseReturnValue:
    with services().database.write() as session:
        invited = _invite(session, _user(session))
    return show(invited=invited)


@blueprint.post("/role")
def set_role() -> ResponseReturnValue:
    with services().database.write() as session:
        user = _user(session)
        accounts.set_role(session, user, _role(), by=acting_user())
    return _done(user, _("%(name)s has another role now.", name=user.name))


@blueprint.post("/deactivate")
def deactivate() -> ResponseReturnValue:
    with services().database.write() as session:
        user = _user(session)
        accounts.deactivate(session, user, by=acting_user())
    return _done(user, _("%(name)s is signed out and deactivated.", name=user.name))


@blueprint.post("/reactivate")
def reactivate() -> ResponseReturnValue:
    with services().database.write() as session:
        user = _user(session)
        accounts.reactivate(session, user, by=acting_user())
    return _done(user, _("%(name)s is active again.", name=user.name))


@blueprint.post("/revoke")
def revoke_token() -> ResponseReturnValue:
    with services().database.write() as session:
        user = _user(session)
        accounts.revoke_token(session, user, request.form["token"], by=acting_user())
    return _done(user, _("The token is revoked."))


def _user(session: Session) -> User:
    return accounts.named_user(session, request.form["name"])


def _role() -> Role:
    return RoleForm.model_validate(request.form.to_dict()).role


def _invite(session: Session, user: User) -> tuple[str, str]:
    secret = accounts.invite(session, user, by=acting_user())
    return user.name, accounts.invitation_link(request.url_root, secret)


def _done(user: User, message: str) -> ResponseReturnValue:
    flash(message)
    stepped_down = user.id == acting_user().id and not (user.active and user.may(Role.ADMIN))
    return redirect(url_for("home.show" if stepped_down else ".show"), 303)
