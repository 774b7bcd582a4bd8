"""Refusing categories and prize lists that cannot be, whether typed or found in a file."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from arbiterterm.core.awards.categories import parse_age_day
from arbiterterm.core.awards.category_words import category_name, check_category
from arbiterterm.core.awards.prize_words import money_text, prize_text
from arbiterterm.core.awards.rules import CENT, Awards, Prize, Split
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.limits import MAX_NAME_LENGTH, MAX_PLAYERS

_MOST_MONEY = 999_999_999
_MOST_CATEGORIES = 200
_LONGEST_CURRENCY = 10


def check_awards(awards: Awards) -> None:
    check_rankings(awards)
    if not _is_money(awards.unit) or not awards.unit:
        raise ArbiterError(_("The payout unit must be a sum of at least 0.01, in whole cents."))
    if len(awards.currency) > _LONGEST_CURRENCY:
        raise ArbiterError(_("A currency has at most {most} characters.").format(most=_LONGEST_CURRENCY))
    if awards.split_first is not None and not 2 <= awards.split_first <= MAX_PLAYERS:
        message = _("Prizes can be shared among the first 2 to {most} players, not the first {count}.")
        raise ArbiterError(message.format(most=MAX_PLAYERS, count=awards.split_first))
    if awards.split == Split.NONE and (awards.split_first or awards.split_categories):
        raise ArbiterError(_("With no split nobody shares a prize; choose the equal split or Hort."))
    check_prizes(awards.places, _("the place prizes"), awards.unit)
    seen = set()
    for offer in awards.category_prizes:
        name = f'"{category_name(offer.category)}"'
        if not offer.prizes:
            raise ArbiterError(_("The category {name} has no prizes.").format(name=name))
        if (key := (replace(offer.category, name=""), offer.extra)) in seen:
            raise ArbiterError(_("The category {name} has two prize lists; join them.").format(name=name))
        seen.add(key)
        check_prizes(offer.prizes, name, awards.unit)


def check_rankings(awards: Awards) -> None:
    parse_age_day(awards.age_day)
    if len(awards.all_categories) > _MOST_CATEGORIES:
        raise ArbiterError(_("A section has at most {most} categories.").format(most=_MOST_CATEGORIES))
    for category in awards.all_categories:
        check_category(category)
    if not 1 <= awards.best <= MAX_PLAYERS:
        message = _("From 1 to {most} players can count for a club, not {count}.")
        raise ArbiterError(message.format(most=MAX_PLAYERS, count=awards.best))


def check_prizes(prizes: Sequence[Prize], name: str, unit: Decimal = CENT) -> None:
    for place, prize in enumerate(prizes, 1):
        if not (_is_money(prize.amount) and _is_money(prize.worth)):
            fault = _("is not a sum in whole cents from 0 to {most}").format(most=_MOST_MONEY)
        elif not (prize.amount or prize.in_kind):
            fault = _("is nothing; leave it out")
        elif len(prize.in_kind) > MAX_NAME_LENGTH:
            fault = _("has more than {most} characters").format(most=MAX_NAME_LENGTH)
        elif prize.amount % unit:
            fault = _("is {amount}, which cannot be paid in units of {unit}").format(
                amount=money_text(prize.amount), unit=money_text(unit)
            )
        else:
            continue
        raise ArbiterError(_("Prize {place} of {name} {fault}.").format(place=place, name=name, fault=fault))
    for place, (higher, lower) in enumerate(pairwise(prizes), 2):
        # What a trophy is worth is seldom given, so only money that rises is a fault.
        if lower.amount > higher.amount + higher.worth:
            message = _("Prize {place} of {name} ({lower}) is more than the one before it ({higher}).")
            if 0 < higher.amount < 100 <= lower.amount < 1000:
                message += " " + _("A space parts two prizes, so write 1500, not 1 500.")
            raise ArbiterError(
                message.format(place=place, name=name, lower=prize_text(lower), higher=prize_text(higher))
            )


def _is_money(amount: Decimal) -> bool:
    return 0 <= amount <= _MOST_MONEY and amount == amount.quantize(CENT)
