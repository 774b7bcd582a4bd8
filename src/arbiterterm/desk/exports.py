"""A whole event as a file for other programs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from arbiterterm.core.i18n import N_, ngettext
from arbiterterm.core.model import Event, Section


class Exported(NamedTuple):
    text: str
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Export:
    title: str
    suffix: str
    write: Callable[[Event, Section], Exported]


def _trf(edition: Literal[2026, 16], event: Event, section: Section) -> Exported:
    from arbiterterm.core.standings import standings
    from arbiterterm.formats.trf.write import losses, write_trf

    ranks = {place.player.id: place.rank for place in standings(section)}
    warnings = losses(event, section, edition)
    if missing := sum(len(paired.open_games) for paired in section.rounds):
        message = ngettext(
            "{count} game has no result yet, so this is not a final report.",
            "{count} games have no result yet, so this is not a final report.",
            missing,
        )
        warnings.append(message.format(count=missing))
    return Exported(write_trf(event, section, edition=edition, ranks=ranks), tuple(warnings))


def _json(event: Event, _section: Section) -> Exported:
    from arbiterterm.formats.event_json import write_json

    return Exported(write_json(event))


def _pgn(event: Event, section: Section) -> Exported:
    from arbiterterm.formats.pgn import write_pgn

    return Exported(write_pgn(event, section))


EXPORTS = {
    "trf": Export(N_("TRF-2026, FIDE's tournament report"), ".trf", partial(_trf, 2026)),
    "trf16": Export(N_("TRF-16, for older programs"), ".trf", partial(_trf, 16)),
    "json": Export(N_("The whole event as JSON"), ".json", _json),
    "pgn": Export(N_("PGN headers of all games"), ".pgn", _pgn),
}
