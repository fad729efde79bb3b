import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from hearts_edu.engine import warmup


@pytest.mark.parametrize("refused", [1, 2])
def test_a_read_only_install_still_has_a_cache(refused, monkeypatch, tmp_path):
    # Permissions don't stop root, so the refusals are simulated.
    real, tried = os.open, []

    def picky(path, *rest, **options):
        tried.append(Path(path).parent)
        if tried[-1] in list(dict.fromkeys(tried))[:refused]:
            assert tried.count(tried[-1]) == 1, "A folder that refused was tried again."
            raise PermissionError(path)
        return real(path, *rest, **options)

    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    # As on Windows, where `tempfile` answers a refusal by trying another name.
    monkeypatch.setattr(tempfile, "TemporaryFile", tempfile.NamedTemporaryFile)
    monkeypatch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt", "open": picky}))
    monkeypatch.setattr(os, "open", picky)
    folder = warmup.cache_folder.__wrapped__()
    assert folder.is_dir() and len(tried) >= refused and not list(folder.glob("probe-*"))
    assert folder not in tried[:refused]


def test_numba_loads_only_on_warming_up():
    script = """
import sys, hearts_edu as he
from hearts_edu.engine import warmup, winning
he.bot("expert"), winning.win_chances(dict(N=1, E=2, S=3, W=4))
assert "numba" not in sys.modules and not warmup.is_ready()
warmup.warm_up()
assert warmup.kernels() and warmup.is_ready()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
