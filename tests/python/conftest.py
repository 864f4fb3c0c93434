"""What every test of the Python packages starts from, and the line that sums them up."""

import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test sees the user's tanks, or writes into the checkout."""
    monkeypatch.delenv("TOPE_TANK", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


def pytest_terminal_summary(terminalreporter):
    """The line that tools/run-tests adds up."""
    passed, failed, errors, skipped = (
        len(terminalreporter.stats.get(kind, ()))
        for kind in ("passed", "failed", "error", "skipped")
    )
    terminalreporter.write_line(f"{passed} passed, {failed + errors} failed, {skipped} skipped")
