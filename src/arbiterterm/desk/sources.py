"""An event to be read only: an event file, or a TRF or JSON file that stays as it is."""

from typing import NamedTuple

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Event, Section
from arbiterterm.desk import home
from arbiterterm.store.files import is_database


class Source(NamedTuple):
    event: Event
    section: Section
    notes: tuple[str, ...] = ()  # What had to be assumed in reading it.


def choose_section(event: Event, name: str | None, *, or_first: bool = False) -> Section:
    if name is None and (or_first or len(event.sections) == 1):
        return event.sections[0]
    for section in event.sections:
        if name is not None and section.name.casefold() == name.casefold():
            return section
    names = ", ".join(f'"{section.name}"' for section in event.sections)
    if name is None:
        message = _("The event has several sections; choose one of {names} with --section.")
    elif names == '""':
        message = _('There is no section "{name}": the event is not divided into sections.')
    else:
        message = _('There is no section "{name}"; the event has {names}.')
    raise ArbiterError(message.format(name=name, names=names))


def read_source(name: str, section: str | None = None) -> Source:
    path = home.user_path(name)
    is_outside_file = home.exists(path) and not path.is_dir() and path.suffix != home.SUFFIX
    if is_outside_file and not (path.is_file() and is_database(path)):
        from arbiterterm.formats.event_files import read_event

        imported = read_event(path)
        return Source(imported.event, choose_section(imported.event, section), imported.notes)

    from arbiterterm.desk.events import open_event

    with open_event(name, section) as desk:
        return Source(desk.event, desk.section)
