"""Listing, adding and lifting forbidden pairs and groups."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import N_, _
from arbiterterm.core.model import Ban, Section
from arbiterterm.core.names import find_player
from arbiterterm.core.text import fold
from arbiterterm.desk import bans
from arbiterterm.reports.table import Column, Row, Table
from arbiterterm.reports.wording import short_name
from arbiterterm.tui.command import TAKING_RESULTS, work
from arbiterterm.tui.dialogs.form import Form, Question, whole_number
from arbiterterm.tui.dialogs.listing import Listing
from arbiterterm.tui.dialogs.message import Answer, Message
from arbiterterm.tui.dialogs.picker import Item, Picker
from arbiterterm.tui.session import Session


def show(session: Session, done: str = "") -> None:
    section = session.section
    columns = (
        Column("rounds", _("Rounds"), width=9),
        Column("count", _("Size"), "right", 4, tone="quiet"),
        Column("players", _("May not meet"), width=20, most=130),
    )
    rows = [
        Row((_rounds(ban), len(ban.players), _names(section, ban)), at) for at, ban in enumerate(section.bans)
    ]
    legend = _("No two players of one line are paired in its rounds.") if rows else _("There are no bans.")
    answers = [
        Answer("a", _("add players"), partial(_leaving_for, session, club=False)),
        Answer("c", _("add a club"), partial(_leaving_for, session, club=True)),
    ]
    session.screen.distrust()
    session.dialog = Listing(
        session,
        Table(_("Forbidden pairs and groups"), columns, rows),
        f"{done}. {legend}" if done else legend,
        _("see or lift"),
        lambda row: _ask_to_lift(session, section, section.bans[row.about or 0]),
        answers,
    )


def _rounds(ban: Ban) -> str:
    if ban.last_round is None:
        return _("from {first}").format(first=ban.first_round)
    return (
        str(ban.first_round) if ban.first_round == ban.last_round else f"{ban.first_round}-{ban.last_round}"
    )


def _names(section: Section, ban: Ban) -> str:
    return "; ".join(short_name(section, each) for each in ban.players)


def _leaving_for(session: Session, *, club: bool) -> None:
    session.dialog = None  # A refusal must not be hidden behind the list.
    bans.check_round_left(session.section)
    if club:
        _choose_club(session)
    else:
        _ask_for_ban(session, _("Keep players apart"))


def _choose_club(session: Session) -> None:
    clubs: dict[str, tuple[str, list[int]]] = {}
    for player in session.section.players:
        if player.club:
            clubs.setdefault(fold(player.club), (player.club, []))[1].append(player.id)
    items = [
        Item(
            name,
            partial(_ask_for_ban, session, _("Keep {club} apart").format(club=name), members),
            str(len(members)),
        )
        for _key, (name, members) in sorted(clubs.items())
        if len(members) > 1
    ]
    if not items:
        raise ArbiterError(_("No two players have the same club; /i edits a player."))
    session.dialog = Picker(session, _("Everyone of which club?"), items)


def _ask_for_ban(session: Session, title: str, members: Sequence[int] = ()) -> None:
    def read_players(text: str) -> list[int]:
        return [find_player(session.section, each).id for each in text.split(";") if each.strip()]

    def read_last(text: str) -> int | None:
        return whole_number(text) if text.strip() else None

    def save(answers: dict[str, Any]) -> None:
        ban = Ban(tuple(members or answers["players"]), answers["first"], answers["last"])
        _done(session, bans.add_ban(session.desk, ban))

    hint = _("Names or start numbers, parted by semicolons: adler; kowal, jan; 17")
    questions = [] if members else [Question("players", _("Players"), "", read_players, hint=hint)]
    questions += [
        Question("first", _("From round"), str(session.section.next_round), whole_number),
        Question("last", _("To round"), "", read_last, hint=_("Empty: to the end of the event.")),
    ]
    session.dialog = Form(session, title, questions, save)


def _ask_to_lift(session: Session, section: Section, ban: Ban) -> None:
    text = [(_("Rounds"), _rounds(ban)), (_("May not meet"), _names(section, ban))]
    label = _("Lift it for the rounds still to pair")
    answer = Answer("y", label, lambda: _done(session, bans.lift_ban(session.desk, ban)))
    session.dialog = Message(session, _("Lift this ban?"), text, [answer], back=session.dialog)


def _done(session: Session, summary: str) -> None:
    session.say(summary)
    show(session, summary)


_TITLE = N_("Forbidden pairs and groups: keep players or a club apart")
COMMANDS = (
    work("f", N_("Forbidden pairs"), _TITLE, show, TAKING_RESULTS),
    work("", "", _TITLE, show, ("entry",)),  # There `/f` finds a player.
)
