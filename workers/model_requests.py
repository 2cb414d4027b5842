"""What an admin can ask of the models. The pages, the API and the command line all come here."""

import re
from dataclasses import dataclass
from functools import partial

from factdesk.errors import InvalidInputError
from factdesk.store import log
from factdesk.store.jobs import CancelledError, Job
from factdesk.store.model_tasks import JOB_KIND, Action, ModelTask
from factdesk.store.users import User
from models import registry
from models.archive import unpacked
from models.versions import Kind, checksum, read_manifest
from workers import model_material, model_tasks
from workers.services import Services
from workers.submit import submit

FIRST_STEPS = {
    Action.UPLOAD: model_tasks.check_upload,
    Action.RETRAIN: model_tasks.retrain_live_version,
    Action.COMPARE: model_tasks.compare_versions,
    Action.ACTIVATE: model_tasks.activate_version,
    Action.RELOAD: model_tasks.activate_version,
    Action.ROLL_BACK: model_tasks.activate_version,
}
JOB_ID = re.compile(r"\b[0-9a-f]{32}\b")


@dataclass(frozen=True)
class ModelRequests:
    """Each request refuses at once what it can, and leaves running a model to a worker."""

    services: Services
    user: User | None

    def upload(self, archive: bytes) -> Job:
        with unpacked(archive) as folder:
            manifest = read_manifest(folder)
        with self.services.database.read() as session:
            registry.check_is_new(session, manifest.name)
        return self._submit(Action.UPLOAD, manifest.kind, manifest.name, archive=archive)

    def retrain(self, kind: Kind) -> Job:
        return self._submit(Action.RETRAIN, kind, None)

    def compare(self, name: str, *, baseline: str | None = None, result: str | None = None) -> Job:
        """`baseline` is the active version if left out. `result` is a result's id or address."""
        with self.services.database.read() as session:
            kind = registry.find(session, name).manifest.kind
            baseline = baseline or registry.shelf(session, kind).active.name
            if registry.find(session, baseline).manifest.kind != kind or baseline == name:
                raise InvalidInputError(f"Compare {name} with another version of the {kind}.")
            result_id = _result_id(result) if result else None
            if result_id and not model_material.result_examples(session, kind, result_id):
                raise InvalidInputError(f"That is no finished result that the {kind} worked on.")
        return self._submit(Action.COMPARE, kind, name, baseline=baseline, result_id=result_id)

    def activate(self, name: str) -> Job:
        with self.services.database.read() as session:
            kind = registry.find(session, name).manifest.kind
        return self._submit(Action.ACTIVATE, kind, name)

    def reload(self, kind: Kind) -> Job:
        return self._submit(Action.RELOAD, kind, self._shelf(kind).active.name)

    def roll_back(self, kind: Kind) -> Job:
        previous = self._shelf(kind).previous
        if previous is None:
            raise InvalidInputError(f"The {kind} has no earlier version to roll back to.")
        return self._submit(Action.ROLL_BACK, kind, previous.name)

    def remove(self, name: str) -> None:
        with self.services.database.write() as session:
            registry.remove(session, name, by=self.user)

    def cancel(self, job_id: str) -> None:
        """Any admin may cancel any task."""
        with self.services.database.write() as session:
            job = session.get_one(Job, job_id, with_for_update=True)
            if not job.ended:
                job.end(CancelledError())
                log.record(session, self.user, "cancelled", job.title)

    def _shelf(self, kind: Kind) -> registry.Shelf:
        with self.services.database.read() as session:
            return registry.shelf(session, kind)

    def _submit(
        self,
        action: Action,
        kind: Kind,
        version: str | None,
        *,
        baseline: str | None = None,
        result_id: str | None = None,
        archive: bytes | None = None,
    ) -> Job:
        task = partial(
            ModelTask,
            action=action,
            kind=kind,
            user_id=self.user.id if self.user else None,
            version=version,
            baseline=baseline,
            result_id=result_id,
            archive=archive,
        )
        title = f"{action.replace('_', ' ')} {version or kind}"
        return submit(
            self.services,
            FIRST_STEPS[action],
            lambda job_id: task(id=job_id),
            kind=JOB_KIND,
            title=title,
            identity=f"{title} {baseline} {result_id} {checksum(archive or b'')}".encode(),
            visitor=None,
        )


def _result_id(typed: str) -> str:
    if found := JOB_ID.search(typed):
        return found[0]
    raise InvalidInputError("That is not the address of a story or a history.")
