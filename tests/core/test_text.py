import pytest

from arbiterterm.core.text import clean, fold, without_accents


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("  Adler,   Mira ", "Adler, Mira"),
        ("Adler,\tMira\r\n", "Adler, Mira"),
        ("Adler\x1b[31m\x9b", "Adler [31m"),
        ("\ufeffAd\u200bler\u202e", "Adler"),
        ("S\u030caric\u0301,\u00a0Ivo", "Šarić, Ivo"),
        ("Li\ud800", "Li"),
        ("丁立人", "丁立人"),
    ],
)
def test_clean_text_is_one_plain_line(text, cleaned):
    assert clean(text) == cleaned


def test_accents_go_and_case_stays():
    assert without_accents("Łoś, Åsa Ødegård-Weiß") == "Los, Asa Odegard-Weiss"


@pytest.mark.parametrize(
    ("text", "folded"), [("O'Šea-Łoś", "osealos"), ("YILMAZ Yılmaz İ", "yilmazyilmazi"), ("Таль 2", "таль2")]
)
def test_folding_keeps_only_letters_and_digits(text, folded):
    assert fold(text) == folded
