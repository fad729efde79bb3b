"""The command that tries other browsers, on a machine that has none."""

from scripts.try_browsers.__main__ import main


def test_it_names_what_is_missing_and_tries_nothing(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["--browser", "firefox", "--screenshots", str(tmp_path / "pictures")]) == 2
    said = capsys.readouterr().err
    assert "apt install firefox-esr" in said and "geckodriver, for firefox" in said and "Xvfb" not in said
    assert not (tmp_path / "pictures").exists()
