"""Folders for the sync tests."""

import pytest


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


@pytest.fixture(autouse=True)
def state_folder(tmp_path, monkeypatch):
    """Keep sync state out of the user's home."""
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state/opencorvus-sdk"))
    monkeypatch.setattr("platformdirs.user_state_path", lambda name, **_: tmp_path / "state" / name)
    return tmp_path / "state/opencorvus-sdk/sync"
