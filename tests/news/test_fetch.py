import gzip
import socket
import ssl
import subprocess
import threading
import time
from urllib.parse import urlsplit

import pytest

from factdesk import limits
from factdesk.errors import InvalidInputError, TooLargeError
from factdesk.news.errors import UnreadableStoryError
from factdesk.news.fetch import fetch_article, fetch_page
from factdesk.news.guard import is_public
from factdesk.settings import Settings
from tests.fixtures.news import HTML, PARAGRAPHS, serve_news, story_page
from tests.support import program

PUBLIC = "93.184.216.34"


def refusal(url, settings):
    with pytest.raises(UnreadableStoryError) as caught:
        fetch_article(url, settings=settings)
    return caught.value


def resolve_to(monkeypatch, answer):
    """Every name gets the addresses that `answer()` gives."""

    def getaddrinfo(host, port, *_, **__):
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (ip, port)) for ip in answer()]

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)


@pytest.fixture
def attempts(monkeypatch):
    """No socket can connect, so a failing guard reaches nothing. Lists what was tried."""
    tried = []

    def refuse(*arguments, **_):
        tried.append(next(value[0] for value in arguments if isinstance(value, tuple)))
        raise ConnectionRefusedError

    monkeypatch.setattr(socket, "create_connection", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket.socket, "connect_ex", refuse)
    return tried


def test_a_story_is_read_at_the_address_where_redirects_end(news_site):
    story = news_site.add("/ferry", story_page())
    article = fetch_article(
        news_site.redirect("/short", "/ferry?utm_source=feed#top"), settings=news_site.settings
    )
    assert (article.url, article.title) == (story, "Ferry sinks")
    assert article.text.splitlines() == PARAGRAPHS


@pytest.mark.parametrize(
    ("content_type", "encoding"),
    [
        ("text/html; charset=iso-8859-1", "cp1252"),
        ("text/plain; charset=utf-16", "utf-16"),
        ("application/octet-stream", "utf-8"),
    ],
)
def test_the_reply_is_decoded_as_its_header_says(news_site, content_type, encoding):
    sentence = "Het café “De Sluis” in Delfzijl is zondagmiddag geëvacueerd na een gaslek."
    page = story_page([sentence]).encode(encoding)
    url = news_site.add("/", page, headers={"Content-Type": content_type})
    assert fetch_article(url, settings=news_site.settings).text == f"{sentence}\n"


@pytest.mark.parametrize(
    ("reply", "code", "named"),
    [
        ({"status": 403}, "forbidden", "403"),
        ({"status": 404}, "not_found", "404"),
        ({"status": 402}, "paywall", "paywall"),
        ({"status": 503}, "http_error", "503"),
        ({"status": 302}, "http_error", "302"),
        ({"body": b"%PDF-1.7\n", "headers": {"Content-Type": "application/pdf"}}, "pdf", "PDF"),
        ({"body": b"%PDF-1.7\n"}, "pdf", "PDF"),
        ({"headers": {"Content-Type": "image/png"}}, "not_text", "image"),
        ({"headers": HTML | {"Content-Length": 10**6}}, "unreachable", "cut off"),
        ({"headers": HTML | {"Content-Encoding": "gzip"}}, "unreachable", "damaged"),
        ({"status": 302, "headers": {"Location": "file:///story"}}, "unreachable", "redirects"),
        ({"status": 302, "headers": {"Location": "http://[::"}}, "unreachable", "redirects"),
    ],
)
def test_a_failure_names_its_cause(news_site, reply, code, named):
    error = refusal(news_site.add("/story", **{"body": story_page()} | reply), news_site.settings)
    assert error.code == code
    assert named in str(error)


def test_five_redirects_are_followed_and_no_more(news_site):
    news_site.add("/0", story_page())
    links = [news_site.redirect(f"/{hop}", f"/{hop - 1}") for hop in range(1, 7)]
    assert fetch_page(links[4], settings=news_site.settings).url.endswith("/0")
    assert refusal(links[5], news_site.settings).code == "too_many_redirects"


def test_a_redirect_keeps_cookies_and_accents(news_site):
    news_site.add("/caf%C3%A9", story_page())
    headers = {"Location": "/café".encode().decode("latin-1"), "Set-Cookie": "seen=1"}
    fetch_page(news_site.add("/", status=302, headers=headers), settings=news_site.settings)
    assert news_site.requests[-1].headers["Cookie"] == "seen=1"


def test_the_size_limit_counts_decompressed_bytes(news_site):
    bomb = gzip.compress(b" " * (limits.STORY_BYTES + 1))
    url = news_site.add("/", bomb, headers=HTML | {"Content-Encoding": "gzip"})
    with pytest.raises(TooLargeError, match="10 MB"):
        fetch_page(url, settings=news_site.settings)


def dripping(start):
    def answer(handler):
        handler.wfile.write(start)
        while True:
            handler.wfile.write(b"x")
            time.sleep(0.02)

    return answer


def test_the_body_of_a_redirect_is_not_read(news_site):
    story = news_site.add("/story", story_page())
    url = news_site.handle("/", dripping(b"HTTP/1.0 302 Found\r\nLocation: /story\r\n\r\n"))
    assert fetch_page(url, settings=news_site.settings).url == story


@pytest.mark.parametrize(
    "start",
    [
        b"HTTP/1.0 200 OK\r\nX-Slow: ",
        b"HTTP/1.0 200 OK\r\n\r\n<p>",
        b"HTTP/1.0 200 OK\r\nContent-Length: 99999\r\n\r\n",
        b"HTTP/1.0 20",
    ],
)
def test_a_dripping_reply_ends_at_the_deadline(news_site, monkeypatch, start):
    monkeypatch.setattr(limits, "FETCH_SECONDS", 0.2)
    assert refusal(news_site.handle("/", dripping(start)), news_site.settings).code == "timeout"


def test_a_silent_resolver_ends_at_the_deadline(monkeypatch, attempts):
    monkeypatch.setattr(limits, "FETCH_SECONDS", 0.2)
    released = threading.Event()
    resolve_to(monkeypatch, lambda: released.wait() and [])
    assert refusal("https://news.test/story", Settings()).code == "timeout"
    released.set()


def test_an_unknown_name_is_named(monkeypatch, attempts):
    def unknown():
        raise socket.gaierror

    resolve_to(monkeypatch, unknown)
    assert "No site named news.test" in str(refusal("news.test/story", Settings()))


def test_what_is_no_link_is_not_fetched(attempts):
    with pytest.raises(InvalidInputError):
        fetch_page("file:///story.html", settings=Settings())


def test_loopback_is_refused_unless_that_host_and_port_are_allowed(news_site):
    with serve_news() as other:
        secret = other.add("/story", story_page())
        assert refusal(secret, news_site.settings).code == "private_address"
        assert (
            refusal(news_site.redirect("/", secret), news_site.settings).code == "private_address"
        )
        assert other.requests == []


@pytest.mark.parametrize("addresses", [["10.1.2.3"], ["169.254.7.7"], [PUBLIC, "192.168.7.7"]])
def test_a_name_that_resolves_to_a_private_address_is_refused(monkeypatch, attempts, addresses):
    resolve_to(monkeypatch, lambda: addresses)
    assert refusal("https://news.test/story", Settings()).code == "private_address"
    assert attempts == []


def test_a_name_cannot_change_its_address_after_the_check(monkeypatch, attempts):
    answers = iter([[PUBLIC, "93.184.216.35"]])
    resolve_to(monkeypatch, lambda: next(answers, ["127.0.0.1"]))
    assert refusal("https://news.test/story", Settings()).code == "unreachable"
    assert attempts == [PUBLIC, "93.184.216.35"]


def test_a_proxy_in_the_environment_is_not_used(news_site, monkeypatch):
    with serve_news() as proxy:
        monkeypatch.setenv("HTTP_PROXY", f"http://{proxy.host}")
        fetch_page(news_site.add("/", story_page()), settings=news_site.settings)
        assert proxy.requests == []


@pytest.mark.parametrize(
    "address",
    """0.0.0.0 127.0.0.2 172.16.0.1 100.64.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%1
    fc00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1::""".split(),
)
def test_private_addresses(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", [PUBLIC, f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}", "2606::1"])
def test_public_addresses(address):
    assert is_public(address)


def test_a_certificate_is_checked_against_the_name_in_the_link(tmp_path, monkeypatch):
    pem = tmp_path / "site.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=news.test"
    names = ["-addext", "subjectAltName=DNS:news.test"]
    command = [program("openssl"), *options.split(), *names, "-keyout", pem, "-out", pem]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    resolve_to(monkeypatch, lambda: ["127.0.0.1"])
    with serve_news(tls=tls) as site:
        port = urlsplit(site.add("/", story_page())).port
        settings = Settings(allow_hosts=frozenset({f"news.test:{port}", f"other.test:{port}"}))
        assert "certificate" in str(refusal(f"https://news.test:{port}/", settings))
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(pem))
        assert fetch_article(f"https://news.test:{port}/", settings=settings).title == "Ferry sinks"
        assert "certificate" in str(refusal(f"https://other.test:{port}/", settings))
