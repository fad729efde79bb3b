"""JupyterHub for one class, on a Linux machine.

docs/reference/hosting.md says how to run it, and what it isolates.

HEARTS_PACK      the folder made by `hearts-edu workshop new`
HEARTS_GROUP     the Unix group whose members may log in (default: hearts-learners)
HEARTS_TLS_CERT, HEARTS_TLS_KEY    a certificate and its key. Without them, the hub is on 127.0.0.1 only
HEARTS_HOST      the Unix account that hosts live rooms. Without it, the hub has none
HEARTS_URL       the hub's address as learners type it. Live rooms need it with a certificate
"""

import asyncio
import hashlib
import os
import pwd
import subprocess
import sys
from pathlib import Path

from hearts_edu.cli.launch import jupyter_environment

c = get_config()  # noqa: F821

# It is passed as text, because learners may be unable to read this folder.
HAND_OUT = (Path(__file__).parent / "hand_out.py").read_text(encoding="utf-8")
FOLDER = "hearts-course"  # in each learner's home


def stop(cause):
    # JupyterHub would log an ordinary error and could go on with its own defaults.
    raise SystemExit(f"The hub wasn't started. {cause}")


pack = Path(os.environ.get("HEARTS_PACK") or stop("Set HEARTS_PACK to the pack's folder.")).resolve()
if not (pack / "workshop.ipynb").is_file():
    stop(f"{pack} has no workshop.ipynb. Make a pack with `hearts-edu workshop new`.")
if pack.stat().st_mode & 0o077:
    stop(f"Learners could read the key in {pack}. Close the folder with: chmod 700 '{pack}'")
certificate, private_key = os.environ.get("HEARTS_TLS_CERT"), os.environ.get("HEARTS_TLS_KEY")
if bool(certificate) != bool(private_key):
    stop("Set both HEARTS_TLS_CERT and HEARTS_TLS_KEY, or neither.")

notebook = (pack / "workshop.ipynb").read_bytes()
# Named by its content, so that a class's second workshop neither replaces their first nor is hidden by it.
name = f"workshop-{hashlib.sha256(notebook).hexdigest()[:6]}.ipynb"


async def hand_out(spawner):
    """Copy as the learner: a link that they put in their home must not lead root to write elsewhere."""
    account = pwd.getpwnam(spawner.user.name)
    await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-I", "-c", HAND_OUT, str(Path(account.pw_dir, FOLDER)), name],
        input=notebook,
        user=account.pw_uid,
        group=account.pw_gid,
        extra_groups=[] if os.geteuid() == 0 else None,
        cwd="/",
        env={"HOME": str(account.pw_dir)},
        timeout=300,
        check=True,
    )


# Each learner has a Unix account, with a password of their own, and their server runs as that account.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {os.environ.get("HEARTS_GROUP", "hearts-learners")}
c.JupyterHub.spawner_class = "localprocess"

# Passwords never cross a network unencrypted.
c.JupyterHub.bind_url = "https://:443" if certificate else "http://127.0.0.1:8000"
c.JupyterHub.ssl_cert, c.JupyterHub.ssl_key = certificate or "", private_key or ""

# In the pack's folder, where learners can't read them.
state = pack / ".hub"
state.mkdir(mode=0o700, exist_ok=True)
c.JupyterHub.cookie_secret_file = str(state / "cookie-secret")
c.JupyterHub.db_url = f"sqlite:///{state / 'hub.sqlite'}"
c.ConfigurableHTTPProxy.pid_file = str(state / "proxy.pid")

c.Spawner.pre_spawn_hook = hand_out
c.Spawner.cmd = [
    *(sys.executable, "-m", "jupyterhub.singleuser"),
    # Otherwise any account on the machine can listen to a kernel's output.
    "--MappingKernelManager.transport_encryption=required",
    # A notebook trusted since an earlier visit shows "model not found" in place of each table's picture.
    "--NotebookNotary.db_file=:memory:",
    # A learner's server outlives the class. This ends only kernels that are idle with no browser on them.
    f"--MappingKernelManager.cull_idle_timeout={2 * 60 * 60}",
]
c.Spawner.notebook_dir = f"~/{FOLDER}"
c.Spawner.default_url = f"/lab/tree/{name}"
c.Spawner.environment = {**jupyter_environment({}), "OPENBLAS_NUM_THREADS": "1"}
# A whole class logs in within the same minute.
c.Spawner.start_timeout = c.Spawner.http_timeout = 300


def rooms_service(host):
    """People join a room with no login, so it runs as the host's account, whose notebooks then find it."""
    try:
        account = pwd.getpwnam(host)
    except KeyError:
        stop(f"HEARTS_HOST is {host}, and there is no such account.")
    if account.pw_uid == 0:
        stop("Live rooms must not run as root. Set HEARTS_HOST to the leader's own account.")
    address = os.environ.get("HEARTS_URL") or ("" if certificate else c.JupyterHub.bind_url)
    if not address or (certificate and not address.startswith("https://")):
        stop("Set HEARTS_URL to the hub's address, such as https://hub.example.org, for the rooms' links.")
    port, prefix = os.environ.get("HEARTS_ROOMS_PORT", "8082"), "/services/rooms/"
    return {
        "name": "rooms",
        "url": f"http://127.0.0.1:{port}",
        "user": host,
        "cwd": str(account.pw_dir),
        "environment": {"OPENBLAS_NUM_THREADS": "1"},
        "command": [
            *(sys.executable, "-m", "hearts_edu", "host", "--no-browser", "--port", port),
            *("--prefix", prefix, "--public-url", address.rstrip("/") + prefix),
        ],
    }


if host := os.environ.get("HEARTS_HOST"):
    c.JupyterHub.services = [rooms_service(host)]
