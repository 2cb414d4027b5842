"""The models' pages: the registry, one version, and a task that a worker does."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from app.accounts.access import requires
from app.admin.common import KIND, ask, cancel_task, find_task, not_found, send_version
from app.admin.loss_curve import draw_curve
from app.admin.schemas import VersionInfo
from app.context import services
from app.jobs import job_url
from factdesk.store.jobs import Job
from factdesk.store.model_tasks import JOB_KIND, latest_tasks
from factdesk.store.users import Role
from factdesk.store.worker_reports import is_served, running_workers
from models import registry
from models.comparison import Comparison
from models.versions import Kind
from workers import model_material

TASKS_LISTED = 8
RESULTS_OFFERED = 20

blueprint = requires(Role.ADMIN)(Blueprint(JOB_KIND, __name__, url_prefix="/admin"))
blueprint.register_error_handler(registry.UnknownVersionError, not_found)
blueprint.add_app_template_global(draw_curve)


def _follow(job: Job) -> ResponseReturnValue:
    return redirect(job_url(job), 303)


@blueprint.get("")
def index() -> ResponseReturnValue:
    with services().database.read() as session:
        return render_template(
            "admin/models.html",
            shelves={kind: registry.shelf(session, kind) for kind in registry.KINDS},
            labels={kind: model_material.count_labels(session, kind) for kind in registry.KINDS},
            workers=running_workers(session),
            tasks=latest_tasks(session, limit=TASKS_LISTED),
        )


@blueprint.post("/versions")
def upload() -> ResponseReturnValue:
    return _follow(ask().upload(request.files["archive"].read()))


@blueprint.get("/versions/<name>")
def version(name: str) -> ResponseReturnValue:
    with services().database.read() as session:
        info = VersionInfo.of(registry.find(session, name))
        return render_template(
            "admin/version.html",
            version=info,
            shelf=registry.shelf(session, info.kind),
            results=model_material.shared_results(session, info.kind, limit=RESULTS_OFFERED),
        )


@blueprint.get("/versions/<name>/archive")
def download(name: str) -> ResponseReturnValue:
    return send_version(name)


@blueprint.post("/versions/<name>/remove")
def remove(name: str) -> ResponseReturnValue:
    ask().remove(name)
    flash(_("%(name)s is removed.", name=name))
    return redirect(url_for(".index"), 303)


@blueprint.post("/versions/<name>/compare")
def compare(name: str) -> ResponseReturnValue:
    form = request.form
    result = form.get("address", "").strip() or form.get("result")
    return _follow(ask().compare(name, baseline=form.get("baseline"), result=result))


@blueprint.post("/versions/<name>/activate")
def activate(name: str) -> ResponseReturnValue:
    return _follow(ask().activate(name))


@blueprint.post(f"/models/{KIND}/retrain")
def retrain(kind: Kind) -> ResponseReturnValue:
    return _follow(ask().retrain(kind))


@blueprint.post(f"/models/{KIND}/reload")
def reload(kind: Kind) -> ResponseReturnValue:
    return _follow(ask().reload(kind))


@blueprint.post(f"/models/{KIND}/roll-back")
def roll_back(kind: Kind) -> ResponseReturnValue:
    return _follow(ask().roll_back(kind))


@blueprint.get("/tasks/<job_id>")
def show(job_id: str) -> ResponseReturnValue:
    with services().database.read() as session:
        job, task = find_task(session, job_id)
        return render_template(
            "admin/task.html",
            job=job,
            task=task,
            shelf=registry.shelf(session, registry.as_kind(task.kind)),
            comparison=task.comparison and Comparison.model_validate(task.comparison),
            result=task.result_id and session.get(Job, task.result_id),
            unserved=job.queue and not is_served(session, job.queue),
        )


@blueprint.get("/tasks/<job_id>/curve")
def curve(job_id: str) -> ResponseReturnValue:
    with services().database.read() as session:
        job, task = find_task(session, job_id)
    return render_template("admin/curve.html", job=job, task=task)


@blueprint.post("/tasks/<job_id>/cancel")
def cancel(job_id: str) -> ResponseReturnValue:
    cancel_task(job_id)
    return redirect(url_for(".show", job_id=job_id), 303)
