import pytest

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.results import RESULT_CODES, parse_result


@pytest.mark.parametrize("result", RESULT_CODES)
def test_every_result_is_read_back_from_its_code_and_can_be_mirrored(result):
    assert parse_result(result.code) == result
    assert result.mirrored in RESULT_CODES


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" 1 : 0 ", "1-0"),
        ("0–1", "0-1"),
        ("½-½", "1/2-1/2"),
        ("0,5:0,5", "1/2-1/2"),
        ("Draw", "1/2-1/2"),
        ("0.5-0", "1/2-0"),
        ("+:-", "+/-"),
        ("-:+", "-/+"),
        ("-:-", "-/-"),
        ("ADJ", "adjourned"),
    ],
)
def test_results_as_people_write_them(text, code):
    assert parse_result(text).code == code


@pytest.mark.parametrize("text", ["", "1-1", "1-1/2", "+/+", "2-0", "won"])
def test_an_impossible_result_is_refused_with_the_possible_ones(text):
    with pytest.raises(ArbiterError, match="is not a result; use one of 1-0, 0-1"):
        parse_result(text)
