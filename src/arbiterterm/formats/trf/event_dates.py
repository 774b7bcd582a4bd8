"""The dates of the event (042, 052) and of its rounds (132)."""

import re

from arbiterterm.core.i18n import _
from arbiterterm.core.limits import MAX_ROUNDS
from arbiterterm.formats.dates import date_parts, is_ambiguous, is_iso_date, iso_date, order_shown, read_date
from arbiterterm.formats.messages import Notes, quoted
from arbiterterm.formats.trf.cells import CELL_WIDTH, FIRST_CELL
from arbiterterm.formats.trf.records import Records, value_of

# Where year, month and day stand in a date with a two-digit year. The specification's order is first.
_ORDERS = ((0, 1, 2), (2, 1, 0), (0, 2, 1), (2, 0, 1))


def read_event_dates(records: Records, notes: Notes) -> tuple[str, str]:
    """ISO dates, or the text as it stands where it is no date."""
    texts = value_of(records, "042"), value_of(records, "052")
    month_first = order_shown(texts)
    start, end = (_event_date(text, month_first, notes) for text in texts)
    return start, end


def _event_date(text: str, month_first: bool | None, notes: Notes) -> str:
    day = read_date(text, month_first=bool(month_first))
    certain = day and (month_first is not None or not is_ambiguous(text))
    day = day or next(filter(None, (_short_date(text, order, None) for order in _ORDERS)), None)
    if day and not certain:
        notes.add_case(
            _("Dates that can be read in more than one way were taken like this: {cases}."),
            _("{text} as {day}").format(text=quoted(text), day=day),
        )
    elif text and not day:
        notes.add_case(_("Dates that could not be read were kept as text: {cases}."), quoted(text))
    return day or text


def _short_date(text: str, order: tuple[int, int, int], near: int | None) -> str | None:
    parts = date_parts(text)
    if not parts or any(len(part) > 2 for part in parts):
        return None
    year, month, day = (int(parts[index]) for index in order)
    earliest = 1970 if near is None else near - 50
    return iso_date(earliest + (year - earliest) % 100, month, day)


def read_round_dates(records: Records, start: str, notes: Notes) -> tuple[str, ...]:
    texts = _round_date_texts(records["132"][-1].text) if records["132"] else []
    near = int(start[:4]) if is_iso_date(start) else None
    readings = [
        [read_date(text) or _short_date(text, order, near) or "" for text in texts] for order in _ORDERS
    ]

    def doubts(days: list[str]) -> tuple[int, int]:
        far = sum(abs(int(day[:4]) - near) > 1 for day in days if day and near)
        return days.count(""), far

    days = min(readings, key=doubts)
    if days != readings[0]:
        text, day = next((text, day) for text, day in zip(texts, days, strict=True) if day)
        notes.add(
            _("The round dates are not written year, month, day; {text} was taken as {day}.").format(
                text=quoted(text), day=day
            )
        )
    for text, day in zip(texts, days, strict=True):
        if text and not day:
            notes.add_case(_("Round dates that could not be read were left empty: {cases}."), quoted(text))
    while days and not days[-1]:
        days.pop()
    return tuple(days)


def _round_date_texts(line: str) -> list[str]:
    """Each date goes to the round that it stands above; if they do not stand above rounds, in order."""
    words = list(re.finditer(r"\S+", "   " + line[3 : FIRST_CELL + MAX_ROUNDS * CELL_WIDTH + 2]))
    above = {((word.start() + word.end()) // 2 - FIRST_CELL) // CELL_WIDTH: word[0] for word in words}
    if not words or len(above) < len(words) or min(above) < 0:
        return [word[0] for word in words[:MAX_ROUNDS]]
    return [above.get(index, "") for index in range(min(max(above) + 1, MAX_ROUNDS))]
