import json
from typing import NamedTuple

import pytest

from arbiterterm.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run a command in this process, in an empty folder. It must end with `status`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        ended = Run(main([str(each) for each in arguments]), *capsys.readouterr())
        assert ended.status == status, ended.err
        return ended

    return run


@pytest.fixture
def club(run, tmp_path):
    """The event `club`: five players, three rounds, round 1 paired."""
    names = ["Šarović, Ivo, 2300", "Adler, Mira, 2200", "Орлова, Вера, 2100", "Kowal, Jan, 2000", "Eng, Kim"]
    (tmp_path / "list.txt").write_text("\n".join(names), encoding="utf-8")
    run("new", "club", "--rounds", 3, "--players", "list.txt")
    run("pair", "club")
