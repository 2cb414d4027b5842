import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from factdesk.timeline.building import Builder, State, all_events
from factdesk.timeline.events import Fold
from factdesk.timeline.series import find_series
from factdesk.wiki.history import Category
from factdesk.wiki.reverts import REACH
from tests.timeline.scripts import BETWEEN_EDITS, Saved, classified, events_of

SANK = "The ferry Marigold sank off Harwick on 3 May 2026."
TOLL = "At least 3 passengers drowned."
RUMOUR = "The captain was reportedly asleep in his cabin."
PAGE = f"{SANK} {TOLL}"


def later_events(*script, first=PAGE):
    """What follows the page's creation, in brief."""
    events = events_of(Saved(first), *script)
    return [(e.revision, e.kind, e.before, e.after) for e in events if not e.initial]


def toll(count):
    return TOLL.replace("3", str(count))


def test_a_changing_toll_is_one_fact_with_its_sources_then():
    cited = '<ref name="a">[https://example.org/toll Toll rises]</ref>'
    events = events_of(
        Saved(f"{{{{Infobox ship|deaths=3|image=A.jpg}}}}\n{TOLL}"),
        Saved(f'{{{{Infobox ship|deaths=12<ref name="a"/>}}}}\n{toll(12)}{cited}', "fact_update"),
        Saved(f"{{{{Infobox ship|deaths=11}}}}\n{toll(12)}{cited}", "fact_update"),
    )
    thread = [event for event in events if event.field]
    assert [(e.kind, e.after, [source.title for source in e.sources]) for e in thread] == [
        ("added", "3", []),
        ("changed", "12", ["Toll rises"]),
        ("changed", "11", []),
    ]
    assert len({event.fact for event in thread}) == 1
    assert len({event.fact for event in events}) == 2


NO_EVENT = {
    "typo": (PAGE.replace("passengers", "pasengers"), "fact_update"),
    "link": (PAGE.replace("Harwick", "[[Harwick]]"), "elaboration"),
    "citation": (f"{PAGE}<ref>The Post, 4 May 2026</ref>", "elaboration"),
    "tag": (f"{PAGE}{{{{citation needed|date=May 2026}}}}", "verification"),
    "number in words": (PAGE.replace("least 3", "least three"), "fact_update"),
    "date's order": (PAGE.replace("3 May 2026", "May 3, 2026"), "fact_update"),
    "vaguer date": (PAGE.replace("on 3 May", "in May"), "rephrase"),
    "ordinal as a turn of phrase": (PAGE.replace("sank", "first sank"), "clarification"),
    "move": (f"{SANK}\n== Victims ==\n{TOLL}", "elaboration"),
    "copy": (f"{PAGE}\n== Victims ==\n{TOLL}", "elaboration"),
    "merger": (f"{SANK[:-1]}, and at least 3 passengers drowned.", "fact_update"),
    "rewording": (f"{SANK} At least 3 travellers lost their lives.", "rephrase"),
    "gloss": (PAGE.replace("off Harwick", "off the port of Harwick"), "clarification"),
    "appendix": (f"{PAGE}\n== See also ==\n=== Ships ===\n* [[List of ferries]]", "elaboration"),
    "hidden text": (None, "elaboration"),
}


@pytest.mark.parametrize(("text", "category"), NO_EVENT.values(), ids=NO_EVENT)
def test_what_changes_no_fact_gives_no_event(text, category):
    assert later_events(Saved(text, category)) == []


@pytest.mark.parametrize("category", ["rephrase", "grammar", "simplifying", "wikification"])
def test_text_outweighs_a_wrong_category(category):
    assert later_events(Saved(f"{SANK} {toll(12)}", category), Saved(SANK, category)) == [
        (2, "changed", TOLL, toll(12)),
        (3, "removed", toll(12), ""),
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [("10 km", "10 m"), ("$5", "€5"), ("5 °C", "-5 °C"), ("Iran", "Iraq"), ("legal", "illegal")],
)
def test_a_few_characters_can_change_a_fact(before, after):
    first, second = (f"The answer was {answer} that day." for answer in (before, after))
    assert later_events(Saved(second, "fact_update"), first=first) == [
        (2, "changed", first, second)
    ]


def test_a_measure_in_another_unit_is_the_same_fact():
    converted = Saved("The wreck lies 16 km from the shore.", "rephrase")
    assert later_events(converted, first="The wreck lies 10 miles from the shore.") == []


def test_a_deleted_clause_is_a_change():
    shorter = "The ferry Marigold sank off Harwick."
    assert later_events(Saved(f"{shorter} {TOLL}", "simplifying")) == [
        (2, "changed", SANK, shorter)
    ]


def test_a_fact_keeps_its_id_through_rewording_a_move_a_split_and_a_return():
    events = events_of(
        Saved("At least 3 passengers drowned and 20 crew members were rescued."),
        Saved("At least 3 passengers died and 20 crew members were rescued.", "rephrase"),
        Saved("== A ==\nAt least 3 passengers died. 20 crew members were rescued.", "rephrase"),
        Saved("== A ==\nAt least 3 passengers died. 25 crew members were rescued.", "fact_update"),
        Saved("== A ==\nAt least 3 passengers died.", "verification", comment="unsourced"),
        Saved("Later 25 crew members were rescued.\n== A ==\nAt least 3 passengers died."),
    )
    assert [event.kind for event in events] == ["added", "changed", "removed", "added"]
    assert len({event.fact for event in events}) == 1


DAMAGE = {
    "insult": f"{PAGE} Kevin smells of old cheese.",
    "value": f"{SANK} {toll(9000)}",
    "blanking": "",
    "replacement": "lol lol lol lol lol",
}


@pytest.mark.parametrize("damaged", DAMAGE.values(), ids=DAMAGE)
def test_vandalism_and_its_revert_give_no_events(damaged):
    assert later_events(Saved(damaged, "vandalism"), Saved(PAGE, "recovery")) == []


def test_damage_never_shows_though_good_edits_came_before_its_repair():
    damaged = "At least {} passengers AND SHREK drowned."
    assert later_events(
        Saved(f"{SANK} {damaged.format(3)}", "vandalism"),
        Saved(f"{SANK} {damaged.format(12)}", "fact_update"),
        Saved(f"{SANK} {toll(12)}", "recovery"),
    ) == [(3, "changed", TOLL, toll(12))]


def test_a_repair_that_also_updates_starts_from_the_sound_value():
    assert later_events(
        Saved(f"{SANK} {toll(9000)}", "vandalism"), Saved(f"{SANK} {toll(12)}", "fact_update")
    ) == [(3, "changed", TOLL, toll(12))]


def test_a_plausible_value_that_a_passer_by_slipped_in_is_damage_once_undone():
    tampering = Saved(f"{SANK} {toll(8)}", "fact_update", anonymous=True)
    assert later_events(tampering) == [(2, "changed", TOLL, toll(8))]
    assert later_events(tampering, Saved(PAGE, "fact_update")) == []


def test_a_reverted_rumour_is_an_addition_and_a_removal():
    added, removed = events_of(
        Saved(PAGE), Saved(f"{PAGE} {RUMOUR}", anonymous=True), Saved(PAGE, "verification")
    )[2:]
    assert (added.kind, added.after) == ("added", RUMOUR)
    assert (removed.kind, removed.before, removed.fact) == ("removed", RUMOUR, added.fact)
    assert removed.timestamp - removed.stood_since == BETWEEN_EDITS


@pytest.mark.parametrize(("edits", "kinds"), [(50, "ar"), (51, "ara")])
def test_an_edit_war_is_one_disputed_fact(edits, kinds):
    sides = [Saved(f"{PAGE} {RUMOUR}"), Saved(PAGE, "verification")] * edits
    war = events_of(Saved(PAGE), *sides[:edits])[2:]
    assert "".join(event.kind[0] for event in war) == kinds
    assert {(event.fact, event.disputed) for event in war} == {(war[0].fact, True)}


def test_a_new_value_outranks_a_detail():
    *_, update, detail = events_of(
        Saved(PAGE), Saved(f"{SANK} {toll(12)}\n== Inquiry ==\n{RUMOUR}", "fact_update")
    )
    assert update.importance > detail.importance


def test_each_number_of_a_sentence_is_a_series_of_its_own():
    texts = [
        "Nine people died and 60 were injured.",
        "23 people died and 60 were injured.",
        "Some 940 were injured and 118 people died in 2 towns.",
    ]
    history = classified([Saved(text, "fact_update") for text in texts])
    found = find_series(all_events(history, "en"), "en")
    assert [[figure.value for figure in series.figures] for series in found] == [
        [9, 23, 118],
        [60, 940],
    ]


SENTENCES = [SANK, TOLL, toll(12), RUMOUR, "Kevin smells of cheese.", "{{Infobox a|b=1}}\n"]
pages = st.lists(st.sampled_from([*SENTENCES, "\n== A ==\n", "\n\n"]), max_size=5).map(" ".join)
edits = st.builds(Saved, pages | st.none(), st.sampled_from(Category), anonymous=st.booleans())
long_scripts = st.lists(edits, min_size=REACH + 10, max_size=REACH + 30)


@settings(max_examples=30)
@given(long_scripts, st.integers(0, REACH + 10))
def test_a_stored_state_goes_on_as_if_never_stopped(script, stop):
    history = classified(script)
    state, adapter = State(), TypeAdapter(State)
    events = list(Builder(state, "en").add(history[:stop]))
    builder = Builder(adapter.validate_json(adapter.dump_json(state)), "en")
    events += [*builder.add(history[stop:]), *builder.finish()]
    assert events == all_events(history, "en")


@given(st.lists(edits, max_size=12))
def test_every_event_is_what_its_kind_says(script):
    events = all_events(classified(script), "en")
    assert [event.revision for event in events] == sorted(event.revision for event in events)
    for event in events:
        assert event.before != event.after
        assert (bool(event.before), bool(event.after)) == {
            "added": (False, True),
            "changed": (True, True),
            "removed": (True, False),
        }[event.kind]
        assert event.folded is not Fold.REWORDING or event.kind == "changed"
        assert 0 < event.importance <= 1
