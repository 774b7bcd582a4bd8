"""A real open, taken over from another program after round 4 and played to its end."""

from tests.fide_checker import gacrux_report
from tests.scenarios.arbiter import Arbiter
from tests.scenarios.event_files import checked
from tests.shared_data import SHARED, needs_shared
from tests.terminal import Terminal


@needs_shared
def test_a_half_played_open_is_imported_and_played_out(arbiterterm_home, tmp_path):
    with Terminal() as terminal:
        terminal.wait_for("Events")
        terminal.do(f"i{SHARED / 'real/trf/gros-2010.trf'}\r", "assumed")
        terminal.do("y", "Round 4 of 9")
        [path] = arbiterterm_home.glob("*.arbiter")
        imported = checked(path)
        assert len(imported.players) == 52

        arbiter = Arbiter(terminal, path)
        for _round in range(5, 10):
            arbiter.pair()
            arbiter.finish_round()
        arbiter.sees_the_leader()
        trf = arbiter.export(tmp_path / "gros.trf")

    assert arbiter.section.is_finished
    assert arbiter.section.rounds[:4] == imported.rounds
    # The first four rounds were paired under the rules of 2010.
    for number in range(5, 10):
        assert "Check: True" in gacrux_report(trf, "-n", str(number))
