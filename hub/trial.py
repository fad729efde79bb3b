"""Try the configuration on a real JupyterHub, on loopback, with two learners at once in Chromium.

    sudo .venv/bin/python -m hub.trial /opt/hearts

The argument is the hub's environment, set up as in docs/reference/hosting.md. Linux only. It needs
root, because it makes four accounts and a group, with random names and passwords. It removes them when it
ends.
"""

import argparse
import os
import pwd
import re
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from tests.browser.harness import Browser, Tab, expect

CONFIG = Path(__file__).resolve().with_name("jupyterhub_config.py")
PATIENCE = 300  # seconds, as long as the hub itself waits for a server
CAN_READ = """
def can_read(path):
    try:
        return bool(open(path, "rb").read())
    except PermissionError:
        return False
"""
REVIEW = """
import hearts_edu as he
from hearts_edu.players import play_out
deal = play_out(he.Deal.random(seed=1, passing="left"), he.bot("steady"))
he.review(deal, "S", progress=False).decisions
he.replay(deal)
"""


class Account(NamedTuple):
    name: str
    password: str


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def check(holds, what):
    print(f"{'ok    ' if holds else 'FAILED'}  {what}", flush=True)
    if not holds:
        raise SystemExit(1)


def make_account(stack, homes, *groups):
    account = Account(f"hearts-trial-{secrets.token_hex(3)}", secrets.token_urlsafe(24))
    run("useradd", "--create-home", "--base-dir", homes, "--groups", ",".join(groups), account.name)
    stack.callback(remove_account, account)
    run("chpasswd", input=f"{account.name}:{account.password}\n")
    return account


def processes(account):
    uid = pwd.getpwnam(account.name).pw_uid
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if folder.stat().st_uid == uid:
                yield folder


def remove_account(account):
    # A kernel may outlast its server by a moment, and userdel refuses an account that is in use.
    deadline = time.monotonic() + 30
    while any(processes(account)) and time.monotonic() < deadline:
        time.sleep(0.5)
    run("userdel", account.name)


def megabytes(account, *fields):
    """Of the learner's server and kernels together."""
    lines = [line for p in processes(account) for line in (p / "smaps_rollup").read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if line.split(":")[0] in fields) // 1024


def report_memory(stage, learners):
    resident = [megabytes(learner, "Rss") for learner in learners]
    private = [megabytes(learner, "Private_Clean", "Private_Dirty") for learner in learners]
    print(
        f"        MB for each learner, {stage}: resident {resident}, of which private {private}", flush=True
    )


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


def print_log(log):
    lines = [line for line in log.read_text().splitlines() if not re.search(r"\] 20\d [A-Z]+ /", line)]
    print("The hub's log ends, without the requests that succeeded:", *lines[-30:], sep="\n")


def start_hub(stack, programs, pack, group, host, log):
    """Only the ports, and a handle on Lab for the browser, differ from a real class's hub."""
    rooms_port, *ports = free_ports(4)
    public, inner, proxy = (f"http://127.0.0.1:{port}" for port in ports)
    command = [programs / "jupyterhub", "-f", CONFIG, f"--JupyterHub.bind_url={public}"]
    command += [f"--JupyterHub.hub_bind_url={inner}", f"--ConfigurableHTTPProxy.api_url={proxy}"]
    command += ["--Spawner.args=--LabApp.expose_app_in_browser=True"]
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "LANG": "C.UTF-8", "HEARTS_PACK": str(pack), "HEARTS_GROUP": group}
    env |= {"HEARTS_HOST": host.name, "HEARTS_URL": public, "HEARTS_ROOMS_PORT": str(rooms_port)}
    output = stack.enter_context(log.open("w"))
    hub = subprocess.Popen(command, env=env, cwd=pack, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    stack.callback(hub.wait, 120)
    stack.callback(hub.terminate)
    stack.push(lambda failed, *_: failed and print_log(log))
    deadline = time.monotonic() + PATIENCE
    while "JupyterHub is now running" not in log.read_text():
        if hub.poll() is not None or time.monotonic() > deadline:
            raise SystemExit("The hub did not start.")
        time.sleep(0.5)
    return public


def log_in(browser, url, account):
    page = browser.page(reduced_motion="reduce")
    page.set_default_timeout(PATIENCE * 1000)
    page.goto(url)
    page.get_by_label("Username").fill(account.name)
    page.get_by_label("Password").fill(account.password)
    page.get_by_role("button", name="Sign in").click()
    return page


def join(page, name):
    tab = Tab(page, None, "")
    page.wait_for_url("**/lab/tree/workshop-*.ipynb*")
    tab.settle()
    page.get_by_text("▶ Start", exact=True).first.click()
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join", exact=True).click()
    page.locator(".he-table").wait_for()
    return tab


def move(page):
    """Make one move, if the table wants one. Returns whether the deal is over."""
    table = page.locator(".he-table")
    awaits, step = table.get_attribute("data-awaits"), table.get_attribute("data-step")
    if awaits in ("pass", "play"):
        cards = table.locator("button[data-card]" if awaits == "pass" else 'button[data-legal="true"]')
        for number in range(3 if awaits == "pass" else 1):
            cards.nth(number).press("Enter")
        table.locator(".he-felt [data-primary]").press("Enter")
        expect(table).not_to_have_attribute("data-step", step)
    else:
        page.wait_for_timeout(300)
    return awaits == "onward"


def play_and_hand_in(tabs, pack):
    """The learners take turns to move, so both are in the middle of the deal together."""
    deadline = time.monotonic() + 900
    while not all([move(tab.page) for tab in tabs]):  # noqa: C419 (each must get its move)
        if time.monotonic() > deadline:
            check(False, "both learners finish the first deal")
    for number, tab in enumerate(tabs):
        with tab.page.expect_download() as saved:
            tab.page.get_by_role("button", name="Save as a file").click()
        saved.value.save_as(pack / "results" / f"{number}.txt")


def check_isolation(tabs, pack):
    folders = [Path(tab.python("import os; print(os.getcwd())")) for tab in tabs]
    copies = [next(folder.glob("workshop-*.ipynb")) for folder in folders]
    check(len({copy.stat().st_uid for copy in copies} - {0}) == 2, "each owns a copy of the notebook")
    for tab, own, other in zip(tabs, copies, reversed(copies), strict=True):
        paths = [str(path) for path in (own, other, pack / "key.html")]
        found = tab.python(f"{CAN_READ}\nprint(*map(can_read, {paths}))")
        check(found == "True False False", "a learner can read their copy, but not the other's or the key")
        keys = tab.python("import ipykernel; print(*ipykernel.get_connection_info(unpack=True))")
        check("curve_secretkey" in keys, "their kernel's messages are encrypted")
    key = (pack / "key.html").read_bytes()
    given = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    check(all(path.read_bytes() != key for path in given), "neither was given the key")


def check_live_rooms(browser, url, host):
    page = log_in(browser, url, host)
    page.wait_for_url("**/lab/tree/workshop-*.ipynb*")
    page.goto(f"{url}/user/{host.name}/lab/workspaces/club/tree/notebooks/club.ipynb")
    Tab(page, None, "").settle()
    page.get_by_text("▶ Start", exact=True).first.click()
    for name in ("On phones", "Go live"):
        page.get_by_role("button", name=name, exact=True).click()
    link = page.get_by_role("link", name="?room=").get_attribute("href")
    check(link.startswith(f"{url}/services/rooms/"), "the host's Go live finds the hub's rooms")
    phone = browser.page(width=375)
    phone.goto(link)
    phone.get_by_label("Your name").fill("Guest")
    phone.get_by_role("button", name="Join", exact=True).click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the host's page").click()
    expect(opened.value.get_by_text("Guest").first).to_be_visible()
    check(True, "a phone joins with no login, and the host sees it")
    for each in (phone, page):
        each.context.close()


def trial(stack, programs):
    scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hearts-hub-")))
    scratch.chmod(0o755)  # so that only the pack's own permissions guard the key
    pack, group = scratch / "pack", f"hearts-trial-{secrets.token_hex(3)}"
    run(programs / "hearts-edu", "workshop", "new", pack, "--seed", "1")
    pack.chmod(0o700)
    run("groupadd", group)
    stack.callback(run, "groupdel", group)
    learners = [make_account(stack, scratch, group) for _ in range(2)]
    outsider = make_account(stack, scratch)
    host = make_account(stack, scratch, group)
    url = start_hub(stack, programs, pack, group, host, scratch / "hub.log")
    print(f"JupyterHub {run(programs / 'jupyterhub', '--version').strip()} is at {url}", flush=True)
    browser = stack.enter_context(Browser(None))

    mistyped = learners[0]._replace(password="mistyped")
    for account, what in ((outsider, "an account outside the class"), (mistyped, "a wrong password")):
        page = log_in(browser, url, account)
        expect(page.get_by_text("Invalid username or password")).to_be_visible()
        check(True, f"{what} is refused")
        page.context.close()

    check_live_rooms(browser, url, host)

    pages = [log_in(browser, url, learner) for learner in learners]
    tabs = [join(page, f"Learner {number}") for number, page in enumerate(pages, 1)]
    play_and_hand_in(tabs, pack)
    report_memory("after a workshop deal", learners)
    scored = run(programs / "hearts-edu", "workshop", "score", pack)
    check("Learner 1" in scored and "Learner 2" in scored, "both hand-ins are scored")
    check_isolation(tabs, pack)

    for tab in tabs:
        tab.python(REVIEW)
    report_memory("after the coach's review and a replay", learners)
    built = {
        file.name: file.stat().st_mtime for file in programs.parent.rglob("__pycache__/engine-*/*/*.nbc")
    }
    own = {(file.name, file.stat().st_mtime) for file in scratch.rglob("*.nbc")}
    check(bool(built) and own == set(built.items()), "neither had to compile the engine")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("environment", type=Path, help="holds bin/jupyterhub and bin/hearts-edu")
    programs = parser.parse_args().environment.absolute() / "bin"
    if os.geteuid() != 0:
        parser.error("this makes accounts for its learners, so run it as root")
    for name in ("jupyterhub", "hearts-edu", "configurable-http-proxy"):
        if not (programs / name).exists() and not (name.endswith("proxy") and shutil.which(name)):
            parser.error(f"{name} isn't installed. See docs/reference/hosting.md")
    # So that a trial which is told to end still removes its accounts.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    expect.set_options(timeout=PATIENCE * 1000)
    with ExitStack() as stack:
        trial(stack, programs)
    print("The hub works. Its accounts and files are removed.")


if __name__ == "__main__":
    main()
