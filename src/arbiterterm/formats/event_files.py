"""An event from a file of any kind that we read, told apart by content."""

from pathlib import Path

from arbiterterm.formats.imported import Imported
from arbiterterm.formats.text_files import read_text
from arbiterterm.formats.trf.read import read_trf


def read_event(path: Path, *, repair: bool = False) -> Imported:
    text = read_text(path)
    if text.lstrip().startswith(("{", "[")):
        from arbiterterm.formats.event_json import read_json

        return read_json(text, str(path))
    return read_trf(text, str(path), repair=repair)
