"""The one registry of pairing systems."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import N_, _
from arbiterterm.core.model import Section
from arbiterterm.core.pairing.dutch import rounds as dutch
from arbiterterm.core.pairing.dutch.why_not import why_not
from arbiterterm.core.pairing.outcome import NoLegalPairing, Pairing, Verdict


class System(NamedTuple):
    title: str
    pair: Callable[[Section], Pairing]  # The next round.
    replay: Callable[[Section], Iterator[Pairing | NoLegalPairing]]  # Each past round, from those before it.
    why_not: Callable[[Section, int, int | None], Verdict]  # That game, or bye, in the next round.


SYSTEMS = {
    "dutch": System(N_("FIDE Dutch Swiss"), dutch.pair, dutch.replay, why_not),
}


def system_of(section: Section) -> System:
    if section.system not in SYSTEMS:
        raise ArbiterError(
            _('Rounds cannot be paired or checked by the "{system}" system, only by: {known}.').format(
                system=section.system, known=", ".join(SYSTEMS)
            )
        )
    return SYSTEMS[section.system]


def pair_round(section: Section) -> Pairing:
    """Pair `section.next_round`. Missing and adjourned results count as draws."""
    return system_of(section).pair(section)
