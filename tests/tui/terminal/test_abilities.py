import pytest

from arbiterterm.tui.terminal.abilities import Abilities


@pytest.mark.parametrize(
    ("environment", "colour", "many", "true"),
    [
        ({"TERM": "xterm-256color"}, True, True, False),
        ({"TERM": "screen-256color-bce"}, True, True, False),
        ({"TERM": "alacritty"}, True, True, False),
        ({"TERM": "xterm", "COLORTERM": "truecolor"}, True, True, True),
        ({"TERM": "xterm"}, True, False, False),
        ({"TERM": "linux"}, True, False, False),
        ({}, True, False, False),
        ({"TERM": "vt100"}, False, False, False),
        ({"TERM": "vte-256color"}, True, True, False),
        ({"TERM": "xterm", "NO_COLOR": "1"}, False, False, False),
        ({"TERM": "xterm", "NO_COLOR": ""}, True, False, False),
    ],
)
def test_colours(environment, colour, many, true):
    found = Abilities.detect(environment, "utf-8")
    assert (found.colour, found.many_colours, found.true_colour) == (colour, many, true)


@pytest.mark.parametrize(
    ("environment", "encoding", "unicode"),
    [
        ({"LANG": "pt_PT.UTF-8"}, "utf-8", True),
        ({"LANG": "C.UTF-8"}, "utf-8", True),
        ({}, "utf-8", True),
        ({"LANG": "C", "LC_CTYPE": "UTF-8"}, "utf-8", True),
        ({"LANG": "pt_PT.UTF-8"}, "iso8859-1", False),
        ({"LANG": "pt_PT.UTF-8", "LC_ALL": "C"}, "utf-8", False),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, "utf-8", False),
        ({"LANG": "de_DE.ISO-8859-1"}, "utf-8", False),
        ({"LANG": "pt_PT.UTF-8", "ARBITERTERM_ASCII": "1"}, "utf-8", False),
    ],
)
def test_characters(environment, encoding, unicode):
    assert Abilities.detect(environment, encoding).unicode == unicode
