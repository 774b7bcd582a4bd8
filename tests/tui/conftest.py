import pytest

from tests.tui.keyboard import Keyboard, new_desk


@pytest.fixture
def sit_at():
    """Makes a keyboard for a desk, and closes it after the test."""
    keyboards = []

    def make(desk, abilities=None):
        keyboards.append(Keyboard(desk, abilities))
        return keyboards[-1]

    yield make
    for keyboard in keyboards:
        keyboard.router.close()


@pytest.fixture
def arbiter(sit_at):
    """Twelve players, with round 1 just paired."""
    return sit_at(new_desk())
