"""No test may touch the events or preferences of whoever runs it."""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def arbiterterm_home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ARBITERTERM_HOME", str(home))
    return home
