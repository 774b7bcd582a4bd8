import pytest


@pytest.fixture
def nine(tmp_path):
    path = tmp_path / "nine.txt"
    path.write_text("".join(f"Player {letter}, {2000 - ord(letter)}\n" for letter in "ABCDEFGHI"))
    return path


@pytest.mark.parametrize(("scoring", "method"), [("1-0.5-0", "baku"), ("3-1-0", "BANDS")])
def test_new_suggests_it_and_leaves_it_off(run, nine, scoring, method):
    said = run("new", "open", "--rounds", "3", "--players", nine, "--scoring", scoring).err
    assert f"consider --acceleration {method}" in said
    assert "accelerated" not in run("pair", "open").out


def test_new_sets_it(run, nine):
    said = run("new", "open", "--rounds", "3", "--players", nine, "--acceleration", "Baku").err
    assert "Round 2: +½ for Nos 1-6." in said
    assert "consider" not in said
    printed = run("pair", "open").out
    assert "Round 1 pairings (accelerated" in printed
    assert printed.count("+1") == 6


def test_a_refused_acceleration_leaves_no_event(run, arbiterterm_home):
    assert (
        "beyond round 3" in run("new", "open", "--rounds", "3", "--acceleration", "1-4 r4 +1", status=2).err
    )
    assert not list(arbiterterm_home.glob("*.arbiter"))
