"""The manual names what the code has, and its links lead somewhere."""

import re

import pytest

from app.cli.main import main
from factdesk.paths import ROOT
from factdesk.settings import PREFIX, SECRETS_FOLDER, Settings

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("models/shipped/*/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_settings_page_lists_exactly_the_settings():
    settings = {PREFIX + name.upper() for name in Settings.model_fields} | {SECRETS_FOLDER}
    assert set(re.findall(rf"{PREFIX}\w+", read("docs/settings.md"))) == settings


def test_commands_page_lists_exactly_the_commands():
    assert set(re.findall(r"`factdesk ([a-z]+)", read("docs/commands.md"))) == set(main.commands)


def test_api_page_covers_every_path(app):
    text = read("docs/api.md")
    named = set(re.findall(r"`(?:GET|POST) (/api/v1/[\w/]+)`", text))
    areas = tuple(re.findall(r"`(/api/v1/\w+)`", text))
    paths = {path.replace("{job_id}", "ID") for path in app.spec["paths"]}
    assert {path for path in paths if not path.startswith(areas)} == named


@each_page
def test_commands_in_examples_have_those_options(page):
    for line in re.findall(r"\bfactdesk ([a-z][^`\n|;&#>]*)", read(page)):
        command, words = main, line.split()
        while words and words[0] in getattr(command, "commands", {}):
            command = command.commands[words.pop(0)]
        options = {"--help", *(name for parameter in command.params for name in parameter.opts)}
        if command is not main:
            assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= options, line


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
