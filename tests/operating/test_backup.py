import gzip
import io
import shutil
import stat
from contextlib import closing

import pytest
from click.testing import CliRunner
from sqlalchemy import select, text

from app.cli.main import main
from app.factory import create_app
from factdesk.paths import MIGRATIONS
from factdesk.settings import Settings
from factdesk.store import log, schema
from factdesk.store.backup import BackupError, restore_backup, write_backup
from factdesk.store.database import Database, UnusableDatabaseError
from tests.fixtures.application import in_both_setups
from workers.services import Services

LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", {head!r}

def upgrade():
    with op.batch_alter_table("jobs") as jobs:
        jobs.alter_column("title", new_column_name="heading", nullable=True)
"""


def saved(database):
    out = io.BytesIO()
    write_backup(database, out)
    return out.getvalue()


def restore(database, backup, **options):
    return restore_backup(database, io.BytesIO(backup), **options)


def rows(database):
    with database.engine.connect() as connection:
        return {
            name: sorted(map(repr, connection.execute(select(table))))
            for name, table in schema.all_tables().tables.items()
        }


def note(database, subject):
    with database.write() as session:
        log.record(session, None, "noted", subject)


def test_site_moves_to_postgresql_and_back(services, client, used_site, postgres, tmp_path):
    source = services.database
    note(source, "before")
    for name, url in [("there", postgres.new_database()), ("back", None)]:
        with closing(Services.open(Settings(home=tmp_path / name, database_url=url))) as moved:
            restore(moved.database, saved(source))
            assert rows(moved.database) == rows(source)
            source.close()
            for address in used_site:
                assert create_app(moved).test_client().get(address).json == client.get(address).json
            note(moved.database, "The next id must be a free one.")
            source = moved.database


@in_both_setups
def test_backup_is_of_one_moment(services):
    class WrittenToMeanwhile(io.BytesIO):
        def write(self, data):
            note(services.database, "meanwhile")
            return super().write(data)

    note(services.database, "before")
    before, out = rows(services.database), WrittenToMeanwhile()
    write_backup(services.database, out)
    restore(services.database, out.getvalue(), replace=True)
    assert rows(services.database) == before


@in_both_setups
def test_bad_backup_changes_nothing(services):
    note(services.database, "saved")
    good = saved(services.database)
    lines = gzip.decompress(good).splitlines(keepends=True)
    note(services.database, "newer")
    before = rows(services.database)
    for bad in [
        b"",
        b"SQLite format 3",
        good[:-4],
        good[:-8] + bytes(4) + good[-4:],
        gzip.compress(b"".join(lines[:-1])),
        gzip.compress(b"".join([*lines, lines[-1]])),
    ]:
        with pytest.raises(BackupError):
            restore(services.database, bad, replace=True)
    later = gzip.compress(b"".join(lines).replace(b'"revision":"', b'"revision":"9'))
    with pytest.raises(UnusableDatabaseError, match="later version"):
        restore(services.database, later, replace=True)
    assert rows(services.database) == before


@in_both_setups
def test_older_backup_goes_through_the_migrations(services, client, tmp_path, monkeypatch):
    client.post("/api/v1/stories", json={"text": "The bridge opened."})
    out = io.BytesIO()
    head = write_backup(services.database, out).revision
    later = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "later.py").write_text(LATER_MIGRATION.format(head=head))
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    restore(services.database, out.getvalue(), replace=True)
    with services.database.read() as session:
        assert session.scalar(text("SELECT heading FROM jobs JOIN stories USING (id)")) == "text"


def test_commands_overwrite_nothing_unasked(services, tmp_path):
    def run(*arguments, **options):
        return CliRunner().invoke(main, list(map(str, arguments)), **options)

    file = tmp_path / "site.gz"
    note(services.database, "saved")
    before = rows(services.database)
    assert run("backup", file).exit_code == 0
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    note(services.database, "newer")
    assert "--replace" in run("backup", file).stderr
    assert "--replace" in run("restore", file).stderr
    assert rows(services.database) != before
    assert run("restore", "-", "--replace", input=file.read_bytes()).exit_code == 0
    assert rows(services.database) == before
    assert run("backup", "-").stdout_bytes[10:] == file.read_bytes()[10:]
    assert "No such file" in run("backup", tmp_path / "missing" / "site.gz").stderr


def test_empty_data_folder_is_not_saved_as_a_site():
    with closing(Database(Settings())) as database, pytest.raises(BackupError, match="nothing"):
        saved(database)
