"""XLSX, XLS and ODS files: each sheet's rows as text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.text import clean
from arbiterterm.formats.messages import TooLarge, listed, quoted

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"
_MOST_CELLS = 50_000_000
_MOST_UNPACKED_BYTES = 1_000_000_000


def is_spreadsheet(path: Path) -> bool:
    """By its contents, since many a file named .xls is text. False for what cannot be read."""
    try:
        if not path.is_file():  # Looking into a pipe would use up its start.
            return False
        with path.open("rb") as file:
            start = file.read(4)
        if start != _ZIP:
            return start == _OLD_OFFICE
        return _zip_holds_sheets(path)
    except (OSError, ValueError):
        return False


def sheet_names(path: Path) -> list[str]:
    """Without charts, and without hidden sheets unless there are no others."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    with _workbook(path) as book:
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    visible = [each for each in sheets if each.visible == SheetVisibleEnum.Visible]
    return [each.name for each in visible or sheets]


def sheet_rows(path: Path, sheet: str | None = None) -> Iterator[list[str]]:
    """Every row from A1 on, empty ones too; of the first sheet unless one is named.

    A date is `2011-03-04`, a whole number has no point, and a formula is its last result.
    """
    names = sheet_names(path)
    if not names:
        return
    if sheet is not None and sheet not in names:
        problem = _("{path} has no sheet {sheet}; it has {sheets}.")
        raise ArbiterError(problem.format(path=path, sheet=quoted(sheet), sheets=listed(map(quoted, names))))
    name = names[0] if sheet is None else sheet
    _refuse_sprawl(path)
    with _workbook(path) as book:
        cells = book.get_sheet_by_name(name)
        if cells.start is None:
            return
        margin = [""] * cells.start[1]
        for row in cells.iter_rows():
            yield margin + [_text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"  # The digits that a spreadsheet shows.
    return str(value)


@contextmanager
def _workbook(path: Path) -> Iterator["CalamineWorkbook"]:
    from python_calamine import CalamineWorkbook, PasswordError

    try:
        # An open file, so that the kind goes by the contents and not by the name.
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            yield book
    except PasswordError as error:
        raise ArbiterError(_("{path} has a password; save a copy without one.").format(path=path)) from error
    except BaseException as error:
        # A panic of the library, which is written in Rust, is no Exception and cannot be imported.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise _damaged(path) from error


def _damaged(path: Path) -> ArbiterError:
    problem = _("{path} cannot be read as a spreadsheet; if it is one, save it again as XLSX or CSV.")
    return ArbiterError(problem.format(path=path))


def _zip_holds_sheets(path: Path) -> bool:
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(path) as archive:
            return any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist())
    except (BadZipFile, NotImplementedError):
        return path.suffix.lower() in SUFFIXES  # Cut short, which reading it will say.


def formulas_without_result(path: Path) -> list[str]:
    """The cells of an XLSX file, such as `C2`, that `sheet_rows` gives as empty although they are not."""
    cells = (
        rb'c r="([A-Z]+[0-9]+)"(?:[^>]{0,99}t="e"|[^>]{0,99}><f[^<]{0,999}(?:</f>)?(?:<v ?/>|<v></v>)?</c>)'
    )
    # A formula whose result is the empty text has the type "str".
    found = (each for _part, xml in _sheet_xml(path) for each in re.finditer(cells, xml))
    return [each[1].decode() for each in found if b't="str"' not in each[0]]


def _refuse_sprawl(path: Path) -> None:
    """The library keeps empty cells too, so one stray value in a far corner would end the process."""
    extents: dict[str, tuple[int, int]] = {}
    for part, xml in _sheet_xml(path):
        columns, rows = extents.get(part, (0, 0))
        cells = re.findall(rb'c r="([A-Z]{1,3})([0-9]{1,10})"[^>]{0,99}(?<!/)>', xml)
        for letters in {letters for letters, _row in cells}:
            columns = max(columns, sum((code - 64) * 26**at for at, code in enumerate(reversed(letters))))
        rows = max(rows, max((int(row) for _letters, row in cells), default=0))
        extents[part] = columns, rows
        if columns * rows > _MOST_CELLS:
            problem = _("{path} has cells far from its table; copy the table to a new file.")
            raise TooLarge(problem.format(path=path))


def _sheet_xml(path: Path) -> Iterator[tuple[str, bytes]]:
    """The sheets of an XLSX file in overlapping pieces, each with the name of its part."""
    import zlib
    from zipfile import BadZipFile, ZipFile

    try:
        with path.open("rb") as file:
            if file.read(4) != _ZIP:
                return
        with ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
                raise TooLarge(_("{path} is too large a spreadsheet; save it as CSV.").format(path=path))
            for name in archive.namelist():
                if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                    with archive.open(name) as part:
                        xml = b""
                        while piece := part.read(1 << 22):
                            xml = xml[-200:] + piece
                            yield name, xml
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise _damaged(path) from error
