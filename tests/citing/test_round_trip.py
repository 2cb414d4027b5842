import datetime as dt

from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.provisional import urls

from factdesk.citing.citation import Citation
from factdesk.citing.references import cite, cites_link
from factdesk.news.links import parse_link

paths = st.text("aZ09/?&=#%|[]{}<>'\"~.-é", max_size=12).map("https://news.example/".__add__)


@given(urls() | paths, st.text(), st.sampled_from(["en", "nl", "de", "fr", "es"]))
def test_a_pasted_citation_is_found_again(url, title, wiki):
    assume(parse_link(url))
    citation = Citation(url=url, title=title, accessed=dt.date(2026, 5, 1))
    first = cite(citation, wiki=wiki, wikitext="It fell.")
    page = f"It fell.{first.wikitext}"
    assert not first.is_cited
    assert cites_link(page, citation.url)
    assert cite(citation, wiki=wiki, wikitext=page).is_cited
