"""The steps that check, retrain, compare and activate a model's versions."""

import math
import tempfile
from functools import partial
from pathlib import Path

from sqlalchemy.orm import Session

from factdesk.store import log
from factdesk.store.jobs import Queue
from factdesk.store.model_tasks import Action, ModelTask
from factdesk.store.registry import Origin
from models import registry
from models.archive import pack, unpacked
from models.comparison import compare
from models.model import model_class
from models.progress import Progress
from models.registry import as_kind
from models.retraining import Lesson, retrain
from models.trial import try_version
from models.versions import read_manifest
from workers import model_material
from workers.side_process import run_aside, train_aside
from workers.steps import Step, Work, step

DEEDS = {
    Action.ACTIVATE: "activated",
    Action.RELOAD: "reloaded",
    Action.ROLL_BACK: "rolled back to",
}


@step(Queue.MODEL)
def check_upload(work: Work) -> None:
    with work.read() as session:
        archive = _task(session, work).archive
    if archive is None:
        return
    with unpacked(archive) as folder:
        trying = partial(try_version, folder, device=work.services.settings.device)
        run_aside(trying, partial(_note, work))
        manifest, archive = read_manifest(folder), pack(folder)
    with work.write() as (session, _):
        task = _task(session, work)
        registry.add(session, manifest, archive, Origin.UPLOADED, by=task.user)
        task.archive = None


@step(Queue.MODEL)
def activate_version(work: Work) -> None:
    with work.read() as session:
        task = _task(session, work)
    kind, name = as_kind(task.kind), str(task.version)
    work.models.prove(model_class(kind), name)
    with work.write() as (session, _):
        # A reload must not undo an activation that overtook it.
        if task.action is not Action.RELOAD or registry.shelf(session, kind).active.name == name:
            registry.activate(session, name, rolling_back=task.action is Action.ROLL_BACK)
            log.record(session, task.user, DEEDS[task.action], name)


@step(Queue.TRAIN)
def retrain_live_version(work: Work) -> Step:
    settings = work.services.settings
    with work.read() as session:
        task = _task(session, work)
        if task.version:
            return compare_versions
        kind = as_kind(task.kind)
        labelled = model_material.labelled_examples(session, kind)
        lesson = Lesson.plan(kind, labelled, model_material.rehearsal_examples(session, kind))
        live = registry.shelf(session, kind).active.name
        folder = registry.folder_of(session, settings, live)
    with work.write() as (session, job):
        task = _task(session, work)
        task.baseline, task.losses, job.progress, job.total = live, [], 0, None
    with tempfile.TemporaryDirectory(prefix="factdesk-") as scratch:
        out = Path(scratch)
        training = partial(retrain, lesson, folder, out, device=settings.device)
        train_aside(training, partial(_note, work))
        manifest, archive = read_manifest(out), pack(out)
    with work.write() as (session, _):
        task = _task(session, work)
        # The same labels and the same live version give the same weights again.
        if not registry.has(session, manifest.name):
            registry.add(session, manifest, archive, Origin.RETRAINED, by=task.user)
        task.version = manifest.name
    return compare_versions


@step(Queue.TRAIN)
def compare_versions(work: Work) -> Step | None:
    settings = work.services.settings
    with work.read() as session:
        task = _task(session, work)
        kind = as_kind(task.kind)
        result_id = task.result_id or model_material.latest_result(session, kind)
        page = model_material.page_of(session, result_id)
        comparing = partial(
            compare,
            kind,
            (
                registry.folder_of(session, settings, task.baseline),
                registry.folder_of(session, settings, task.version),
            ),
            model_material.labelled_examples(session, kind),
            model_material.result_examples(session, kind, result_id) if result_id else [],
            device=settings.device,
        )
    comparison = run_aside(comparing, partial(_note, work))
    with work.write() as (session, _):
        if model_material.page_of(session, result_id) != page:
            return compare_versions
        task = _task(session, work)
        task.result_id, task.page_id = result_id, page[0] if page else None
        task.comparison = comparison.model_dump(mode="json")
    return None


def _task(session: Session, work: Work) -> ModelTask:
    return session.get_one(ModelTask, work.job_id)


def _note(work: Work, reports: list[Progress]) -> None:
    """Writing fails once the job is cancelled, which is what stops the child."""
    with work.write() as (session, job):
        if reports:
            task = _task(session, work)
            # JSON has no number for a loss that has diverged.
            task.losses = task.losses + [each.loss for each in reports if math.isfinite(each.loss)]
            job.progress, job.total = reports[-1].step, reports[-1].total
