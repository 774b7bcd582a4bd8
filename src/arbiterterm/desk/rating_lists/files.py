"""Where the lists are kept. Entry asks this at every key, so it loads nothing else."""

from pathlib import Path

from arbiterterm.desk.home import data_folder

SUFFIX = ".sqlite"


def folder() -> Path:
    return data_folder() / "rating-lists"


def list_files() -> list[Path]:
    return sorted(folder().glob(f"*{SUFFIX}"))
