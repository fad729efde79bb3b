"""Give a learner the course and the workshop's notebook. The hub runs this as that learner.

python hand_out.py FOLDER NAME < workshop.ipynb
"""

import shutil
import sys
from pathlib import Path

from hearts_edu.cli.material import copy_course, originals
from hearts_edu.engine import warmup
from hearts_edu.support.atomic import write_atomic

if __name__ == "__main__":
    folder, name = Path(sys.argv[1]), sys.argv[2]
    # Many systems let one account read another's home.
    folder.mkdir(mode=0o700, exist_ok=True)
    folder.chmod(0o700)
    copy_course(originals(), folder)
    if not (folder / name).exists():
        write_atomic(folder / name, sys.stdin.buffer.read())
    # numba reads a cache only where it can write. Without a copy, every learner would compile the engine.
    own = warmup.cache_folder()
    installed = Path(warmup.__file__).parent / "compiled" / "__pycache__" / own.name
    if installed.is_dir() and own != installed and not any(own.iterdir()):
        shutil.copytree(installed, own, dirs_exist_ok=True)
