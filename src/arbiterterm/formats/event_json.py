"""The whole event as JSON. The keys are the model's own attributes, so nothing can be left behind."""

import json
from dataclasses import MISSING, fields, is_dataclass
from decimal import InvalidOperation
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, get_args, get_origin, get_type_hints

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Event
from arbiterterm.core.results import RESULT_CODES, Result
from arbiterterm.core.scoring import Points, plain_points
from arbiterterm.core.text import clean
from arbiterterm.formats.consistency import MAX_TEXT_LENGTH, check_event
from arbiterterm.formats.imported import Imported
from arbiterterm.formats.messages import Notes, quoted, refusal

FORMAT = "arbiterterm"
VERSION = 1

_RESULTS = {code: result for result, code in RESULT_CODES.items()}


def write_json(event: Event) -> str:
    document = {"format": FORMAT, "version": VERSION, "event": _plain(event)}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _plain(value: object) -> object:
    if isinstance(value, Result):
        return value.code
    if isinstance(value, Points):
        return plain_points(value)  # As text, because most programs read a JSON number as a float.
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return value


def read_json(text: str, source: str) -> Imported:
    document = _parse(text, source)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ArbiterError(
            _("{source} is JSON, but not an event exported by arbiterterm.").format(source=source)
        )
    reader = _Reader(source)
    version = reader.read(int, document.get("version"), "version")
    if version != VERSION:
        raise ArbiterError(
            _("{source} has format version {found}, but this arbiterterm reads version {known}.").format(
                source=source, found=version, known=VERSION
            )
        )
    event = reader.read(Event, document.get("event"), "event")
    check_event(event, source)
    return Imported(event, reader.notes.sentences())


def _parse(text: str, source: str) -> object:
    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        members: dict[str, object] = {}
        for key, value in pairs:
            if key in members:
                raise ArbiterError(
                    _("{source}: the key {key} occurs twice in one object.").format(
                        source=source, key=quoted(key)
                    )
                )
            members[key] = value
        return members

    try:
        return json.loads(text.removeprefix("\ufeff"), parse_float=Points, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        column = _("column {number}").format(number=error.colno)
        raise refusal(source, error.lineno, column, _("The JSON is broken or cut short here.")) from error
    except (RecursionError, ValueError, InvalidOperation) as error:
        raise ArbiterError(
            _("{source} has a number that is too long or lists that are nested too deeply.").format(
                source=source
            )
        ) from error


@cache
def _attributes(kind: Any) -> dict[str, tuple[Any, bool]]:
    """The type of each attribute of a dataclass, and whether it is required."""
    types = get_type_hints(kind)
    return {
        field.name: (types[field.name], field.default is MISSING and field.default_factory is MISSING)
        for field in fields(kind)
    }


class _Reader:
    """Builds values of the model's annotated types from JSON, refusing all that does not fit."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.notes = Notes()

    def read(self, kind: Any, value: object, path: str) -> Any:
        if kind is int:
            return self._integer(value, path)
        if kind is str:
            return self._text(value, path)
        if kind is bool:
            if not isinstance(value, bool):
                raise self._unexpected(path, _("true or false"))
            return value
        if kind is Points:
            return self._points(value, path)
        if kind is Result:
            return self._choice(_RESULTS, value, path)
        if NoneType in get_args(kind):
            return None if value is None else self.read(get_args(kind)[0], value, path)
        if get_origin(kind) is tuple:
            if not isinstance(value, list):
                raise self._unexpected(path, _("a list"))
            item_kind = get_args(kind)[0]
            return tuple(self.read(item_kind, item, f"{path}[{index}]") for index, item in enumerate(value))
        if issubclass(kind, Enum):
            return self._choice({member.value: member for member in kind}, value, path)
        return self._object(kind, value, path)

    def _unexpected(self, path: str, expected: str) -> ArbiterError:
        return ArbiterError(
            _("{source}: {path} must be {expected}.").format(source=self.source, path=path, expected=expected)
        )

    def _integer(self, value: object, path: str) -> int:
        if (
            isinstance(value, int | Points)
            and -(10**18) < value < 10**18
            and not isinstance(value, bool)
            and value == int(value)
        ):
            return int(value)
        raise self._unexpected(path, _("a whole number"))

    def _text(self, value: object, path: str) -> str:
        if not isinstance(value, str) or len(value) > MAX_TEXT_LENGTH:
            raise self._unexpected(path, _("text of up to {limit} characters").format(limit=MAX_TEXT_LENGTH))
        return clean(value)

    def _points(self, value: object, path: str) -> Points:
        try:
            if isinstance(value, str | int | Points) and (points := Points(str(value))).is_finite():
                return points
        except InvalidOperation:
            pass
        raise self._unexpected(path, _('a number of points, such as "0.5"'))

    def _choice(self, choices: dict[str, Any], value: object, path: str) -> Any:
        if not isinstance(value, str) or value not in choices:
            raise self._unexpected(path, _("one of {choices}").format(choices=", ".join(choices)))
        return choices[value]

    def _object(self, kind: Any, value: object, path: str) -> Any:
        if not isinstance(value, dict):
            raise self._unexpected(path, _("an object"))
        attributes = _attributes(kind)
        for key in sorted(value.keys() - attributes.keys()):
            self.notes.add_case(_("Unknown keys were left out: {cases}."), quoted(key))
        arguments = {}
        for name, (attribute_kind, required) in attributes.items():
            if name in value:
                arguments[name] = self.read(attribute_kind, value[name], f"{path}.{name}")
            elif required:
                raise self._unexpected(f"{path}.{name}", _("given"))
        return kind(**arguments)
