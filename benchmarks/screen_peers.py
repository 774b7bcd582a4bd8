"""Stock Textual apps to compare with: `python -m benchmarks.screen_peers empty|BOARDS`."""

import sys

from textual.app import App


def empty_app() -> App:
    from textual.widgets import Static

    class Empty(App):
        def compose(self):
            yield Static("ready")

    return Empty()


def table_app(boards: int) -> App:
    """A key fills one cell and moves down a row. It stores nothing, and has no header or prompt."""
    from textual.coordinate import Coordinate
    from textual.widgets import DataTable

    class Table(App):
        def compose(self):
            yield DataTable(cursor_type="row")

        def on_mount(self):
            table = self.query_one(DataTable)
            table.add_columns("Bd", "White", "Rtg", "Pts", "Result", "Pts", "Black", "Rtg")
            table.add_rows(
                (board, f"Player {board:04}", 2000, 0, "", 0, f"Player {board + boards:04}", 1800)
                for board in range(1, boards + 1)
            )

        def on_key(self, event):
            if result := {"+": "1-0", "*": "½-½", "-": "0-1"}.get(event.character):
                table = self.query_one(DataTable)
                table.update_cell_at(Coordinate(table.cursor_row, 4), result)
                table.move_cursor(row=table.cursor_row + 1)

    return Table()


if __name__ == "__main__":
    (empty_app() if sys.argv[1] == "empty" else table_app(int(sys.argv[1]))).run(mouse=False)
