from itertools import pairwise

from arbiterterm.core.model import Player
from arbiterterm.core.start_order import numbered, strength, with_newcomers


def player(name, rating=None, title=None):
    return Player(0, 0, name, rating, title)


def names(players):
    return [each.name for each in players]


def is_in_start_order(field):
    return all(strength(first) < strength(second) for first, second in pairwise(field))


def test_rating_then_title_then_name_with_the_unrated_last():
    field = [
        player("Zeta", 2400),
        player("Young", 2300, "IM"),
        player("Xu", 2300, "WGM"),
        player("Wolf", 2300, "FM"),
        player("Adler", 2300),
        player("Baker", 2300, "NM"),
        player("Aaron", None, "GM"),
    ]
    assert is_in_start_order(field)


def test_names_sort_by_family_name_whatever_the_case_and_accents():
    field = [player(name) for name in ("de Vries, Jan", "Li, Zhao", "Lin An", "Łoś, Ewa", "Šarić", "Smith")]
    assert is_in_start_order(field)


def test_a_late_entry_takes_the_place_of_its_rating():
    field = numbered([player("Adler", 2300), player("Kowal", 2100)])
    joined = with_newcomers(field, [player("Unrated"), player("Rossi", 2200)])
    assert names(joined) == ["Adler", "Rossi", "Kowal", "Unrated"]
    assert [each.number for each in joined] == [1, 2, 3, 4]


def test_a_late_entry_leaves_an_imported_order_as_it_was():
    field = numbered([player("Kowal", 2100), player("Adler", 2300)])
    assert names(with_newcomers(field, [player("Zeta", 2400)])) == ["Zeta", "Kowal", "Adler"]
