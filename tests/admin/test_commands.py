"""`factdesk models`, with no server running, and the commands that follow what it activates."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli.main import main
from app.histories.starting import EXAMPLE as HISTORY
from app.stories.pages import EXAMPLE as STORY
from tests.fixtures.application import in_both_setups
from tests.fixtures.versions import ALL_NEWS, shipped_name, version_files


def factdesk(*arguments, status=0, **options):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result.stderr if status else result.stdout


def model_used(*arguments, **options):
    return json.loads(factdesk(*arguments, "--json", **options))["model"]


@in_both_setups
def test_a_trained_folder_is_uploaded_compared_activated_and_rolled_back(setup, tmp_path):
    assert model_used("facts", STORY) == shipped_name("scorer")
    for name, content in version_files("scorer", "eager", config=ALL_NEWS).items():
        (tmp_path / name).write_bytes(content)
    assert factdesk("models", "upload", tmp_path) == "eager\n"
    assert "-> eager, on 0 labels" in factdesk("models", "compare", "eager")
    assert factdesk("models", "activate", "eager") == "eager is active.\n"
    assert "* eager " in factdesk("models", "list")

    row = json.dumps({"sentences": ["What a day it was!"], "grades": [2]})
    assert model_used("facts", STORY) == model_used("evaluate", "scorer", "-", input=row) == "eager"
    assert json.loads(factdesk("predict", "articles", "-", input=row))["highlighted"] == [True]

    factdesk("models", "roll-back", "scorer")
    assert model_used("facts", STORY) == shipped_name("scorer")


def test_history_uses_the_active_classifier(add_version):
    add_version("classifier", "mine")
    factdesk("models", "activate", "mine")
    assert model_used("history", HISTORY) == "mine"


def test_a_download_holds_the_version_that_show_describes(add_version, tmp_path):
    add_version("classifier", "mine")
    described = json.loads(factdesk("models", "show", "mine"))
    factdesk("models", "download", "mine", tmp_path / "mine.zip")
    factdesk("models", "remove", "mine")
    factdesk("models", "upload", tmp_path / "mine.zip")
    assert json.loads(factdesk("models", "show", "mine"))["checksums"] == described["checksums"]


def test_a_failed_task_fails_the_command_and_is_listed():
    assert "takes 10 labels" in factdesk("models", "retrain", "judge", status=1)
    [failure] = json.loads(factdesk("models", "status", "--json"))["failures"]
    factdesk("models", "retry", failure["reference"])
    assert factdesk("models", "status") == "Queues: fetch 0, model 0, train 1\n"


@pytest.mark.parametrize("command", ["show", "activate", "compare", "remove"])
def test_an_unknown_version_is_named(command):
    assert "no version called nope" in factdesk("models", command, "nope", status=1)


def test_a_site_that_never_activated_anything_costs_facts_no_database_library(services):
    script = (
        "import sys; from factdesk.settings import load_settings\n"
        "from models.active import load_active; from models.scorer.model import Scorer\n"
        "print(load_active(Scorer, load_settings()).name, 'sqlalchemy' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == [shipped_name("scorer"), "False"]
