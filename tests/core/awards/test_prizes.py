from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from arbiterterm.core.awards.categories import members
from arbiterterm.core.awards.prize_words import parse_category_prizes, parse_prizes, prizes_text
from arbiterterm.core.awards.prizes import award
from arbiterterm.core.awards.rules import Awards, Prize, Split
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.model import Player
from arbiterterm.core.standings import Place


def field(points, *, ranks=None, ratings=None, women=""):
    """Players A, B, C and so on, in the order of the standings."""
    places = []
    for index, score in enumerate(points):
        name = chr(ord("A") + index)
        rating = ratings[index] if ratings else None
        player = Player(index + 1, index + 1, name, rating, sex="w" if name in women else "m")
        places.append(Place(ranks[index] if ranks else index + 1, player, Decimal(str(score)), ()))
    return places


def rules(places, *categories, **others):
    offers = tuple(map(parse_category_prizes, categories))
    return Awards(places=parse_prizes(places), category_prizes=offers, **others)


def paid(awards, places):
    totals = Counter()
    for win in award(awards, places).wins:
        totals[win.place.player.id] += win.amount
    return [totals[place.player.id] for place in places]


@pytest.mark.parametrize(
    ("split", "first", "expected"),
    [
        (Split.NONE, None, [1000, 500, 300, 180, 0, 0]),
        (Split.EQUAL, None, [600, 600, 600, 60, 60, 60]),
        (Split.HORT, None, [800, 550, 450, 120, 30, 30]),
        (Split.EQUAL, 5, [600, 600, 600, 90, 90, 0]),
        (Split.HORT, 5, [800, 550, 450, 135, 45, 0]),
        (Split.EQUAL, 2, [750, 750, 300, 180, 0, 0]),
    ],
)
def test_p1_each_split_among_all_or_the_first_few(split, first, expected):
    awards = rules("1000 500 300 180", split=split, split_first=first)
    assert paid(awards, field([7, 7, 7, 6.5, 6.5, 6.5])) == expected


def test_p2_hort():
    awards = rules("1000 500 350 200 150 100", split=Split.HORT)
    assert paid(awards, field([8, 8, 7.5, 7, 7, 7])) == [875, 625, 350, 175, 150, 125]


@pytest.mark.parametrize(
    ("unit", "expected"), [("1", "32 22 16"), ("0.01", "31.67 21.67 16.66"), ("5", "35 20 15")]
)
def test_p3_rounding_keeps_the_total(unit, expected):
    awards = rules("40 20 10", split=Split.HORT, unit=Decimal(unit))
    assert paid(awards, field([5, 5, 5])) == [*map(Decimal, expected.split())]


@pytest.mark.parametrize(
    ("points", "changes", "expected"),
    [
        ([9, 8, 7, 6, 5, 4], {"split": Split.NONE}, [500, 300, 150, 100, 120, 80]),
        ([9, 8, 8, 8, 5, 4], {"split": Split.HORT}, [500, 250, 150, 150, 120, 80]),
        ([9, 8, 7, 6, 5, 4], {"cumulative": True}, [500, 420, 250, 0, 80, 0]),
        ([9, 8, 7, 6, 5, 4], {"excluded": (1, 99)}, [0, 500, 300, 100, 150, 80]),
        ([9, 8, 7, 6, 5, 5], {"excluded": (3,), "split_categories": True}, [500, 300, 0, 100, 120, 150]),
    ],
)
def test_p4_place_and_category_prizes(points, changes, expected):
    places = field(points, ratings=[2200, 2100, 1750, 2000, 1700, 1650], women="BE")
    assert paid(rules("500 300 100", "U1800: 150 80", "women: 120", **changes), places) == expected


def test_on_equal_sums_the_place_prize_is_kept_and_what_nobody_can_take_is_named():
    payout = award(rules("100 50", "women: 100"), field([2, 1], women="A"))
    assert [win.purse.category for win in payout.wins] == [None, None]
    assert [(each.category.sex, each.place, each.prize.amount) for each in payout.unawarded] == [
        ("w", 1, 100)
    ]


def test_players_whom_nothing_separates_get_the_same():
    level = field([3, 3, 3], ranks=[1, 2, 2], women="BC")
    assert paid(rules("300 100", split=Split.NONE), level) == [300, 50, 50]
    assert paid(rules("300 100", split=Split.HORT, split_first=2), level) == paid(
        rules("300 100", split=Split.HORT), level
    )
    assert paid(rules("300 100", "women: 80", split=Split.NONE), level) == [300, 90, 90]


def test_things_go_by_rank_and_by_lot_where_a_rank_is_shared():
    payout = award(rules("90+Cup, Book, 3xPen"), field([3] * 5, ranks=[1, 2, 2, 4, 4]))
    assert [(win.amount, win.in_kind, win.by_lot) for win in payout.wins] == [
        (18, ("Cup",), ()),
        *[(18, (), ("Book", "Pen"))] * 2,
        *[(18, ("Pen",), ())] * 2,
    ]


@pytest.mark.parametrize(
    ("offer", "winner"), [("women: Clock", "B"), ("women: Clock(60)", "A"), ("women extra: Clock", "A")]
)
def test_a_thing_beats_money_only_by_its_worth_or_comes_on_top(offer, winner):
    wins = award(rules("50", offer), field([2, 1], women="AB")).wins
    assert [win.place.player.name for win in wins if win.in_kind] == [winner]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1000, 500; 300", "1000 500 300"),
        ("1000,500,300", "1000 500 300"),
        ("€1,500 1.000€ 12,50 EUR 7.5", "1500 1000 12.50 7.50"),
        ("100/3 x 20", "100 3x20"),
        ('100 + Gold medal 50+"Vol. 2, signed" Book (20)', '100+Gold medal, 50+"Vol. 2, signed", Book(20)'),
        ("1000 500, Trophy", "1000, 500, Trophy"),
        ("Cup, 4xMedal", "Cup, 4xMedal"),
    ],
)
def test_prizes_as_typed(typed, meant):
    assert prizes_text(parse_prizes(typed)) == meant
    assert parse_prizes(meant) == parse_prizes(typed)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: rules("100 -50"), '"-50" is not a prize'),
        (lambda: rules("1st 100"), '"1st" is not a prize'),
        (lambda: rules("1 000"), '"000" is not a sum'),
        (lambda: rules("100,50"), "one prize or two"),
        (lambda: rules("100 500"), r"Prize 2 of the place prizes \(500\) is more"),
        (lambda: rules("100, Cup, 50"), "Prize 3 .* is more"),
        (lambda: rules("1000 500 Trophy"), r'"500\+Trophy" for one or "500, Trophy" for two'),
        (lambda: rules("", "women: 50 Gold medal"), "one prize or two"),
        (lambda: rules("10.005"), "thousands or decimals; write 10005"),
        (lambda: rules("10,005"), "thousands or decimals"),
        (lambda: rules("Cup(12.500)"), "thousands or decimals"),
        (lambda: rules("1 000 500"), "write 1000, not 1 000"),
        (lambda: rules("1 500 750"), "write 1500, not 1 500"),
        (lambda: rules("100 0"), "Prize 2 .* is nothing"),
        (lambda: rules("9999x1 1"), "at most 9999"),
        (lambda: rules("12", unit=Decimal(5)), "is 12, which cannot be paid in units of 5"),
        (lambda: rules("12", unit=Decimal(0)), "payout unit"),
        (lambda: rules("", "women 50"), "needs a colon"),
        (lambda: rules("", "women:"), "has no prizes"),
        (lambda: rules("", "women: 5", "girls: 4"), "two prize lists"),
        (lambda: rules("9", split_first=0), "not the first 0"),
        (lambda: Awards(places=(Prize(Decimal("1e999999")),)), "whole cents"),
        (lambda: Awards(places=(Prize(Decimal("0.001")),)), "whole cents"),
    ],
)
def test_an_impossible_list_is_refused_by_name(make, words):
    with pytest.raises(ArbiterError, match=words):
        award(make(), field([1]))


def random_case(seed):
    dice = Random(seed)
    points = sorted((dice.randint(0, 3) for _player in range(dice.randint(1, 12))), reverse=True)
    ranks = []
    for index, score in enumerate(points):
        is_inseparable = index and score == points[index - 1] and seed % 2 and dice.random() < 0.4
        ranks.append(ranks[-1] if is_inseparable else index + 1)
    ratings = [dice.choice([None, 1500, 1700, 2000]) for _player in points]
    places = field(points, ranks=ranks, ratings=ratings, women=dice.sample("ABCDEFGHIJKL", 5))

    def sums(most):
        drawn = (5 * dice.randint(1, 40) for _prize in range(dice.randint(1, most)))
        return " ".join(map(str, sorted(drawn, reverse=True)))

    split = dice.choice(list(Split))
    awards = rules(
        sums(6),
        *(
            f"{each}: {sums(3)}"
            for each in dice.sample(["women", "U1800", "U1600 or unrated"], dice.randint(0, 3))
        ),
        split=split,
        split_first=None if split == Split.NONE else dice.choice([None, 3, 6]),
        split_categories=split != Split.NONE and dice.random() < 0.3,
        cumulative=dice.random() < 0.2,
        excluded=(dice.randint(1, 20),),
        unit=Decimal(dice.choice(["0.01", "1", "5"])),
    )
    return awards, places


def test_totals_add_up_and_start_numbers_decide_nothing_but_the_odd_unit():
    for seed in range(600):
        awards, places = random_case(seed)
        payout = award(awards, places)
        offered = [*awards.places, *(prize for each in awards.category_prizes for prize in each.prizes)]
        left = sum(each.prize.amount for each in payout.unawarded)
        assert sum(win.amount for win in payout.wins) + left == sum(each.amount for each in offered), seed
        assert all(win.amount > 0 and win.amount % awards.unit == 0 for win in payout.wins), seed
        winners = [win.place.player.id for win in payout.wins]
        assert not set(winners) & set(awards.excluded), seed
        assert awards.cumulative or len(set(winners)) == len(winners), seed

        fine = replace(awards, unit=Decimal("0.01"))
        turned = sorted(places, key=lambda place: (place.rank, -place.player.number))
        again = dict(zip(turned, paid(fine, turned), strict=True))
        for place, amount in zip(places, paid(fine, places), strict=True):
            assert abs(again[place] - amount) <= Decimal("0.04"), seed


def share_of(place, drawing, prizes, split, first):
    """The textbook formula, for standings with no shared rank."""
    drawing = sorted({*drawing, place}, key=lambda each: each.rank)
    sums = [Fraction(prize.amount) for prize in prizes] + [0] * len(drawing)
    at = drawing.index(place)
    tied = [index for index, each in enumerate(drawing[:first]) if each.points == place.points]
    if split == Split.NONE or at not in tied:
        return sums[at]
    equal = Fraction(sum(sums[index] for index in tied), len(tied))
    return equal if split == Split.EQUAL else (equal + sums[at]) / 2


def test_nobody_could_do_better_on_another_list():
    for seed in range(0, 1600, 2):
        awards, places = random_case(seed)
        awards = replace(awards, cumulative=False, unit=Decimal("0.01"))
        payout = award(awards, places)
        assert not payout.unsettled, seed
        won = {win.place: win for win in payout.wins}
        lists = [(None, awards.places, awards.split, awards.split_first)]
        split = awards.split if awards.split_categories else Split.NONE
        lists += [(each.category, each.prizes, split, None) for each in awards.category_prizes]
        for category, *terms in lists:
            drawing = [place for place, win in won.items() if win.purse.category == category]
            for place in places:
                is_in = category is None or members(category, [place.player], "").ids
                if is_in and place.player.id not in awards.excluded:
                    gain = share_of(place, drawing, *terms) - Fraction(
                        won[place].amount if place in won else 0
                    )
                    assert (abs(gain) if place in drawing else gain) < Fraction(1, 100), seed
