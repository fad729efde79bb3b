"""The hub's settings and its copying, with no hub. `python -m hub.trial` tries a real one."""

import asyncio
import os
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
from traitlets.config import Config

from hearts_edu.cli import build_parser

pwd = pytest.importorskip("pwd", reason="The hub runs on Linux")
CONFIG = Path(__file__).parents[2] / "hub" / "jupyterhub_config.py"


def load():
    return runpy.run_path(str(CONFIG), {"get_config": Config})["c"]


@pytest.fixture
def pack(tmp_path, monkeypatch):
    folder = tmp_path / "pack"
    folder.mkdir(mode=0o700)
    (folder / "workshop.ipynb").write_text("the notebook")
    (folder / "key.html").write_text("the answers")
    for name in ("HEARTS_GROUP", "HEARTS_TLS_CERT", "HEARTS_TLS_KEY", "HEARTS_HOST", "HEARTS_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HEARTS_PACK", str(folder))
    return folder


@pytest.fixture
def log_in(tmp_path, monkeypatch):
    def account(name):
        (tmp_path / name).mkdir(exist_ok=True)
        return SimpleNamespace(pw_dir=tmp_path / name, pw_uid=os.getuid(), pw_gid=os.getgid())

    def first_page(name):
        spawner = load().Spawner
        asyncio.run(spawner.pre_spawn_hook(SimpleNamespace(user=SimpleNamespace(name=name))))
        folder = Path(spawner.notebook_dir.replace("~", str(tmp_path / name)))
        return folder / spawner.default_url.removeprefix("/lab/tree/")

    monkeypatch.setattr(pwd, "getpwnam", account)
    return first_page


def test_each_learner_gets_a_private_copy_that_is_never_replaced_and_no_key(pack, log_in):
    first, second = log_in("one"), log_in("two")
    first.write_text("my work")
    assert second.read_text() == "the notebook"
    assert log_in("one").read_text() == "my work"
    assert second.parent.stat().st_mode & 0o077 == 0
    given = {path.name for path in second.parent.iterdir()}
    assert given - {"lessons"} == {second.name, "notebooks", ".hearts-edu"}

    (pack / "workshop.ipynb").write_text("next week's notebook")
    assert log_in("one").read_text() == "next week's notebook"
    assert first.read_text() == "my work"


def test_only_the_class_logs_in_and_only_with_tls_from_other_machines(pack, monkeypatch):
    config = load()
    assert config.JupyterHub.bind_url == "http://127.0.0.1:8000"
    assert config.PAMAuthenticator == {"allowed_groups": {"hearts-learners"}}
    assert "Authenticator" not in config
    assert "--MappingKernelManager.transport_encryption=required" in config.Spawner.cmd
    monkeypatch.setenv("HEARTS_TLS_CERT", "cert.pem")
    with pytest.raises(SystemExit, match="Set both"):
        load()
    monkeypatch.setenv("HEARTS_TLS_KEY", "key.pem")
    hub = load().JupyterHub
    assert (hub.bind_url, hub.ssl_cert, hub.ssl_key) == ("https://:443", "cert.pem", "key.pem")


def test_the_hub_refuses_a_pack_that_is_open_to_learners_or_missing(pack, monkeypatch):
    pack.chmod(0o711)
    with pytest.raises(SystemExit, match="chmod 700"):
        load()
    (pack / "workshop.ipynb").unlink()
    with pytest.raises(SystemExit, match=r"has no workshop\.ipynb"):
        load()
    monkeypatch.delenv("HEARTS_PACK")
    with pytest.raises(SystemExit, match="Set HEARTS_PACK"):
        load()


def test_live_rooms_run_on_loopback_as_their_host_and_never_as_root(pack, monkeypatch):
    accounts = {
        "leader": SimpleNamespace(pw_uid=1000, pw_dir="/home/leader"),
        "root": SimpleNamespace(pw_uid=0),
    }
    monkeypatch.setattr(pwd, "getpwnam", accounts.__getitem__)
    assert "services" not in load().JupyterHub
    monkeypatch.setenv("HEARTS_HOST", "leader")
    monkeypatch.setenv("HEARTS_TLS_CERT", "cert.pem")
    monkeypatch.setenv("HEARTS_TLS_KEY", "key.pem")
    with pytest.raises(SystemExit, match="Set HEARTS_URL"):
        load()
    monkeypatch.setenv("HEARTS_URL", "https://hub.example.org/")
    (service,) = load().JupyterHub.services
    args = build_parser().parse_args(service["command"][3:])
    assert (service["user"], service["url"]) == ("leader", f"http://127.0.0.1:{args.port}")
    assert args.prefix == f"/services/{service['name']}/"
    assert args.public_url == "https://hub.example.org/services/rooms/"
    assert not args.network
    for host, cause in (("root", "must not run as root"), ("nobody-here", "no such account")):
        monkeypatch.setenv("HEARTS_HOST", host)
        with pytest.raises(SystemExit, match=cause):
            load()
