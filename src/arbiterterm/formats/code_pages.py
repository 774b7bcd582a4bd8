"""Which of the old code pages a list of names is in. The answer is a guess."""

import re

from arbiterterm.core.i18n import N_

# Those that the arbiter is offered, under the names that Python and other programs know.
ENCODINGS = {
    "utf-8": N_("Unicode"),
    "windows-1252": N_("Western European"),
    "windows-1250": N_("Central European"),
    "windows-1257": N_("Baltic"),
    "windows-1254": N_("Turkish"),
    "windows-1251": N_("Cyrillic"),
    "windows-1253": N_("Greek"),
    "iso-8859-2": N_("Central European, ISO"),
    "mac-roman": N_("Western European, old Mac"),
    "cp850": N_("Western European, DOS"),
}

# The patterns see the text as Windows-1252 shows it. Another alphabet gives words without a plain letter.
_OTHER_ALPHABET = r"(?<![A-Za-z\x80-\uffff])[\x80-\uffff]{3,}(?![A-Za-z\x80-\uffff])"
_ALPHABETS = ["cp1251", "koi8_r", "cp866", "cp1253", "cp1255", "cp1256", "gb18030", "cp932", "cp949"]

# What speaks for a code page, and what against it: Dvořák shows as Dvoøák, Yılmaz as Yýlmaz, Bērziņš as
# Bçrziòð. Icelandic needs a voice of its own, as it really has ð, þ and ý. The first of equals wins.
_SIGNS = {
    "windows-1252": (r"dóttir|[ðþÞý][a-z]*[áéóú]|[áéóúæ][a-z]*[ðþ]|[ií]ð\b|Guð|ð[a-z]*son|ður\b|Þor", ""),
    "windows-1250": (
        r"[A-Za-z][³¹¿¾£¥¯]|[£¯¼][a-zó]{2}|ø[íá]|è[áí]|È[aeiouáí]|i[æè]\b(?!-)|[ìù][jkzž]|ñ[sc]k|[a-z]œ[cl]"
        r"|[a-z][nkv]ý\b",
        "",
    ),
    "windows-1254": (
        r"oðlu|[aeoöuüiý]ð(?:[aeiýuü]|[lrd][aeýiu]|\b)|\wý(?=\w)|[cçrðþt]ý\b|Ý\w|\wÝ|Þ[aeiýüAE]|[aeiýuüö]þ",
        r"[áéíóúæøèìòëšž]|\bÐ",
    ),
    "windows-1257": (
        r"iè(?:ius|ien|iû)|(?:ait|yt|ut|ût|ien)ë\b|ûnas|[òï]ð|iòa\b|[JMK]â(?:nis|r[til])|[BPV]ç[rt][zen]"
        r"|\bÐ[a-zíçâîû]|[aeiuû][ðþ][kt]|Þ[uy]|[aeiu][ðþ][aeio][a-z]*(?:as|is|us|ov|ova|in)\b",
        r"[ýÝ]",
    ),
    "mac-roman": (r"[a-z][ŽŸŠ][a-z]|[a-z][‡\x8d\x8f]|[a-z]Ž\b|[A-Z]Ÿ[a-z]", ""),
    "cp850": (r"[A-Za-z][\x81„‚”¢¤¡](?=[a-z])|[a-z]‚", ""),
}


def decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def guess_code_page(data: bytes) -> str:
    """One in which all of `data` can be read."""
    start = data[:1_000_000]
    shown = {code: decoded(bytes([code]), "cp1252") or chr(code) for code in range(128, 160)}
    sample = " ".join(
        word for word in start.decode("latin-1").translate(shown).split(" ") if not word.isascii()
    )
    words = [word for word in re.findall(_OTHER_ALPHABET, sample) if sum(map(str.isalpha, set(word))) > 1]
    if 2 * sum(map(len, words)) > len(sample) - len(sample.encode("ascii", "ignore")):
        guesses = _other_alphabets(start)
    else:
        guesses = sorted(_SIGNS, key=lambda each: -_evidence(each, sample))
    return next((each for each in guesses if decoded(data, each) is not None), "latin-1")


def _evidence(encoding: str, sample: str) -> int:
    speaks_for, against = _SIGNS[encoding]
    return len(re.findall(speaks_for, sample)) - (len(re.findall(against, sample)) if against else 0)


def _other_alphabets(data: bytes) -> list[str]:
    from charset_normalizer import from_bytes

    # Padding and figures would drown the few words that tell the code pages apart.
    words = b" ".join(word for word in re.split(rb"[\s,;]+", data) if not word.isascii())
    found = [guess.encoding for guess in from_bytes(words or data, cp_isolation=_ALPHABETS)]
    return [*(each.replace("cp125", "windows-125") for each in found), "windows-1252"]
