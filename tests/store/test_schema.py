import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from factdesk.store.schema import UnusableDatabaseError, all_tables, migrate
from tests.fixtures.application import in_both_setups


@in_both_setups
def test_migrations_make_exactly_the_tables(services):
    with services.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), all_tables()) == []


def test_database_of_a_later_version_is_refused(services):
    with services.database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UnusableDatabaseError, match="later version"):
        migrate(services.database)
