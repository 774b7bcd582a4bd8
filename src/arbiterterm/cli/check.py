"""`check`. It loads neither click nor the store, since scripts run it on one TRF file after another."""

from collections.abc import Iterator, Sequence

from arbiterterm.cli import status
from arbiterterm.cli.streams import printable, say, say_all, show
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Section
from arbiterterm.core.pairing.check import Board, Difference, check_rounds
from arbiterterm.desk.sources import read_source


def check_sources(sources: Sequence[str], section: str | None = None) -> int:
    return max(_check(source, section) for source in sources)


def _check(source: str, section: str | None) -> int:
    try:
        read = read_source(source, section)
        differences = check_rounds(read.section)
    except ArbiterError as error:
        say(str(error) if source in str(error) else f"{source}: {error}")
        return status.REFUSED
    if differences:  # Something assumed in reading the file may be the cause.
        say_all(f"{source}: {note}" for note in read.notes)
    # Scripts read this line, so it is never translated.
    verdict = f"round {differences[0].round} differs" if differences else "ok"
    lines = [f"{source}: {verdict}", *_details(read.section, differences)]
    show("".join(f"{printable(line)}\n" for line in lines))
    return status.DIFFERS if differences else status.DONE


def _details(section: Section, differences: Sequence[Difference]) -> Iterator[str]:
    def boards(listed: Sequence[Board]) -> str:
        return ", ".join(f"{number(white)}-{number(black)}" for white, black in listed) or _("nothing else")

    def number(player: int | None) -> str:
        return _("bye") if player is None else str(section.by_id[player].number)

    for each in differences:
        yield "  " + _("round {round} recorded: {boards}").format(
            round=each.round, boards=boards(each.recorded)
        )
        expected = each.problem or boards(each.expected)
        yield "  " + _("round {round} expected: {boards}").format(round=each.round, boards=expected)
