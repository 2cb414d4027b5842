"""What the web server and the workers both hold open."""

from dataclasses import dataclass
from typing import Self

from celery import Celery

from factdesk.settings import Settings
from factdesk.store.database import Database
from factdesk.store.schema import migrate
from workers.broker import create_celery


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    celery: Celery

    @classmethod
    def open(cls, settings: Settings) -> Self:
        database = Database(settings)
        migrate(database)
        return cls(settings, database, create_celery(settings))

    def close(self) -> None:
        self.celery.close()
        self.database.close()
