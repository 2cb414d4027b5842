"""What the web server and the workers both hold open."""

from dataclasses import dataclass
from typing import Self

from factdesk.settings import Settings
from factdesk.store.database import Database
from factdesk.store.schema import migrate
from workers.broker import NudgingCelery


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    celery: NudgingCelery

    @classmethod
    def open(cls, settings: Settings) -> Self:
        database = Database(settings)
        migrate(database)
        return cls(settings, database, NudgingCelery(settings))

    def close(self) -> None:
        self.celery.close()
        self.database.close()
