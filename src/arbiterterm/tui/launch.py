"""Starting the screens, and saying what happened if they crash."""

import gc
import os
from contextlib import closing
from pathlib import Path

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.desk.desk import Desk
from arbiterterm.desk.home import data_folder


def check_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise ArbiterError(
            _("The screens need a terminal; over SSH use ssh -t, and see --help for commands.")
        )


def run(desk: Desk | None) -> int:
    """Closes the desk, and returns the exit status."""
    try:
        return _run(desk)
    except ArbiterError:
        raise
    except Exception as error:
        if os.environ.get("ARBITERTERM_DEBUG") or not (log := _logged(error)):
            raise  # The command line names the fault instead.
        message = _("This is a fault in arbiterterm; what it showed as saved is safe, and {file} has more.")
        raise ArbiterError(message.format(file=log)) from error
    finally:
        if desk:
            desk.close()


def _run(desk: Desk | None) -> int:
    gc.disable()  # What the imports make lasts, so searching it for garbage only delays the first paint.
    from arbiterterm.tui.app import ArbiterApp
    from arbiterterm.tui.router import Router
    from arbiterterm.tui.terminal.abilities import Abilities
    from arbiterterm.tui.terminal.endings import end_on_signals

    gc.freeze()
    gc.enable()
    with closing(Router(desk, Abilities.detect())) as router:
        app = ArbiterApp(router)
        end_on_signals(lambda status: app.exit(return_code=status))
        app.run(mouse=False)
    if app.fault:
        raise app.fault
    return app.return_code or 0


def _logged(error: Exception) -> Path | None:
    """The file that now holds the traceback, if one could be written."""
    from datetime import datetime
    from traceback import format_exception

    path = data_folder() / "crash.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.writelines([f"{datetime.now():%Y-%m-%d %H:%M:%S}\n", *format_exception(error), "\n"])
    except OSError:
        return None
    return path
