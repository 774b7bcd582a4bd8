"""Names in fixed columns.

Some programs count columns in bytes and some in characters, so only ASCII lines up for all of them.
The name as it is really spelt travels in a comment.
"""

NAME_WIDTH = 33
NAME_COMMENT = "### name "


def in_ascii(text: str, width: int) -> str:
    if not text.isascii():
        from anyascii import anyascii

        text = " ".join(anyascii(text).split()) or "?"
    return text[:width].strip()
