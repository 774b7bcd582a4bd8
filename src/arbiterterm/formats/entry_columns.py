"""What each column of an entry list holds, from its heading or else from its contents."""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from arbiterterm.core.i18n import N_
from arbiterterm.core.start_order import TITLES
from arbiterterm.core.text import fold
from arbiterterm.formats.dates import date_parts
from arbiterterm.formats.player_fields import LABELS, NOTHING, UNRATED, whole_number

# For each column an attribute of Player, "family", "given", "number", or None if it is not known.
Columns: TypeAlias = list[str | None]

COLUMN_LABELS = LABELS | {
    "given": N_("given name"),
    "number": N_("row number"),
    "k_factor": N_("K"),
    "groups": N_("groups"),
}

_HEADINGS = {
    "number": (
        "no, nr, n, nº, num, number, sno, snr, start no, start number, starting rank, stnr, startnr, seed, "
        "rank, rk, pos, lp, row, номер"
    ),
    "name": (
        "name, names, player, players, player name, full name, participant, entrant, spieler, teilnehmer, "
        "nom, joueur, nom prénom, nom et prénom, nombre, jugador, nombre completo, apellidos y nombre, "
        "nome, giocatore, jogador, nominativo, cognome e nome, naam, speler, navn, namn, nimi, név, jméno, "
        "zawodnik, nazwisko imię, nazwisko i imię, imię i nazwisko, фио, имя, игрок, участник, фамилия имя"
    ),
    "family": (
        "family, family name, last, last name, surname, nachname, familienname, nom de famille, apellido, "
        "apellidos, cognome, apelido, sobrenome, achternaam, etternavn, efternavn, efternamn, sukunimi, "
        "nazwisko, příjmení, prezime, фамилия"
    ),
    "given": (
        "given, given name, given names, first, first name, first names, forename, vorname, prénom, "
        "voornaam, fornavn, förnamn, etunimi, imię, ime"
    ),
    "rating": (
        "rating, ratings, rtg, rat, elo, elo rating, fide rating, rating fide, fide rtg, fide elo, "
        "elo fide, rtgi, irtg, eloint, standard, std, standard rating, wertung, classement, ranking, "
        "рейтинг"
    ),
    "national_rating": (
        "national rating, nat rating, local rating, national elo, elonat, elo national, rtgn, nrtg, dwz, "
        "nwz, ecf rating, uscf rating, loc, local"
    ),
    "title": ("title, fide title, tit, ttl, titel, titre, título, titolo, tytuł, titul, звание"),
    "sex": ("sex, gender, m/f, m/w, geschlecht, sexe, sexo, sesso, geslacht, płeć, kjønn, kön, пол"),
    "federation": (
        "federation, fed, fide federation, country, nation, nationality, land, föderation, pays, país, "
        "paese, federación, federazione, federacja, kraj, федерация, страна"
    ),
    "club": (
        "club, club name, club/city, team, school, klub, klubb, verein, verein/ort, clube, circolo, "
        "società, vereniging, seura, клуб"
    ),
    "fide_id": (
        "fide id, id fide, fide no, fide nr, fide number, fide code, code fide, fide ident, fin, intl id"
    ),
    "birth": (
        "birth, birthday, birth date, date of birth, dob, born, birth year, year of birth, yob, year, "
        "bday, geburt, geburtsdatum, geburtsjahr, jahrgang, naissance, date de naissance, né le, "
        "nacimiento, fecha de nacimiento, data di nascita, data de nascimento, geboortedatum, "
        "data urodzenia, født, дата рождения, год рождения"
    ),
    "national_id": (
        "national id, nat id, local id, idnat, identnr, member id, membership number, licence, license, "
        "licencia, pkz, ecf code, uscf id, loc id"
    ),
    "k_factor": "k, k factor, k fide, fide k, k faktor, coefficient k",
    "groups": "group, groups, class, klasse, gr, gruppe, groupe, grupo, gruppo, groep, grupa, группа",
}
_FIELDS = {fold(heading): field for field, headings in _HEADINGS.items() for heading in headings.split(",")}


def field_of(heading: str) -> str | None:
    if heading.strip() == "#":
        return "number"
    if len(heading) > 60:
        return None
    if found := _FIELDS.get(fold(heading)):
        return found
    # Forms add hints, as in "Rating (if any)"; but "Rating (national)" is another rating.
    words, _bracket, hint = heading.partition("(")
    return _FIELDS.get(fold(hint + words)) or _FIELDS.get(fold(words))


def from_headings(headings: Sequence[str]) -> Columns | None:
    """None unless these are headings, with one for names. Of two columns for one thing the first is used."""
    columns: Columns = []
    for field in map(field_of, headings):
        columns.append(None if field in columns else field)
    if not {"name", "family", "given"} & set(columns):
        return None
    known = len(columns) - columns.count(None)
    return None if known < 3 and any(whole_number(heading) is not None for heading in headings) else columns


def from_contents(rows: Sequence[Sequence[str]]) -> Columns:
    """A column goes by most of its cells, so that one bad cell is refused and not a whole column dropped."""
    table = [
        [row[index] for row in rows if index < len(row) and row[index].lower() not in NOTHING | UNRATED]
        for index in range(max(map(len, rows)))
    ]
    columns: Columns = []
    for index, cells in enumerate(table):
        field = _guess(cells, columns, table[index + 1 :], table[index - 1]) if cells else None
        columns.append(None if field in columns else field)
    return columns


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(1 for cell in cells if test(cell)) >= len(cells)


def _is_figures(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?\d[\d .,'’]*", cell))


def _guess(cells: list[str], before: Columns, later: list[list[str]], previous: list[str]) -> str | None:
    if all(cell in TITLES or (cell.islower() and cell.upper() in TITLES) for cell in cells):
        return "title"
    if all(cell.lower() in ("m", "w", "f") for cell in cells):
        return "sex"
    if _mostly(lambda cell: date_parts(cell) and whole_number(cell) is None, cells):
        return "birth"
    if _mostly(_is_figures, cells):
        return _guess_numbers([whole_number(cell.rstrip(".")) or 0 for cell in cells], before, later)
    if "name" not in before:
        return "name"
    if all(re.fullmatch("[A-Z]{3}", cell) for cell in cells):
        return "federation"
    if any("@" in cell for cell in cells):
        return None
    if before[-1] == "name" and _mostly(lambda cell: not {",", " "} & set(cell), previous):
        return "given"
    return "club"


def _guess_numbers(numbers: list[int], before: Columns, later: list[list[str]]) -> str | None:
    counts_up = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    if not any(before) and (max(numbers) < 400 or (counts_up and len(numbers) > 1)):
        return "number"
    if 2 * sum(number >= 100_000 for number in numbers) >= sum(map(bool, numbers)) > 0:
        return "fide_id"
    if all(1920 <= number <= 2030 for number in numbers):
        rated_later = any(
            _mostly(lambda cell: 100 <= (whole_number(cell) or 0) < 4_000, cells)
            and not all(1920 <= (whole_number(cell) or 0) <= 2030 for cell in cells)
            for cells in later
        )
        if "rating" in before or rated_later:
            return "birth"
    return "rating"
