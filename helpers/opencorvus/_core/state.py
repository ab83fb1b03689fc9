"""The folder for the files that the SDK keeps between runs of a program."""

from __future__ import annotations

import os
from pathlib import Path

from ..errors import UnsupportedError


def state_folder() -> Path:
    import platformdirs

    try:
        named = os.environ.get("OPENCORVUS_SDK_STATE_DIR") or platformdirs.user_state_dir("opencorvus-sdk", False)
        return Path(named).expanduser().absolute()
    except RuntimeError as error:
        raise UnsupportedError(
            "cannot find the SDK's state folder: this user has no home folder. Set HOME or OPENCORVUS_SDK_STATE_DIR"
        ) from error
