"""What a supervisor, a load balancer or Prometheus asks."""

import secrets

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from app.context import services
from app.metrics import SiteMetrics
from factdesk.store.jobs import Queue
from factdesk.store.worker_reports import is_served

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def alive() -> ResponseReturnValue:
    return {"status": "ok"}


@blueprint.get("/readyz")
def ready() -> ResponseReturnValue:
    """Answers 503 without the database. Without workers, results can be read and jobs wait."""
    with services().database.read() as session:
        unserved = [queue for queue in Queue if not is_served(session, queue)]
    return {"status": "ok", "queues_without_a_worker": unserved}


@blueprint.get("/metrics")
def metrics() -> ResponseReturnValue:
    """The token is not an admin's, so that a monitoring system can do nothing else."""
    token = services().settings.metrics_token
    if token is None:
        abort(404, _("To serve metrics, set FACTDESK_METRICS_TOKEN."))
    given = request.authorization.token if request.authorization else None
    if not (given and secrets.compare_digest(given.encode(), token.get_secret_value().encode())):
        abort(401, _("Send the metrics token as a bearer token."))
    with services().database.read() as session:
        text = generate_latest(SiteMetrics(session))
    return Response(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)
