"""The one family of errors that users are meant to read."""


class ArbiterError(Exception):
    """A refusal: one sentence that names the cause. Nothing was changed."""
