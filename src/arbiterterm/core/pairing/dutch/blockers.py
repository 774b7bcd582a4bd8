"""Why a round cannot be paired, in one sentence that names the players."""

from arbiterterm.core.i18n import _, ngettext
from arbiterterm.core.pairing.bits import Bits, bits_of, members
from arbiterterm.core.pairing.dutch.field import Field
from arbiterterm.core.pairing.history import History
from arbiterterm.core.pairing.outcome import NoLegalPairing

MOST_NAMES = 6


def refusal(history: History, field: Field) -> NoLegalPairing:
    """For a field with no complete pairing, whoever is offered the bye."""
    matching = field.free_matching(field.players)
    matching.solve()
    # Tutte's obstacle: without their few outside opponents, the blockers fall into too many odd groups.
    blockers, outside = matching.obstacle()
    if field.bye_vertex and len(matching.mate) == field.players.bit_count() - 1:
        if blockers == field.players:
            reason = _("everyone has already had a bye or a win without playing")
        else:
            reason = _(
                "the bye would have to go to {names}, who already had a bye or a win without playing"
            ).format(names=_names(history, blockers, _("{names} or {last}")))
    else:
        reason = _too_few_opponents(history, field, blockers, outside)
    message = _("Round {round} has no legal pairing: {reason}.").format(round=field.round, reason=reason)
    return NoLegalPairing(message, tuple(history.players[place].id for place in members(blockers)))


def _too_few_opponents(history: History, field: Field, blockers: Bits, outside: Bits) -> str:
    both = _("{names} and {last}")
    if any(field.opponents(place) & blockers for place in members(blockers)):
        text = (
            _("because of {causes}, {names} cannot all be paired with each other or with {others}")
            if outside
            else _(
                "because of {causes}, {names} cannot all be paired with each other, and can meet nobody else"
            )
        )
    elif outside:
        text = _("because of {causes}, {names} have only {others} left to play")
    else:
        text = _("because of {causes}, {names} have nobody left to play")
    return text.format(
        causes=_listed(_causes(field, blockers, outside), both),
        names=_names(history, blockers, both),
        others=_names(history, outside, both),
    )


def _causes(field: Field, blockers: Bits, outside: Bits) -> list[str]:
    played = banned = by_colour = 0
    for place in members(blockers):
        barred = field.players & ~(outside | field.opponents(place) | 1 << place)
        met = bits_of(field.met(place))
        played |= barred & met
        barred &= ~met
        banned |= barred & field.banned.get(place, 0)
        by_colour |= barred & ~field.banned.get(place, 0)
    causes = (played, _("earlier games")), (banned, _("forbidden pairs")), (by_colour, _("the colour rules"))
    return [cause for applies, cause in causes if applies]


def _names(history: History, players: Bits, last_two: str) -> str:
    places = members(players)
    shown = places if len(places) <= MOST_NAMES else places[: MOST_NAMES - 1]
    # Quoted, since a name may hold a comma of its own.
    names = [f'"{history.players[place].name}"' for place in shown]
    if hidden := len(places) - len(shown):
        names.append(ngettext("{count} other", "{count} others", hidden).format(count=hidden))
    return _listed(names, last_two)


def _listed(items: list[str], last_two: str) -> str:
    return last_two.format(names=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
