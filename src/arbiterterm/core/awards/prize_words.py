"""Prizes as an arbiter types them: `1000+Trophy 500 3x100`, `U1800: 150 80`."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby

from arbiterterm.core.awards.category_words import category_text, parse_category
from arbiterterm.core.awards.rules import CategoryPrizes, Prize
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.limits import MAX_PLAYERS
from arbiterterm.core.text import clean

# Outside quotes these would pass for prizes in kind.
_CURRENCY = re.compile(
    r'("[^"]*")|[€$£₹¥]|(?<![^\W\d])(?:EUR|USD|GBP|CHF|INR|PLN|CZK|euros?|dollars?|kr|zł)(?![^\W\d])',
    re.IGNORECASE,
)
_WORD = r'[^\W\d][^\s,;/"()+]*'
_IN_KIND = rf'(?:"(?P<quoted>[^"]+)"|(?P<words>{_WORD}(?: {_WORD})*))(?: ?\((?P<worth>[0-9.,]+)\))?'
_PRIZE = re.compile(
    r"(?:(?P<times>[0-9]{1,4}) ?[x×*] ?)?"
    rf"(?:(?P<amount>[0-9]+(?:[.,'’][0-9]+)*)(?: ?\+ ?(?=\D)|(?=[ ,;/]|$)(?P<alone>)))?(?(alone)|{_IN_KIND})"
    r"(?:[ ,;/]+|$)"
)
_THOUSANDS = r"[1-9][0-9]?(?:(?:,[0-9]{3})+|(?:['’][0-9]{3})+)(?:\.[0-9]{2})?|[1-9][0-9]?\.[0-9]{3}"

# 1.000 and 1,500 are plainly thousands, but 12.500 and 10,005 are not.
_THOUSANDS_OR_DECIMALS = r"[1-9][0-9]?(?:\.(?!000)[0-9]{3}|,[0-9]{2}[1-9])"


def money_text(amount: Decimal) -> str:
    """`150` or `116.67`."""
    return f"{amount:.2f}".removesuffix(".00")


def parse_amount(text: str) -> Decimal:
    text = text.strip()
    if re.fullmatch(_THOUSANDS_OR_DECIMALS, text):
        message = _('"{text}" could be thousands or decimals; write {whole}, or at most two decimals.')
        raise ArbiterError(message.format(text=text, whole=re.sub("[.,]", "", text)))
    if re.fullmatch(_THOUSANDS, text):
        return Decimal(re.sub(r"[,'’]|\.(?=[0-9]{3})", "", text))
    if re.fullmatch(r"(?:0|[1-9][0-9]{0,8})(?:[.,][0-9]{1,2})?", text):
        return Decimal(text.replace(",", "."))
    message = _('"{text}" is not a sum of money; write it like 1000 or 12.50.')
    if re.fullmatch("0[0-9]{2}(?:[.,][0-9]{1,2})?", text):
        message = _('"{text}" is not a sum of money; a space parts two prizes, so write 1000, not 1 000.')
    raise ArbiterError(message.format(text=text[:40]))


def parse_prizes(text: str) -> tuple[Prize, ...]:
    rest = clean(_CURRENCY.sub(lambda found: found[1] or " ", re.sub("[“”„]", '"', text))).strip(" ,;/")
    prizes: list[Prize] = []
    while rest:
        found = _PRIZE.match(rest)
        if found is None or int(found["times"] or 1) == 0:
            message = _('"{text}" is not a prize; write prizes like 1000 500 3x100, or 50+Trophy, Book.')
            raise ArbiterError(message.format(text=rest.split()[0][:40]))
        amounts = _amounts(found["amount"] or "0")
        in_kind = clean(found["quoted"] or found["words"] or "")
        prizes += [Prize(amount) for amount in amounts[:-1]]
        last = Prize(amounts[-1], in_kind, parse_amount(found["worth"] or "0"))
        prizes += [last] * int(found["times"] or 1)
        if len(prizes) > MAX_PLAYERS:
            raise ArbiterError(_("A list has at most {most} prizes.").format(most=MAX_PLAYERS))
        rest = rest[found.end() :]
        if found["alone"] is not None and not re.search("[,;/] ?$", found[0]):
            _refuse_loose_thing(found["amount"], rest)
    return tuple(prizes)


def _refuse_loose_thing(amount: str, rest: str) -> None:
    """After a sum and a mere space, a thing may be meant to go with that sum."""
    if thing := re.match(_IN_KIND, rest):
        message = _('"{0} {1}" could be one prize or two; write "{0}+{1}" for one or "{0}, {1}" for two.')
        raise ArbiterError(message.format(amount, thing[0][:40]))


def _amounts(figures: str) -> list[Decimal]:
    """A comma may mark thousands, mark cents or part two prizes. Prizes never rise, which mostly tells."""
    if re.fullmatch(_THOUSANDS, figures):
        return [parse_amount(figures)]
    if pair := re.fullmatch("([0-9]{1,9}),([0-9]{2})", figures):
        if int(pair[1]) < int(pair[2]) or pair[2].startswith("0"):
            return [parse_amount(figures)]
        message = _('"{0},{1}" could be one prize or two; write {0}.{1} or {0} {1}.')
        raise ArbiterError(message.format(*pair.groups()))
    return [parse_amount(each) for each in figures.split(",")]


def parse_category_prizes(text: str) -> CategoryPrizes:
    parts = re.fullmatch(r'((?:[^"]|"[^"]*")*):((?:[^:"]|"[^"]*")*)', clean(text))
    if parts is None:
        message = _('"{text}" needs a colon between the category and its prizes, as in U1800: 150 80.')
        raise ArbiterError(message.format(text=clean(text)[:40]))
    words, extra = re.subn(r"[ ,]+\(?extra\)? ?$", "", parts[1], flags=re.IGNORECASE)
    return CategoryPrizes(parse_category(words), parse_prizes(parts[2]), bool(extra))


def prize_text(prize: Prize) -> str:
    if not prize.in_kind:
        return money_text(prize.amount)
    is_plain = re.fullmatch(rf"{_WORD}(?: {_WORD})*", prize.in_kind) and not _CURRENCY.search(prize.in_kind)
    text = prize.in_kind if is_plain else f'"{prize.in_kind}"'
    text += f"({money_text(prize.worth)})" if prize.worth else ""
    return f"{money_text(prize.amount)}+{text}" if prize.amount else text


def prizes_text(prizes: Sequence[Prize]) -> str:
    """What `parse_prizes` reads back."""
    parts = []
    for prize, same in groupby(prizes):
        count = len(list(same))
        parts += [f"{count}x{prize_text(prize)}"] if count > 2 else [prize_text(prize)] * count
    return (", " if any(prize.in_kind for prize in prizes) else " ").join(parts)


def category_prizes_text(offer: CategoryPrizes) -> str:
    return f"{category_text(offer.category)}{' extra' if offer.extra else ''}: {prizes_text(offer.prizes)}"
