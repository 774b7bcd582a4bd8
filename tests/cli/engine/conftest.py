from pathlib import Path

import pytest

from arbiterterm.cli.engine.main import main


@pytest.fixture
def engine(capsys, tmp_path, monkeypatch):
    """Run the engine in an empty folder, with `text` in club.trf. It gives stdout and stderr."""
    monkeypatch.chdir(tmp_path)

    def engine(line, text=None, code=0):
        if text is not None:
            Path("club.trf").write_text(text, encoding="utf-8")
        ended, (out, err) = main(line.split()), capsys.readouterr()
        assert ended == code, err
        return out, err

    return engine
