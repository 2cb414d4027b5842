from itertools import pairwise

import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from factdesk.quantities.reading import read_quantities
from factdesk.quantities.values import Amount, Date, Qualifier, Score

LANGUAGES = ["en", "nl", "de", "fr", "es", "it", "pt"]

# The language, the text, the amount's own words, its value in the base unit, and its dimension.
AMOUNTS = [
    ("en", "It drew 1,047 fans.", "1,047", 1047, "number"),
    ("nl", "Er kwamen 1.047 fans.", "1.047", 1047, "number"),
    ("fr", "Il y a 1 047 places.", "1 047", 1047, "number"),
    ("nl", "Hij is 1,73 meter lang.", "1,73 meter", 1.73, "length"),
    ("nl", "oppervlakte: 891.75 km²", "891.75 km²", 891.75e6, "area"),
    ("en", "Some 1,00,000 came.", "1,00,000", 100_000, "number"),
    ("en", "It cost US$3.4m.", "US$3.4m", 3.4e6, "money dollar"),
    ("en", "It cost £2bn.", "£2bn", 2e9, "money sterling"),
    ("en", "She won the 100m.", "100m", 100, "length"),
    ("en", "It has 5m users.", "5m", 5e6, "number"),
    ("en", "It earned 27.3 crore.", "27.3 crore", 273e6, "number"),
    ("nl", "Het kost € 2,5 mld.", "€ 2,5 mld", 2.5e9, "money euro"),
    ("nl", "Het kost anderhalf miljoen euro.", "anderhalf miljoen euro", 1.5e6, "money euro"),
    ("de", "Es kostet 2,5 Millionen Euro.", "2,5 Millionen Euro", 2.5e6, "money euro"),
    ("fr", "Il coûte 3 millions d'euros.", "3 millions d'euros", 3e6, "money euro"),
    ("en", "Prices rose 5.6 per cent.", "5.6 per cent", 5.6, "percent"),
    ("en", "It has one hundred and five rooms.", "one hundred and five", 105, "number"),
    ("nl", "Er zijn tweeëntwintig doden.", "tweeëntwintig", 22, "number"),
    ("es", "Hay veintidós heridos.", "veintidós", 22, "number"),
    ("it", "Ci sono ventidue feriti.", "ventidue", 22, "number"),
    ("pt", "Há vinte e dois feridos.", "vinte e dois", 22, "number"),
    ("en", "He won twice.", "twice", 2, "number"),
    ("en", "It is her twenty-first book.", "twenty-first", 21, "rank"),
    ("nl", "Het was de achtste tournee.", "achtste", 8, "rank"),
    ("en", "They came 3rd.", "3rd", 3, "rank"),
    ("en", "She stood 5ft 8in tall.", "5ft 8in", 1.7272, "length"),
    ("en", "A 50-metre pool.", "50-metre", 50, "length"),
    ("nl", "Hij haalt 240 km/u.", "240 km/u", 240, "speed"),
    ("en", "It fell to -5 °C.", "-5 °C", -5, "celsius"),
    ("en", "It has 1600 members.", "1600", 1600, "number"),
    ("sv", "Den är 1 200 km lång.", "1 200 km", 1.2e6, "length"),
    ("zh-min-nan", "5 km", "5 km", 5000, "length"),
]

# The language, the text, then the year, month, day and last year.
DATES = [
    ("en", "on 5 June 2005", (2005, 6, 5, None)),
    ("en", "on Nov. 19, 2012", (2012, 11, 19, None)),
    ("en", "on the 3rd of May", (None, 5, 3, None)),
    ("en", "in March 2015", (2015, 3, None, None)),
    ("en", "in May, he said", (None, 5, None, None)),
    ("en", "2012-05-03", (2012, 5, 3, None)),
    ("en", "03/05/2012", (2012, None, None, None)),
    ("en", "05/23/2012", (2012, 5, 23, None)),
    ("nl", "03-05-2012", (2012, 5, 3, None)),
    ("nl", "op 4 maart 1983", (1983, 3, 4, None)),
    ("de", "am 3. Mai 2026", (2026, 5, 3, None)),
    ("fr", "le 1er mai 2020", (2020, 5, 1, None)),
    ("es", "el 3 de mayo de 2026", (2026, 5, 3, None)),
    ("en", "in 1998", (1998, None, None, None)),
    ("en", "the 2001–02 season", (2001, None, None, 2002)),
    ("en", "the 1999/00 season", (1999, None, None, 2000)),
    ("en", "the 1330s", (1330, None, None, 1339)),
]


@pytest.mark.parametrize(("lang", "text", "words", "value", "dimension"), AMOUNTS)
def test_reads_an_amount(lang, text, words, value, dimension):
    [amount] = read_quantities(text, lang)
    assert text[amount.start : amount.end] == words
    assert amount.value * amount.unit.factor == pytest.approx(value)
    assert amount.unit.dimension == dimension


@pytest.mark.parametrize(("lang", "text", "parts"), DATES)
def test_reads_a_date(lang, text, parts):
    [date] = read_quantities(text, lang)
    assert isinstance(date, Date)
    assert (date.year, date.month, date.day, date.last_year) == parts


@pytest.mark.parametrize(
    ("lang", "text", "qualifier"),
    [
        ("en", "about 20,000", Qualifier.ABOUT),
        ("en", "just over a thousand", Qualifier.JUST_OVER),
        ("en", "no more than $5", Qualifier.AT_MOST),
        ("en", "80+", Qualifier.AT_LEAST),
        ("en", "a takeover 5 years on", Qualifier.EXACTLY),
        ("nl", "zo'n 800 kilometer", Qualifier.ABOUT),
        ("de", "knapp 300", Qualifier.JUST_UNDER),
    ],
)
def test_reads_a_qualifier(lang, text, qualifier):
    [amount] = read_quantities(text, lang)
    assert amount.qualifier == qualifier


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "One of them said no one knew."),
        ("en", "Hundreds may march."),
        ("en", "An F-16 flew over the A4 during COVID-19."),
        ("en", "Version 1.2.3 is out."),
        ("en", "A letter from Jan Smit."),
        ("nl", "Een man en duizenden anderen."),
        ("fr", "Un homme et une femme."),
    ],
)
def test_finds_no_quantity_where_there_is_none(lang, text):
    assert read_quantities(text, lang) == []


def test_tells_a_score_from_a_range_and_a_change():
    assert read_quantities("a 17-13 win", "en") == [Score(2, 7, (17, 13))]
    [width] = read_quantities("150–250 km", "en")
    [cost] = read_quantities("$2 to 3 million", "en")
    assert (width.value, width.until, cost.value, cost.until) == (150, 250, 2e6, 3e6)
    assert [each.value for each in read_quantities("rose from 5 to 8", "en")] == [5, 8]


@given(st.sampled_from(LANGUAGES), st.integers(2100, 10**12), st.integers(0, 99))
def test_reads_back_what_a_locale_writes(lang, whole, cents):
    value = whole + cents / 100
    [amount] = read_quantities(f"({format_decimal(value, locale=lang)})", lang)
    assert isinstance(amount, Amount)
    assert amount.value == pytest.approx(value)


PIECES = "0 1 19 2012 000 . , - – / $ % m ft in May mİl twenty million first about to ٣ ² \n".split(
    " "
)


@given(
    st.sampled_from(LANGUAGES), st.lists(st.sampled_from([*PIECES, " ", " "])) | st.lists(st.text())
)
def test_spans_are_in_order_and_apart(lang, pieces):
    text = "".join(pieces)
    quantities = read_quantities(text, lang)
    assert all(0 <= each.start < each.end <= len(text) for each in quantities)
    assert all(one.end <= other.start for one, other in pairwise(quantities))
