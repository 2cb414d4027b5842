import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.provisional import urls

from factdesk.news.links import link_key, parse_link


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" example.org/story?utm_source=x#top ", "https://example.org/story"),
        ("HTTPS://Example.ORG/Story", "https://example.org/Story"),
        ("www.example.org", "https://www.example.org/"),
        ("<https://example.org/a>", "https://example.org/a"),
        ("//example.org/a", "https://example.org/a"),
        ("example.org?p=12&fbclid=x&UTM_medium=y&q=a%20b", "https://example.org/?p=12&q=a%20b"),
        ("https://example.org/#!/story/7", "https://example.org/#!/story/7"),
        ("https://example.org/ferry sinks", "https://example.org/ferry%20sinks"),
        ("https://ada:secret@example.org/a", "https://example.org/a"),
        ("127.0.0.1:8000/story", "http://127.0.0.1:8000/story"),
        ("bücher.example/é", "https://bücher.example/é"),
    ],
)
def test_links(typed, link):
    assert parse_link(typed) == link


@pytest.mark.parametrize(
    "typed",
    [
        *["Node.js", "St. Louis", "AC/DC", "Amazon.com", "C++", "9/11", "3.5/5", "U.S./Mexico"],
        *["", "https://", "http://[::", "http://example.org:99999/", "javascript:alert(1)"],
        *["ftp://example.org/a", "story.html", "./saved/story.html", "ada@example.org"],
        "https://example.org/a\nThe ferry sank.",
        "https://example.org/a says that the ferry sank.",
    ],
)
def test_no_links(typed):
    assert parse_link(typed) is None


@given(urls() | st.text() | st.text("ab1./:?#&=@[]% ").map("http://".__add__))
def test_a_parsed_link_parses_to_itself(typed):
    link = parse_link(typed)
    assert link is None or parse_link(link) == link


def test_spellings_of_one_address_share_a_key():
    key = link_key("https://www.example.org/caf%C3%A9/?a=1&b=2")
    assert link_key("http://m.example.org/café?b=2&utm_source=x&a=1#top") == key
    assert link_key("https://www.example.org/caf%C3%A9/?a=2&b=2") != key
