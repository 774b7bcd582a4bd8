"""Starting the screens, and ending them however the terminal goes."""

import asyncio
import os
import signal
from contextlib import closing
from types import FrameType

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.desk.desk import Desk

_SECONDS_TO_TIDY_UP = 2


def check_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise ArbiterError(
            _("The screens need a terminal; over SSH use ssh -t, and see --help for commands.")
        )


def run(desk: Desk | None) -> int:
    """Closes the desk, and returns the exit status."""
    from arbiterterm.tui.app import ArbiterApp
    from arbiterterm.tui.router import Router
    from arbiterterm.tui.terminal.abilities import Abilities

    with closing(Router(desk, Abilities.detect())) as router:
        app = ArbiterApp(router)

        def end(_number: int, _frame: FrameType | None) -> None:
            # Nothing waits to be saved. If a dead line blocks the tidying, the alarm ends the process.
            signal.alarm(_SECONDS_TO_TIDY_UP)
            try:
                asyncio.get_running_loop().call_soon_threadsafe(app.exit)
            except RuntimeError:
                raise SystemExit(1) from None

        signal.signal(signal.SIGHUP, end)
        signal.signal(signal.SIGTERM, end)
        app.run(mouse=False)
        return app.return_code or 0
