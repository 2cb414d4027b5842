"""Builds the Flask application."""

import datetime as dt
from importlib.metadata import version

from apiflask import APIFlask
from flask import Response, request
from flask_babel import Babel, get_locale

import app.accounts.pages
import app.accounts.people
import app.admin.model_pages
import app.admin.models_api
import app.admin.site_api
import app.admin.site_pages
import app.health
import app.histories.api
import app.histories.contact
import app.histories.pages
import app.histories.starting
import app.home
import app.jobs
import app.labels.api
import app.labels.pages
import app.review.api
import app.review.corrections
import app.review.pages
import app.roundups.api
import app.roundups.pages
import app.stories.api
import app.stories.bookmarklet
import app.stories.pages
import app.timeline.api
import app.timeline.files
import app.timeline.pages
from app.accounts.access import guard
from app.api import PREFIX
from app.errors import register_error_handlers
from app.protection import protect
from factdesk import limits
from factdesk.paths import STATIC, TEMPLATES, TRANSLATIONS
from factdesk.settings import load_settings
from workers.services import Services

BLUEPRINTS = [
    app.accounts.pages.blueprint,
    app.accounts.people.blueprint,
    app.admin.model_pages.blueprint,
    app.admin.models_api.blueprint,
    app.admin.site_api.blueprint,
    app.admin.site_pages.blueprint,
    app.health.blueprint,
    app.histories.api.blueprint,
    app.histories.contact.blueprint,
    app.histories.pages.blueprint,
    app.histories.starting.blueprint,
    app.home.blueprint,
    app.jobs.blueprint,
    app.labels.api.blueprint,
    app.labels.pages.blueprint,
    app.review.api.blueprint,
    app.review.corrections.blueprint,
    app.review.pages.blueprint,
    app.roundups.api.blueprint,
    app.roundups.pages.blueprint,
    app.stories.api.blueprint,
    app.stories.bookmarklet.blueprint,
    app.stories.pages.blueprint,
    app.timeline.api.blueprint,
    app.timeline.files.blueprint,
    app.timeline.pages.blueprint,
]
LOCALES = ["en", "nl"]


def create_app(services: Services | None = None) -> APIFlask:
    services = services or Services.open(load_settings())
    site = APIFlask(
        __name__,
        title="Factdesk",
        version=version("factdesk"),
        spec_path=f"{PREFIX}/openapi.json",
        docs_path=None,
        json_errors=False,
        static_folder=str(STATIC),
        template_folder=str(TEMPLATES),
    )
    site.extensions["factdesk"] = services
    site.config.update(
        OPENAPI_VERSION="3.1.0",
        MAX_CONTENT_LENGTH=limits.REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=limits.REQUEST_BYTES,
        PERMANENT_SESSION_LIFETIME=dt.timedelta(days=365),
        SESSION_REFRESH_EACH_REQUEST=False,
    )
    site.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    Babel(
        site,
        default_translation_directories=str(TRANSLATIONS),
        locale_selector=lambda: request.accept_languages.best_match(LOCALES),
    )
    site.after_request(_vary_by_language)
    site.jinja_env.globals["get_locale"] = get_locale
    site.jinja_env.policies["ext.i18n.trimmed"] = True
    guard(site)
    protect(site, services.settings)
    register_error_handlers(site)
    for blueprint in BLUEPRINTS:
        site.register_blueprint(blueprint)
    return site


def _vary_by_language(response: Response) -> Response:
    if request.endpoint != "static":
        response.vary.add("Accept-Language")
    return response
