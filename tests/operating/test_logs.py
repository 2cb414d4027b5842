import json
import logging

import pytest

from factdesk.logs import REFERENCE_LENGTH, create_formatter
from factdesk.news.source import StorySource

PRIVATE = "The mayor took a bribe."


@pytest.fixture
def logged(caplog):
    caplog.set_level(logging.INFO)
    caplog.handler.setFormatter(create_formatter("json"))
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


def test_a_steps_lines_name_its_job_but_give_neither_key_nor_text(
    client, run_jobs, logged, monkeypatch
):
    def read(source, settings):
        logging.getLogger("library").warning("Reading")
        try:
            int(source.text)
        except ValueError as error:
            raise KeyError(source.text) from error

    monkeypatch.setattr(StorySource, "read", read)
    job_id = client.post("/api/v1/stories", json={"text": PRIVATE}).json["id"]
    run_jobs()
    logging.getLogger("library").warning("Afterwards")
    *_, reading, broke, ended, afterwards = logged()
    for line in (reading, broke, ended):
        assert (line["job"], line["step"]) == (job_id[:REFERENCE_LENGTH], "read_story")
    assert "job" not in afterwards
    assert all(part in broke["exception"] for part in ("ValueError", "KeyError", "in read"))
    assert not any(secret in str(logged()) for secret in (job_id, PRIVATE))


def test_broken_request_logs_no_key(app, client, logged):
    app.testing = False
    app.add_url_rule("/broken/<key>", view_func=lambda key: int(PRIVATE))
    key = "0123456789abcdef" * 4
    assert client.get(f"/broken/{key}").status_code == 500
    assert logged()[-1]["event"] == "Exception on /broken/0123456789... [GET]"
    assert PRIVATE not in str(logged())


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_password_in_an_address_is_left_out(log_format):
    record = logging.makeLogRecord(
        {"name": "celery", "levelname": "ERROR", "msg": "No redis://:hunter2@redis/0"}
    )
    assert "No redis://redis/0" in create_formatter(log_format).format(record)
