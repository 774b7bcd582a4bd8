import pytest

from arbiterterm.core.model import Section
from arbiterterm.desk.events import new_event, open_event
from tests.desk.stories import entrants


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """Ann's desk: seven players, five rounds, nothing paired."""
    monkeypatch.setenv("ARBITERTERM_ARBITER", "ann")
    with new_event(tmp_path / "club.arbiter", "Club night", Section(planned_rounds=5), entrants(7)) as desk:
        yield desk


@pytest.fixture
def colleague(desk, monkeypatch):
    """Bob's desk, on the same file."""
    with monkeypatch.context() as patch:
        patch.setenv("ARBITERTERM_ARBITER", "bob")
        colleague = open_event(desk.path)
    with colleague:
        yield colleague
