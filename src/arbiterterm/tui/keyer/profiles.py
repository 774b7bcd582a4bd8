"""Which keys record a result."""

from collections.abc import Mapping
from typing import NamedTuple

from arbiterterm.core import results
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import N_, _
from arbiterterm.core.results import Result
from arbiterterm.desk.preferences import Preferences

# These already mean something else while results are entered.
_TAKEN = "/?.,<>' "


class Profile(NamedTuple):
    title: str
    digits: Mapping[str, Result | None]  # Read White first; None clears. Empty where signs record.


_FORFEITS = (results.WHITE_WINS_BY_FORFEIT, results.BLACK_WINS_BY_FORFEIT, results.DOUBLE_FORFEIT)


def _digits(keys: str, *others: Result | None) -> dict[str, Result | None]:
    return dict(zip(keys, (results.WHITE_WINS, results.DRAW, results.BLACK_WINS, *others), strict=True))


PROFILES = {
    "signs": Profile(N_("Signs"), {}),
    "vega": Profile(N_("Vega"), _digits("15034279", *_FORFEITS, results.ADJOURNED, None)),
    "sharly": Profile(N_("Sharly Chess"), _digits("1320", None)),
    "1-2-3": Profile(N_("1-2-3"), _digits("1234560", *_FORFEITS, None)),
}


class Signs(NamedTuple):
    """Each is the keys for one outcome. The first is the one shown."""

    win: str
    loss: str
    draw: str

    def played(self, key: str) -> Result | None:
        """The result as if the subject had White."""
        meanings = (results.WHITE_WINS, results.BLACK_WINS, results.DRAW)
        return next((result for keys, result in zip(self, meanings, strict=True) if key in list(keys)), None)


def profile_of(preferences: Preferences) -> Profile:
    return PROFILES.get(preferences.result_keys, PROFILES["signs"])


def checked_signs(win: str, loss: str, draw: str) -> Signs:
    signs = Signs(*("".join(keys.split()) for keys in (win, loss, draw)))
    if not all(signs):
        raise ArbiterError(_("A win, a loss and a draw each need a key."))
    every = "".join(signs)
    for key in every:
        if key.isalnum() or key in _TAKEN or not key.isprintable():
            raise ArbiterError(_('"{key}" already has another job, so it cannot record.').format(key=key))
        if every.count(key) > 1:
            raise ArbiterError(_('"{key}" is given twice.').format(key=key))
    return signs


def signs_of(preferences: Preferences) -> Signs:
    try:
        return checked_signs(preferences.win_keys, preferences.loss_keys, preferences.draw_keys)
    except ArbiterError:  # The settings file was edited by hand. The prompt shows what applies.
        return signs_of(Preferences())
