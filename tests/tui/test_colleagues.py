"""A second desk on the same file."""

import pytest

from arbiterterm.desk import events


@pytest.fixture
def colleague(arbiter, sit_at, monkeypatch):
    monkeypatch.setenv("ARBITERTERM_ARBITER", "colleague")
    return sit_at(events.open_event(arbiter.session.desk.path))


def test_their_result_appears_and_the_cursor_stays(arbiter, colleague):
    arbiter.type("+")
    colleague.type("5-")
    assert arbiter.router.poll() and "2/6" in arbiter.lines()[0]
    assert arbiter.type("*").results() == {1: "1-0", 2: "1/2-1/2", 5: "0-1"}


def test_a_different_result_stops_and_names_them(arbiter, colleague):
    colleague.type("5-")
    assert "entered by colleague" in arbiter.type("5+").words


@pytest.mark.parametrize("polled", [True, False])
def test_an_entry_for_a_round_paired_again_is_refused(arbiter, colleague, polled):
    arbiter.type("3")
    colleague.type("/uy/p")
    if polled:
        arbiter.router.poll()
    assert arbiter.type("+4+").is_stopped
    assert arbiter.results() == {}


def test_keys_typed_ahead_do_not_reach_a_round_that_was_never_on_show(arbiter, colleague):
    colleague.type("++++++/p")
    assert arbiter.type("1+2+").is_stopped
    assert arbiter.results(2) == {}
