"""The servers that have a contract, and the files that belong to each."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from . import ROOT


class Server(NamedTuple):
    """A server whose interface the SDK generates.

    Attributes:
        name: The name in `Operation.server`.
        title: The name in messages and docs.
        contract: The corrected document.
        inputs: The folder that holds its corrections, names and summaries.
        package: The generated package.
        attribute: What comes between `client.` and the name of an operation.
    """

    name: str
    title: str
    credit: str
    contract: Path
    inputs: Path
    package: str
    attribute: str


_HERE = Path(__file__).parent

OPENCORVUS = Server("opencorvus", "OpenCorvus", "MIT, by Heng Yang", ROOT / "openapi.json", _HERE, "opencorvus_api", "")
OPENCODE = Server(
    "opencode2", "OpenCode", "MIT", ROOT / "openapi.opencode.json", _HERE / "opencode", "opencode_api", "opencode."
)
SERVERS = (OPENCORVUS, OPENCODE)
