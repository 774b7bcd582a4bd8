"""FIDE's pairing checker, gacrux, run in this process."""

import contextlib
import io
import sys
from unittest import mock

from gacrux.pairingchecker import pairingchecker


def gacrux_report(path, *options, action="-c"):
    """What it prints for a TRF file. A check ends in `Check: True` or `Check: False`; `-p` pairs on."""
    arguments = ["gacrux", "-i", str(path), "-f", "TRF", "-m", "dutch", action, "-d", "T", *map(str, options)]
    printed = io.StringIO()
    with mock.patch.object(sys, "argv", arguments), contextlib.redirect_stdout(printed):
        pairingchecker().common_main()
    return printed.getvalue()


def gacrux_accepts(path):
    return gacrux_report(path).rstrip().endswith("Check: True")
