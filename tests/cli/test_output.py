import io
import sys

import pytest

from hearts_edu.cli import main


@pytest.mark.parametrize(
    ("terminal", "encoding", "shown"),
    [(False, "utf-8", "8♠"), (True, "cp1252", "8S")],
    ids=["file", "terminal"],
)
def test_suits_stay_readable_in_windows_default_encoding(terminal, encoding, shown, monkeypatch, tmp_path):
    class Sink(io.BytesIO):
        def isatty(self):
            return terminal

    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(Sink(), encoding="cp1252", write_through=True))
    assert main(["score", str(tmp_path / "8♠.csv")]) == 1
    print("8♠")
    for stream in (sys.stdout, sys.stderr):
        assert shown in stream.buffer.getvalue().decode(encoding)
