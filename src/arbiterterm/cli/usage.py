"""Click's complaints about a command line, each as one sentence."""

import click

from arbiterterm.core.i18n import _


def usage_sentence(error: click.UsageError) -> str:
    words = {"command": error.ctx.command_path if error.ctx else "arbiterterm"}
    if isinstance(error, click.NoSuchOption):
        words["option"] = error.option_name
        if error.possibilities:
            message = _("There is no option {option}; did you mean {near}?")
            return message.format(near=error.possibilities[0], **words)
        return _("There is no option {option}; see {command} --help.").format(**words)
    if isinstance(error, click.BadParameter) and error.param:
        is_option = isinstance(error.param, click.Option)
        words["name"] = error.param.opts[-1] if is_option else error.param.human_readable_name.rstrip(".")
        if isinstance(error, click.MissingParameter):
            return _("{name} is missing; see {command} --help.").format(**words)
        return _("Wrong {name}: {cause}.").format(cause=_clause(error.message), **words)
    return _("{cause}; see {command} --help.").format(cause=_clause(error.message), **words)


def _clause(message: str) -> str:
    return " ".join(message.split()).rstrip(".")
