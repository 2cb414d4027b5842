"""The ways to start a history from the browser."""

from pathlib import Path

from flask import Blueprint, redirect, request, session
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from app.context import services, visitor
from app.jobs import job_url
from app.protection import counts_as_analysis, limiter
from factdesk import limits
from factdesk.errors import FactdeskError
from factdesk.news.links import parse_link
from factdesk.store.wiki_access import open_wiki
from factdesk.wiki.pace import Urgency
from factdesk.wiki.scope import Scope
from factdesk.wiki.site import DEFAULT_LANG, checked_lang
from workers.histories import submit_export, submit_history

EXAMPLE = Path(__file__).with_name("example.xml")
SUGGESTIONS = 8
SUGGESTION_RATE = "120/minute"
# Room for the form around a file of the largest size.
FORM_BYTES = 100_000

blueprint = Blueprint("new_history", __name__, url_prefix="/histories")


@blueprint.app_template_global()
def preferred_wiki() -> str:
    lang: str = session.get("wiki", DEFAULT_LANG)
    return lang


def start_history(name: str) -> ResponseReturnValue:
    lang = session["wiki"] = checked_lang(request.form.get("lang") or preferred_wiki())
    job = submit_history(services(), name, lang=lang, scope=_scope(), visitor=visitor())
    return redirect(job_url(job), 303)


@blueprint.post("")
@counts_as_analysis
def create() -> ResponseReturnValue:
    """Start on an uploaded export, or else on a wiki's page."""
    name, upload = request.form.get("page", "").strip(), request.files.get("file")
    if not upload:
        return start_history(name)
    job = submit_export(
        services(),
        upload.read(),
        name=upload.filename or _("An export"),
        title=name or None,
        scope=_scope(),
        share="share" in request.form,
        visitor=visitor(),
    )
    return redirect(job_url(job), 303)


@blueprint.url_value_preprocessor
def _allow_large_uploads(_endpoint: str | None, _values: object) -> None:
    request.max_content_length = limits.EXPORT_UPLOAD_BYTES + FORM_BYTES


@blueprint.post("/example")
@counts_as_analysis
def example() -> ResponseReturnValue:
    job = submit_export(
        services(),
        EXAMPLE.read_bytes(),
        name=_("An invented example"),
        title=None,
        scope=Scope(),
        share=True,
        visitor=visitor(),
        invented=True,
    )
    return redirect(job_url(job), 303)


@blueprint.get("/suggestions")
@limiter.limit(SUGGESTION_RATE)
def suggestions() -> ResponseReturnValue:
    """Titles that start with what has been typed, or none if the wiki cannot be asked just now."""
    typed = request.args.get("typed", "")
    # What story someone is reading is none of the wiki's business.
    if parse_link(typed) or typed.lstrip().lower().startswith(("http:", "https:", "www.")):
        return []
    wiki = open_wiki(services().settings, services().database, Urgency.OPTIONAL)
    try:
        return wiki.suggest(request.args.get("lang") or preferred_wiki(), typed, limit=SUGGESTIONS)
    except FactdeskError:
        return []


def _scope() -> Scope:
    return Scope.model_validate({name: value for name, value in request.form.items() if value})
