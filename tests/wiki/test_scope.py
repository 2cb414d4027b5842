import pytest

from factdesk.errors import InvalidInputError
from factdesk.wiki.scope import Period


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2024", "2024-01-01T00:00:00", "2024-12-31T23:59:59"),
        ("2023", "2023-01-01T00:00:00", "2023-12-31T23:59:59"),
        ("2024-02", "2024-02-01T00:00:00", "2024-02-29T23:59:59"),
        (" 2024/12/3 ", "2024-12-03T00:00:00", "2024-12-03T23:59:59"),
        ("20241203", "2024-12-03T00:00:00", "2024-12-03T23:59:59"),
        ("2024-12-03 14:05", "2024-12-03T14:05:00", "2024-12-03T14:05:00"),
        ("2024-12-03T14:05:09+02:00", "2024-12-03T12:05:09", "2024-12-03T12:05:09"),
    ],
)
def test_a_date_stands_for_the_whole_of_it(text, first, last):
    period = Period(since=text, until=text)
    assert (period.since.isoformat(), period.until.isoformat()) == (
        f"{first}+00:00",
        f"{last}+00:00",
    )


@pytest.mark.parametrize("text", ["01/02/2024", "2024-13", "yesterday", "9999-12-31", "0001"])
def test_what_is_not_a_date(text):
    with pytest.raises(InvalidInputError, match="year first"):
        Period(until=text)


def test_a_period_cannot_run_backwards():
    with pytest.raises(InvalidInputError, match="ends before"):
        Period(since="2024", until="2023")
