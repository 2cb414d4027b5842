import pytest
from hypothesis import given
from hypothesis import strategies as st

from factdesk.quantities.agreement import agree, comparable, within_bound
from factdesk.quantities.reading import read_quantities

SAME = [
    ("about 20,000", "19,870"),
    ("just over a thousand", "1,047"),
    ("nearly 23,000", "22,973"),
    ("32,500", "32,521"),
    ("$40 million", "$40.4 million"),
    ("more than fifty", "over 50"),
    ("5ft 8in", "1.72 m"),
    ("38.5 square kilometres", "14.880 sq mi"),
    ("a little over 83 feet", "25.4 m"),
    ("1.73 metres", "173"),
    ("two weeks", "14 days"),
    ("250 km", "150–250 km"),
    ("twelfth", "12"),
    ("six", "6–4"),
    ("17-13", "13–17"),
    ("November 1954", "2 November 1954"),
    ("5 June", "June 5, 2005"),
    ("in 1335", "the 1330s"),
    ("in 2002", "2001–02"),
]
DIFFERENT = [
    ("655", "620"),
    ("12", "13"),
    ("about 650", "800"),
    ("at least 12", "45"),
    ("just under 500", "512"),
    ("5.6%", "5.9%"),
    ("720 feet", "400 ft"),
    ("100 km", "100 miles"),
    ("in 1995", "25 May 1991"),
    ("3 September", "11 October 2007"),
    ("2001–02", "2002–03"),
    ("2-1", "3-1"),
]
UNRELATED = [("$5", "€5"), ("5 kg", "5 km"), ("in 1998", "12"), ("in May", "in 1998")]


def one(text):
    [quantity] = read_quantities(text, "en")
    return quantity


@pytest.mark.parametrize(("first", "second"), SAME)
def test_agrees(first, second):
    assert agree(one(first), one(second))


@pytest.mark.parametrize(("first", "second"), DIFFERENT)
def test_differs(first, second):
    assert comparable(one(first), one(second))
    assert not agree(one(first), one(second))


@pytest.mark.parametrize(("first", "second"), UNRELATED)
def test_cannot_be_compared(first, second):
    assert not comparable(one(first), one(second))
    assert not agree(one(first), one(second))


@pytest.mark.parametrize(
    ("bound", "value", "within"),
    [
        ("at least 12", "45", True),
        ("more than 100", "100", False),
        ("more than 100", "over 100", True),
        ("under 1 mile", "1,500 m", True),
        ("fewer than 315", "318", False),
        ("315", "318", None),
    ],
)
def test_bounds(bound, value, within):
    assert within_bound(one(bound), one(value)) is within


quantities = st.sampled_from([text for pair in SAME + DIFFERENT + UNRELATED for text in pair]).map(
    one
)


@given(quantities, quantities)
def test_agreement_is_reflexive_and_symmetric(first, second):
    assert agree(first, first)
    assert agree(first, second) == agree(second, first)
