"""Writing a file so that a failure leaves the old one as it was."""

from __future__ import annotations

import os
import secrets
import shutil
from pathlib import Path


def check_path(path: object) -> None:
    """For a caller that has much to do before it writes."""
    if not isinstance(path, str | os.PathLike) or not str(path).strip():
        given = repr(path) if path is None or isinstance(path, str) else f"a {type(path).__name__}"
        raise ValueError(f"Give the name of the file to write, in quotes, not {given}.")


def write_atomic(path: str | os.PathLike[str], data: bytes | str) -> None:
    """Replace `path` with `data`, whole or not at all. Text is written as UTF-8.

    A link is followed, and an existing file keeps its permissions.
    """
    check_path(path)
    content = data.encode() if isinstance(data, str) else data
    given = Path(path).expanduser()
    if given.is_char_device() or given.is_fifo():
        # A rename would put a file in the place of /dev/null or a pipe.
        given.write_bytes(content)
        return
    target = Path(os.path.realpath(given))
    # In the same folder, since a rename is atomic only within one file system.
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        # The user knows nothing of the draft, so name the file that they asked for.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()
