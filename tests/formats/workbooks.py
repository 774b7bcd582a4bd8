"""Spreadsheet files for tests. A sheet is a list of rows; a row of one cell at the top is merged."""

import zipfile
from datetime import date
from typing import NamedTuple
from xml.sax.saxutils import escape

import xlsxwriter
import xlwt


class Formula(NamedTuple):
    text: str
    result: object


def write_workbook(path, sheets):
    {".xlsx": _xlsx, ".xls": _xls, ".ods": _ods}[path.suffix](path, sheets)
    return path


def _cells(rows):
    return [(y, x, cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell is not None]


def _xlsx(path, sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "mm/dd/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for y, x, cell in _cells(rows):
                if isinstance(cell, Formula):
                    sheet.write_formula(y, x, cell.text, None, cell.result)
                elif y == 0 and len(rows[0]) == 1:
                    sheet.merge_range(0, 0, 0, 3, cell)
                else:
                    sheet.write(y, x, cell)


def _xls(path, sheets):
    """xlwt cannot store a formula's result, so it gets the result alone."""
    book, day = xlwt.Workbook(), xlwt.easyxf(num_format_str="MM/DD/YY")
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for y, x, cell in _cells(rows):
            if isinstance(cell, date):
                sheet.write(y, x, cell, day)
            elif y == 0 and len(rows[0]) == 1:
                sheet.write_merge(0, 0, 0, 3, cell)
            else:
                sheet.write(y, x, cell.result if isinstance(cell, Formula) else cell)
    book.save(str(path))


def _ods_cell(cell):
    if cell is None:
        return "<table:table-cell/>"
    if isinstance(cell, str):
        text = f"<text:p>{escape(cell)}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
    if isinstance(cell, date):
        return f'<table:table-cell office:value-type="date" office:date-value="{cell}"/>'
    formula = f'table:formula="of:{cell.text}"' if isinstance(cell, Formula) else ""
    value = cell.result if formula else cell
    return f'<table:table-cell {formula} office:value-type="float" office:value="{value}"/>'


def _ods(path, sheets):
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(
            f"<table:table-row>{''.join(map(_ods_cell, row or [None]))}</table:table-row>" for row in rows
        )
        + "</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
