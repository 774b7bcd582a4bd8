import pytest

from tests.scenarios.event_files import event_file
from tests.terminal import Terminal


@pytest.fixture
def event(tmp_path):
    """Round 1 of 20 boards, with no result in."""
    return event_file(tmp_path / "blitz.arbiter")


@pytest.fixture
def terminal(event):
    with Terminal(event) as terminal:
        terminal.wait_for("0/20")
        yield terminal
