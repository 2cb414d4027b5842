"""Turns every failure into a sentence: a page for a browser, JSON for the API."""

import logging
import math
import time

from apiflask import APIFlask, HTTPError
from flask import render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_limiter import RateLimitExceeded
from flask_wtf.csrf import CSRFError
from pydantic import BaseModel, ValidationError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from app.protection import limiter
from factdesk.errors import FactdeskError, TooLargeError, TryLaterError
from factdesk.store.database import DatabaseTroubleError

log = logging.getLogger(__name__)


class Problem(BaseModel):
    """`error` is a sentence for people, and `code` a name for programs."""

    error: str
    code: str


def register_error_handlers(app: APIFlask) -> None:
    schema = Problem.model_json_schema()
    app.config.update(
        HTTP_ERROR_SCHEMA=schema, VALIDATION_ERROR_SCHEMA=schema, VALIDATION_ERROR_STATUS_CODE=400
    )
    app.register_error_handler(FactdeskError, _expected)
    app.register_error_handler(HTTPException, _http)
    app.register_error_handler(HTTPError, _invalid_request)
    app.register_error_handler(ValidationError, _invalid_form)
    app.register_error_handler(CSRFError, _stale_form)
    app.register_error_handler(RequestEntityTooLarge, _too_large)
    app.register_error_handler(RateLimitExceeded, _too_often)
    app.register_error_handler(OperationalError, _database_down)


def wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"


def _reply(status: int, code: str, message: str, *, wait: float = 0) -> ResponseReturnValue:
    headers = {"Retry-After": str(math.ceil(wait))} if wait else {}
    if wants_json():
        return Problem(error=message, code=code).model_dump(), status, headers
    return render_template("error.html", status=status, message=message), status, headers


def _expected(error: FactdeskError) -> ResponseReturnValue:
    if isinstance(error, TryLaterError):
        return _reply(429, error.code, str(error), wait=error.seconds)
    return _reply(413 if isinstance(error, TooLargeError) else 400, error.code, str(error))


def _http(error: HTTPException) -> ResponseReturnValue:
    code = error.name.lower().replace(" ", "_")
    return _reply(error.code or 500, code, error.description or error.name)


def _invalid_request(error: HTTPError) -> ResponseReturnValue:
    problems = [
        f"{field}: {' '.join(messages)}."
        for fields in dict(error.detail).values()
        for field, messages in fields.items()
    ]
    return _reply(error.status_code, "invalid_input", " ".join(problems) or str(error.message))


def _invalid_form(error: ValidationError) -> ResponseReturnValue:
    problems = [f"{'.'.join(map(str, item['loc']))}: {item['msg']}." for item in error.errors()]
    return _reply(400, "invalid_input", " ".join(problems))


def _stale_form(_error: CSRFError) -> ResponseReturnValue:
    message = _("This form is out of date, or cookies are off. Go back, reload it and try again.")
    return _reply(400, "stale_form", message)


def _too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    megabytes = (request.max_content_length or 0) // 1_000_000
    return _expected(TooLargeError(_("That is over the limit of %(size)d MB.", size=megabytes)))


def _too_often(_error: RateLimitExceeded) -> ResponseReturnValue:
    wait = limiter.current_limit.reset_at - time.time() if limiter.current_limit else 0
    message = _("That is too many requests in a short time. Try again soon.")
    return _expected(TryLaterError(message, seconds=max(wait, 1)))


def _database_down(error: OperationalError) -> ResponseReturnValue:
    log.warning("The database refused a request: %s", error.orig)
    trouble = DatabaseTroubleError(error)
    return _reply(503, trouble.code, str(trouble), wait=trouble.seconds)
