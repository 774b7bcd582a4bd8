"""Many players at once, from a paste or a file. Nothing is entered before the preview is accepted."""

from collections.abc import Sequence
from pathlib import Path

from arbiterterm.core.i18n import _, ngettext
from arbiterterm.core.model import Player
from arbiterterm.core.text import fold
from arbiterterm.desk.players import add_players, check_room
from arbiterterm.formats.text_files import read_text
from arbiterterm.reports.wording import few, full_name
from arbiterterm.tui.dialogs.file_picker import FilePicker
from arbiterterm.tui.dialogs.message import Answer, Message
from arbiterterm.tui.session import Session


def load_list(session: Session) -> None:
    def take(path: Path) -> None:
        preview_list(session, read_text(path), path.name)

    session.dialog = FilePicker(session, _("Load a list of players"), (".csv", ".tsv", ".txt"), take)


def preview_list(session: Session, text: str, source: str) -> None:
    from arbiterterm.formats.entry_lists import read_entries

    entries = read_entries(text, source)
    check_room(session.section, len(entries.players))
    known = {fold(player.name) for player in session.section.players}
    repeated = [player.name for player in entries.players if fold(player.name) in known]
    fresh = [player for player in entries.players if fold(player.name) not in known]

    def answer(letter: str, label: str, players: Sequence[Player]) -> Answer:
        def add() -> None:
            add_players(session.desk, players)
            entered = ngettext("{count} player entered.", "{count} players entered.", len(players))
            session.say(entered.format(count=len(players)))

        return Answer(letter, label.format(count=len(players)), add)

    notes = list(entries.notes)
    answers = [answer("y", _("Add all {count}"), entries.players)]
    if repeated:
        notes.append(_("Names already in the event: {names}.").format(names=few(repeated)))
        answers += [answer("o", _("Add only the {count} new"), fresh)] if fresh else []
    rows = [(str(player.rating or _("unrated")), _line(player)) for player in entries.players]
    title = _("Players in {source}").format(source=source)
    session.dialog = Message(session, title, [*notes, *([""] if notes else []), *rows], answers)


def _line(player: Player) -> str:
    return " · ".join(filter(None, (full_name(player), player.federation, player.club, player.birth)))
