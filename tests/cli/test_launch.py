"""`hearts-edu` with no command starts a real server. tests/browser/test_app.py looks at its pages."""

import json
import sys
from http.client import HTTPConnection

import pytest

from hearts_edu.cli import main
from hearts_edu.cli.material import first_notebook, originals, shipped
from tests.browser.server import Server, spare_port


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """Started by a user whose own Jupyter settings would turn the token off."""
    config = tmp_path_factory.mktemp("config")
    careless = {"ServerApp": {"ip": "localhost", "token": ""}, "IdentityProvider": {"token": ""}}
    (config / "jupyter_server_config.json").write_text(json.dumps(careless))
    command = [sys.executable, "-m", "hearts_edu", "--no-browser", f"--port={spare_port()}"]
    with Server(command, env={"JUPYTER_CONFIG_DIR": str(config), "JUPYTER_TOKEN": ""}) as server:
        yield server


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.info["port"], timeout=60)
    connection.request("GET", path, headers={name.replace("_", "-"): text for name, text in headers.items()})
    reply = connection.getresponse()
    connection.close()
    return reply


def test_the_server_is_on_loopback_and_needs_its_token(lab):
    assert lab.info["hostname"] == "127.0.0.1"
    assert len(lab.token) >= 32
    assert get(lab, "/api/contents").status == 403
    assert get(lab, f"/api/contents?token={lab.token}").status == 200
    assert get(lab, f"/voila/render/{first_notebook(originals())}").headers["Location"].startswith("/login")


def test_the_course_is_copied_to_the_learners_home_and_opens_on_the_first_lesson(lab):
    folder, first = lab.home / "hearts-course", first_notebook(originals())
    assert first.startswith("lessons/01")
    assert shipped(folder) == shipped(originals())
    assert lab.info["root_dir"] == str(folder)
    assert lab.link(f"lab/tree/{first}") in lab.log.read_text()
    assert get(lab, "/").headers["Location"].startswith(f"/lab/tree/{first}")


def test_the_bar_needs_the_token_too(lab):
    assert get(lab, "/hearts-edu/bar?path=").status == 403
    assert get(lab, f"/hearts-edu/bar?path=&token={lab.token}").status == 200


def test_scripts_are_compressed_but_not_a_part_of_one_or_a_page_that_holds_the_token(lab):
    def encoding(path, **headers):
        reply = get(lab, f"{path}?token={lab.token}", Accept_Encoding="gzip", **headers)
        assert reply.status in (200, 206)
        return reply.headers["Content-Encoding"]

    script = "/lab/extensions/hearts-edu/static/extension.js"
    assert encoding(script) == "gzip"
    assert encoding(script, Range="bytes=0-2000") is None
    assert encoding("/lab") is None


def test_lab_does_not_ask_about_news(lab):
    plugin = lab.api("lab/api/settings/@jupyterlab/apputils-extension:notification")
    assert plugin["schema"]["properties"]["fetchNews"]["default"] == "false"


@pytest.mark.parametrize(
    ("words", "message"),
    [(["--port", "99999"], "--port must be from 1 to 65535"), (["app", "--folder", __file__], "is a file")],
)
def test_bad_input_is_one_message(words, message, capsys):
    assert main(words) == 1
    assert message in capsys.readouterr().err
