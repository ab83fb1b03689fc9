"""The folder for the files that the SDK keeps between runs of a program."""

from __future__ import annotations

import os
from pathlib import Path


def state_folder() -> Path:
    import platformdirs

    named = os.environ.get("OPENCORVUS_SDK_STATE_DIR") or platformdirs.user_state_dir("opencorvus-sdk", False)
    return Path(named).expanduser().absolute()
