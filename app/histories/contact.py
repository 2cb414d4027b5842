"""The operator's contact, which Wikimedia wants in every request."""

from urllib.parse import urlsplit

from flask import Blueprint, abort, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from app.accounts.access import signed_in_user
from app.context import find_job, services
from app.jobs import job_url
from factdesk.store import log
from factdesk.store.users import Role
from factdesk.store.wiki_access import operator_contact, save_contact

LOOPBACK = {"localhost", "127.0.0.1", "::1"}
PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP")

blueprint = Blueprint("contact", __name__, url_prefix="/contact")


@blueprint.app_template_global()
def current_contact() -> str | None:
    with services().database.read() as session:
        return operator_contact(session, services().settings)


@blueprint.app_template_global()
def may_set_contact() -> bool:
    """The contact speaks for the whole site, so a mere visitor cannot give it.

    Whoever sits at the server's own machine may give the first, without making an account.
    """
    if services().settings.contact:
        return False
    user = signed_in_user()
    return bool(user and user.may(Role.ADMIN)) or (_at_the_server() and not current_contact())


@blueprint.get("")
def show() -> ResponseReturnValue:
    return render_template("histories/contact.html", fixed=bool(services().settings.contact))


@blueprint.post("")
def save() -> ResponseReturnValue:
    if not may_set_contact():
        abort(403, _("Only an admin may set the contact, unless FACTDESK_CONTACT does."))
    save_contact(services().database, request.form.get("contact", ""))
    with services().database.write() as session:
        log.record(session, signed_in_user(), "set", "the contact for Wikimedia")
        job = find_job(session, request.form["job"]) if "job" in request.form else None
    flash(_("The contact is saved, and goes with every request to the wiki."))
    return redirect(job_url(job) if job else request.path, 303)


def _at_the_server() -> bool:
    proxied = services().settings.proxies or any(name in request.headers for name in PROXY_HEADERS)
    return not proxied and {request.remote_addr, urlsplit(request.host_url).hostname} <= LOOPBACK
