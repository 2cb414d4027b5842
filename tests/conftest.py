import os

import hypothesis
import pytest

pytest.register_assert_rewrite("tests.fixtures")
pytest_plugins = [
    "tests.fixtures.accounts",
    "tests.fixtures.application",
    "tests.fixtures.browser",
    "tests.fixtures.comparison",
    "tests.fixtures.mediawiki",
    "tests.fixtures.news",
    "tests.fixtures.servers",
    "tests.fixtures.versions",
]

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated_settings(monkeypatch, tmp_path):
    """Keep every test away from the developer's own data folder, and from Wikipedia."""
    for name in [name for name in os.environ if name.startswith("FACTDESK_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("FACTDESK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("FACTDESK_WIKI_API", "no-wiki://{lang}")
