"""The foot of a screen that takes results: what the next key will do, and what the last ones did."""

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _, ngettext
from arbiterterm.core.model import Round
from arbiterterm.desk.results import latest_entries
from arbiterterm.reports.wording import result_text, short_names
from arbiterterm.tui.drawing.lines import Line, Pen, Span, width_of
from arbiterterm.tui.keyer.keyer import Keyer, Listing, Stop
from arbiterterm.tui.keyer.pointer import Target
from arbiterterm.tui.keyer.profiles import profile_of, signs_of
from arbiterterm.tui.session import Session

LATEST_SHOWN = 5


def stop_lines(stop: Stop, pen: Pen) -> list[Line]:
    lines = pen.paragraph(_("STOP  {reason}").format(reason=stop.message), "strong", "alert")[:6]
    keys = [("/7", _("replace it")), (".", _("keep it and go on"))] if stop.conflict else [(".", _("go on"))]
    ignored = ngettext("{count} entry ignored", "{count} entries ignored", stop.ignored)
    count = [Span(ignored.format(count=stop.ignored) + " ", "danger")] if stop.ignored else []
    return [*lines, pen.hints(*keys, right=count, surface="page")]


def prompt_line(session: Session, keyer: Keyer, listing: Listing, pen: Pen, idle: str) -> Line:
    lead = [Span(" > ", "key"), Span(f"{keyer.typed}  " if keyer.typed else "", "strong")]
    if not keyer.typed and not listing.in_run:
        return pen.line(*lead, Span(idle), surface="bar")
    try:
        if keyer.typed:
            target = keyer.pointed(listing)
        else:
            game = listing.game_at_cursor()
            target = Target(game, session.section.by_id[game.white])
    except ArbiterError as error:
        several = len(keyer.namesakes(listing)) > 1
        tab = [Span(" Tab ", "key"), Span(_("next") + " ", "quiet")] if several else []
        return pen.line(*lead, Span(str(error), "warning"), right=tab, surface="bar")
    return _aimed_line(session, target, lead, pen, in_full=bool(keyer.namesakes(listing)))


def _aimed_line(session: Session, target: Target, lead: list[Span], pen: Pen, *, in_full: bool) -> Line:
    game, subject = target
    white, black = short_names(session.section, game)
    is_white = subject.id == game.white
    name = pen.at_most(white if is_white else black, max(pen.width // 6, 4))
    if digits := profile_of(session.preferences).digits:
        meanings = [(key, result_text(result)) for key, result in list(digits.items())[:3]]
    else:
        win, loss, draw = signs_of(session.preferences)
        won = _("{name} won").format(name=name)
        meanings = [(win[0], won), (draw[0], _("draw")), (loss[0], _("lost"))]
    right = [span for key, text in meanings for span in (Span(f" {key} ", "key"), Span(f"{text} "))]
    board = _("Board {board}").format(board=game.board) + "  "
    room = pen.width - width_of([*lead, *right, Span(board)]) - 3
    own = subject.name if in_full else white if is_white else black
    other = pen.at_most(black if is_white else white, max(room // 2, room - len(own)))
    names = [Span(pen.at_most(own, room - width_of([Span(other)])), "strong"), Span(other)]
    first, second = names if is_white else reversed(names)
    return pen.line(
        *lead, Span(board, "quiet"), first, Span(" – ", "quiet"), second, right=right, surface="bar"
    )


def progress_line(session: Session, paired: Round, pen: Pen) -> Line:
    """The last entries, newest first, and the boards still out."""
    try:
        games = latest_entries(session.desk, paired, LATEST_SHOWN)
    except ArbiterError:  # The next entry reports a failing file.
        games = []
    entries = " · ".join(f"{game.board} {result_text(game.result)}" for game in games)
    left = [Span(" " + _("Last") + " ", "quiet"), Span(pen.spell(entries))] if games else []
    boards = [str(game.board) for game in paired.open_games[: pen.width // 2]]
    label = Span("  " + _("Out") + " ", "quiet")
    room = pen.width - width_of([*left, label]) - 1
    listed = " ".join(boards)
    if len(listed) > room:
        listed = listed[: max(room - 5, 0)].rpartition(" ")[0]
        listed += f" +{len(paired.open_games) - len(listed.split())}"
    return pen.line(*left, right=[label, Span(listed.strip() + " ")] if boards else [])


def hints_line(session: Session, pen: Pen, *extra: tuple[str, str]) -> Line:
    profile = profile_of(session.preferences)
    win = signs_of(session.preferences).win[0]
    if profile.digits:
        pointing = [("+17 Enter", _("board"))]
    else:
        pointing = [(f"17{win}", _("by board")), (f"kow{win}", _("by name"))]
    keys = Span(
        _("Keys: {profile}").format(profile=_(profile.title)) + " ", "warning" if profile.digits else "quiet"
    )
    return pen.hints(*extra, *pointing, ("/8", _("undo")), ("/p", _("pair")), ("/q", _("quit")), right=[keys])
