"""Text files as other programs save them, and ours written whole or not at all."""

import codecs
import os
import re
import stat
import sys
from pathlib import Path

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import N_, _
from arbiterterm.core.limits import MAX_FILE_BYTES
from arbiterterm.formats.messages import FileError, TooLarge

# UTF-32 comes first, because its little-endian mark starts like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = (
    (b"PK\x03\x04", N_("{path} is a spreadsheet, document or zip file, not text; save it as CSV or text.")),
    (b"\xd0\xcf\x11\xe0", N_("{path} is an Excel or Word file, not text; save it as CSV or text.")),
    (b"{\\rtf", N_("{path} is a formatted document; save it as plain text.")),
    (b"SQLite format 3\0", N_("{path} is an event file or another database, not a text file.")),
    (b"%PDF-", N_("{path} is a PDF document, not a text file.")),
)
_CONTROL_BYTES = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1a"))

# Read as Windows-1252, another alphabet gives words without a plain letter, and Central European
# text gives signs inside words or pairs that no Western language has: Dvořák turns into Dvoøák.
_OTHER_ALPHABET = r"(?<![A-Za-z\x80-\uffff])[\x80-\uffff]{3,}(?![A-Za-z\x80-\uffff])"
_CENTRAL_EUROPEAN = (
    r"[A-Za-z][³¹¿¾£¥¯]|[£¯¼][a-zó]{2}|ø[íá]|è[áí]|È[aeiouáí]|i[æè]\b(?!-)|[ìù][jkzž]|ñ[sc]k|[a-z]œ[cl]"
)
_ALPHABETS = ["cp1251", "koi8_r", "cp866", "cp1253", "cp1255", "cp1256", "gb18030", "cp932", "cp949"]


def split_lines(text: str) -> list[str]:
    """Only CR and LF end a line; `str.splitlines` also splits at characters that occur inside names."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def read_text(path: Path) -> str:
    """The file's text with LF line ends, whatever its encoding."""
    data = _read_bytes(path)
    for start, sentence in _NOT_TEXT:
        if data.startswith(start):
            raise ArbiterError(_(sentence).format(path=path))
    text = _decode(data)
    if text is None or "\0" in text:
        raise ArbiterError(_("{path} is not a text file, or it is damaged.").format(path=path))
    return "\n".join(split_lines(text.rstrip("\x1a")))  # DOS programs end a file with Ctrl+Z.


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise FileError(_("{path} is a folder, not a file.").format(path=path))
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise FileError(_("There is no file {path}.").format(path=path)) from None
    except (OSError, ValueError) as error:
        raise FileError(
            _("{path} cannot be read: {reason}.").format(path=path, reason=_reason(error))
        ) from error
    if len(data) > MAX_FILE_BYTES:
        raise TooLarge(
            _("{path} is over the limit of {size} MB.").format(path=path, size=MAX_FILE_BYTES // 1_000_000)
        )
    return data


def _decode(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _as(data, encoding)
    start = data[:4096]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > 0.6 * len(zeros):
            return _as(data, encoding)
    if len(start) - len(start.translate(None, _CONTROL_BYTES)) > 4 + len(start) // 20:
        return None
    if (text := _as(data, "utf-8")) is not None:
        return text
    western = _as(data, "cp1252")
    text = western or data.decode("latin-1")
    sample = text[:1_000_000]
    words = [word for word in re.findall(_OTHER_ALPHABET, sample) if sum(map(str.isalpha, set(word))) > 1]
    if 2 * sum(map(len, words)) > len(sample) - len(sample.encode("ascii", "ignore")):
        return _detected(data) or text
    if western is None or re.search(_CENTRAL_EUROPEAN, sample):
        return _as(data, "cp1250") or text
    return western


def _as(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _detected(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Padding and figures would drown the few words that tell the code pages apart.
    words = b" ".join(word for word in re.split(rb"[\s,;]+", data[:1_000_000]) if not word.isascii())
    guesses = [guess.encoding for guess in from_bytes(words or data, cp_isolation=_ALPHABETS)]
    return next(filter(None, (_as(data, encoding) for encoding in guesses)), None)


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 with the line ends as given. A failure leaves an existing file as it was."""
    data = text.encode(errors="replace")
    try:
        if path.is_dir():
            raise FileError(_("{path} is a folder, not a file.").format(path=path))
        if _is_stream(path):
            sys.stdout.flush()
            with path.open("ab") as stream:
                stream.write(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except FileNotFoundError:
        raise FileError(
            _("{path} cannot be written: there is no folder {folder}.").format(path=path, folder=path.parent)
        ) from None
    except (OSError, ValueError) as error:
        raise FileError(
            _("{path} cannot be written: {reason}.").format(path=path, reason=_reason(error))
        ) from error


def _is_stream(path: Path) -> bool:
    """A device or a pipe; or /dev/stdout, which may lead to a file that the shell holds open."""
    if path.as_posix().startswith(("/dev/std", "/dev/fd/", "/proc/")):
        return True
    return path.exists() and not path.is_file()


def _replace(target: Path, data: bytes) -> None:
    mode = None
    if target.exists():
        target.open("ab").close()  # Renaming alone would overwrite a read-only file.
        mode = stat.S_IMODE(target.stat().st_mode)
    aside = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with aside.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None and mode != stat.S_IMODE(aside.stat().st_mode):
            aside.chmod(mode)
        aside.replace(target)
    finally:
        aside.unlink(missing_ok=True)


def _reason(error: OSError | ValueError) -> str:
    reason = getattr(error, "strerror", None) or str(error)
    return reason[:1].lower() + reason[1:]
