"""From the lines of an entry list to the texts of each player's fields."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.start_order import TITLES
from arbiterterm.core.text import clean
from arbiterterm.formats.entry_columns import COLUMN_LABELS, Columns, field_of, from_contents, from_headings
from arbiterterm.formats.messages import Notes, quoted, refusal
from arbiterterm.formats.player_fields import NOTHING, UNRATED
from arbiterterm.formats.typed_entries import split_entry, split_title

_DELIMITERS = "\t;,|"
_LINES_ABOVE_HEADINGS = 20
_MOST_COLUMNS = 300
_ENDS_IN_RATING = r"^[0-9.]+$|[ (][1-9][0-9]{3}\)?$"
_LIST_MARK = re.compile(r"^(?:[0-9]{1,3}(?:[.):,] ?| )|[0-9]{4}[.)] |[-*•] )(?=\D)")


class Entry(NamedTuple):
    line: int
    texts: dict[str, str]  # By attribute of Player.


class _Row(NamedTuple):
    line: int
    cells: list[str]


class _Headings(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]
    columns: Columns


class EntryRows:
    def __init__(self, lines: list[str], source: str, notes: Notes) -> None:
        self.lines = list(lines)
        self.source = source
        self.notes = notes
        self.delimiters = _DELIMITERS
        if hint := re.fullmatch('"?sep=([\t;,|:])"?[\t;, ]*', self.lines[0], re.IGNORECASE):
            self.lines[0] = ""
            self.delimiters = hint[1]

    def entries(self) -> list[Entry]:
        if headings := self._find_headings():
            return list(self._under_headings(headings))
        for index, line in enumerate(self.lines):
            if line.startswith("#"):
                self.notes.add_case(_("Comments were passed over: line {cases}."), str(index + 1))
                self.lines[index] = ""
        delimiter = next(filter(self._is_table, sorted(self.delimiters, key=lambda each: each == ",")), None)
        entries = list(self._without_headings(delimiter) if delimiter else self._typed(self._rows(",")))
        rated = [bool(entry.texts.get("rating")) for entry in entries]
        if 2 * sum(rated) > len(rated):
            for entry in entries[: rated.index(True)]:
                self.notes.add_case(
                    _("The top of the list may be a title, but was taken for unrated players: {cases}."),
                    entry.texts["name"],
                )
        return entries

    def _rows(self, delimiter: str, after: int = 0) -> Iterator[_Row]:
        """Those that have something in them."""
        reader = csv.reader(
            (line + "\n" for line in self.lines[after:]), delimiter=delimiter, skipinitialspace=True
        )
        done = after
        try:
            for raw in reader:
                end = after + reader.line_num
                if any("\n" in cell for cell in raw):  # A quote left open would swallow the next players.
                    list(
                        csv.reader(
                            self.lines[done:end], delimiter=delimiter, skipinitialspace=True, strict=True
                        )
                    )
                cells = [re.sub("^'(?=[=+@-])", "", clean(cell)) for cell in raw[:_MOST_COLUMNS]]
                if any(cell.strip("-=_+:| ") and not cell.startswith("```") for cell in cells):
                    yield _Row(done + 1, cells)
                done = end
        except csv.Error as error:
            problem = _("A quote is never closed, or a cell is far too long.")
            raise refusal(self.source, done + 1, _("quotes"), problem) from error

    def _find_headings(self) -> _Headings | None:
        """The line near the top with the most known headings; a title above it may be "Players" too."""
        filled = [
            (number, line) for number, line in enumerate(self.lines, 1) if line.strip(" " + _DELIMITERS)
        ]
        candidates = []
        for number, line in filled[:_LINES_ABOVE_HEADINGS]:
            splits = {each: _cells(line, each) for each in self.delimiters}
            if not any(each in line for each in self.delimiters) and not field_of(line):
                words = line.split()
                splits = {" ": words} if all(map(field_of, words)) else {}
            for delimiter, cells in splits.items():
                columns = from_headings(cells)
                # Further down, a lone "Player" is more likely somebody's placeholder than a heading.
                if columns and (number == filled[0][0] or sum(map(bool, cells)) > 1):
                    candidates.append(_Headings(number, delimiter, cells, columns))
        return max(candidates, key=lambda each: (sum(map(bool, each.columns)), len(each.cells)), default=None)

    def _under_headings(self, headings: _Headings) -> Iterator[Entry]:
        columns = headings.columns
        for line in self.lines[: headings.line - 1]:
            if line.strip(' "' + _DELIMITERS):
                self.notes.add_case(_("Lines above the headings were passed over: {cases}."), quoted(line))
        if headings.delimiter == " " or len(columns) == 1:
            rows = list(self._rows(",", headings.line))
            # A lone heading may be a title above typed entries, or else "Player 1" is a whole name.
            has_ratings = len(columns) > 1 or any(re.search(_ENDS_IN_RATING, row.cells[-1]) for row in rows)
            return self._typed(rows, numbered=columns[0] == "number", names_only=not has_ratings)
        rows = [row for row in self._rows(headings.delimiter, headings.line) if row.cells != headings.cells]
        if (
            headings.delimiter == ","
            and columns == ["name", "rating"]
            and any(any(row.cells[2:]) for row in rows)
        ):
            return self._typed(rows)
        for index, heading in enumerate(headings.cells):
            if not columns[index] and (heading or any(any(row.cells[index : index + 1]) for row in rows)):
                self._note_unused(quoted(heading) if heading else str(index + 1))
        if "national_rating" in columns and "rating" not in columns:
            self.notes.add(_("The list has national ratings only, so they also serve as the ratings."))
        return (_entry(self._fitted(row, headings), columns) for row in rows)

    def _note_unused(self, column: str) -> None:
        self.notes.add_case(_("These columns were not used: {cases}."), column)

    def _fitted(self, row: _Row, headings: _Headings) -> _Row:
        """A row with a cell too many may have a name with a comma and no quotes."""
        columns, cells = headings.columns, row.cells
        if len(cells) <= len(columns):
            return row
        if headings.delimiter == "," and "name" in columns and not any(cells[len(columns) + 1 :]):
            at = columns.index("name")
            after_name = cells[at + 1]
            is_rating = columns[at + 1 : at + 2] == ["rating"] and after_name.lower() not in NOTHING | UNRATED
            misplaced = cells[len(columns)] or is_rating or self._has_bare_comma(row, at)
            if misplaced and "," not in cells[at] and re.fullmatch(r"\D+", after_name):
                name = f"{cells[at]}, {after_name}"
                self.notes.add_case(_("A comma without quotes was taken as part of the name: {cases}."), name)
                return _Row(row.line, [*cells[:at], name, *cells[at + 2 :]])
        if any(cells[len(columns) :]):
            problem = _("The row has more cells than there are headings; put quotes around text with {sign}.")
            raise refusal(
                self.source,
                row.line,
                _("column {number}").format(number=len(columns) + 1),
                problem.format(sign=f'"{headings.delimiter}"' if headings.delimiter != "\t" else _("a tab")),
            )
        return row

    def _has_bare_comma(self, row: _Row, at: int) -> bool:
        """People put a space after the comma in a name; spreadsheets put none between cells."""
        spaced = [part.startswith(" ") for part in self.lines[row.line - 1].split(",")]
        return spaced[at + 1 : at + 3] == [True, False]

    def _is_table(self, delimiter: str) -> bool:
        lines = [line for line in self.lines if line.strip()]
        if delimiter != ",":
            return 3 * sum(delimiter in line.strip() for line in lines) >= len(lines) > 0
        # Commas also part a family name from a given name, so they make a table only with further details.
        return 3 * sum(_has_details(_cells(line, ",")) for line in lines) > len(lines)

    def _without_headings(self, delimiter: str) -> Iterator[Entry]:
        rows = list(self._rows(delimiter))
        columns = from_contents([row.cells for row in rows]) if rows else []
        if rows and ("name" not in columns or sum(1 for cell in rows[0].cells if field_of(cell)) > 1):
            raise ArbiterError(
                _('{source} has no column of names; give it the heading "name".').format(source=self.source)
            )
        if set(columns) - {"name", "rating", "number", None}:
            self.notes.add(
                _("The list has no headings, so its columns were taken as: {fields}.").format(
                    fields=", ".join(_(COLUMN_LABELS[field]) for field in columns if field)
                )
            )
        for index, field in enumerate(columns):
            if not field and any(any(row.cells[index : index + 1]) for row in rows):
                self._note_unused(str(index + 1))
        # A line that lacks the delimiter is not part of the table, but may still be an entry.
        for row in rows:
            if len(row.cells) == 1:
                yield from self._typed([row])
            else:
                entry = _entry(row, columns)
                self._refuse_numbers_in(entry.texts["name"], row)
                yield entry

    def _typed(
        self, rows: Iterable[_Row], *, numbered: bool = False, names_only: bool = False
    ) -> Iterator[Entry]:
        for row in rows:
            text = ", ".join(filter(None, row.cells))
            text = re.sub("^[0-9]{1,4} ", "", text) if numbered else text
            if names_only:
                title, name, rating = *split_title(_LIST_MARK.sub("", text)), ""
            elif len(row.cells) == 2 and "," in row.cells[0]:  # The name was in quotes, so the rest is not.
                title, name, rating = *split_title(row.cells[0]), row.cells[1]
            else:
                title, name, rating = split_entry(_LIST_MARK.sub("", text))
                self._refuse_numbers_in(name, row)
            yield Entry(row.line, {"name": name, "title": title, "rating": rating})

    def _refuse_numbers_in(self, name: str, row: _Row) -> None:
        """Columns lined up with spaces would pass for one long name."""
        if re.search(r"(?:^| )[1-9][0-9]{2,}[ ,]", name):
            problem = _("{text} has a number in it; put the rating last, or save the list as CSV.")
            raise refusal(self.source, row.line, _("name"), problem.format(text=quoted(name)))


def _cells(line: str, delimiter: str) -> list[str]:
    """A first look at one line. It is cut so that no cell is too long for the csv module."""
    cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
    return [clean(cell) for cell in cells[:_MOST_COLUMNS]]


def _has_details(cells: list[str]) -> bool:
    """More than a row number, a name and a rating."""
    cells = [cell for cell in cells if cell]
    if cells and re.fullmatch(r"[0-9]{1,3}\.?", cells[0]):
        cells = cells[1:]
    return (
        any(re.fullmatch(r"[0-9][0-9./-]*", cell) for cell in cells[:-1])
        or (len(cells) > 2 and any(cell in TITLES for cell in cells))
        or any(re.fullmatch("[A-Z]{3}", cell) for cell in cells[2:])
    )


def _entry(row: _Row, columns: Columns) -> Entry:
    texts = {field: cell for field, cell in zip(columns, row.cells, strict=False) if field}
    texts.pop("number", None)
    whole, family, given = (texts.pop(part, "") for part in ("name", "family", "given"))
    title, texts["name"] = split_title(_joined_name(whole, family, given, columns))
    texts["title"] = texts.get("title") or title
    if texts.get("k_factor") == "0":  # What rating lists give the unrated.
        del texts["k_factor"]
    if "rating" not in columns:
        texts["rating"] = texts.get("national_rating", "")
    return Entry(row.line, texts)


def _joined_name(whole: str, family: str, given: str, columns: Columns) -> str:
    if "family" not in columns:
        family = whole  # "Name" beside "Vorname".
    elif "given" not in columns:
        if family in whole and " " in whole:
            return whole
        given = whole  # "Nombre" beside "Apellidos".
    return ", ".join(part for part in (family, given) if part.strip("-")) or whole
