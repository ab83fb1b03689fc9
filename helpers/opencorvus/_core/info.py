"""What a server is, and how its version compares with the contract's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

import attrs

from ..meta import SERVER_VERSION
from .detect import CONTRACT_KIND, Kind
from .versions import rank

if TYPE_CHECKING:
    from .connection import Connection

__all__ = ["ServerInfo"]

Compatibility = Literal["same", "newer", "older", "unknown"]


@attrs.frozen
class ServerInfo:
    """A server's kind, version and health.

    Attributes:
        contract_version: The OpenCorvus version that this SDK was generated for.
        compatibility: The server's version beside that one. It is `unknown` for OpenCode, which counts its
            own versions, and for a build with no version number.
    """

    kind: Kind
    version: str
    healthy: bool
    contract_version: str
    compatibility: Compatibility


def compare(version: str, contract: str) -> Compatibility:
    theirs, ours = rank(version), rank(contract)
    if theirs is None or ours is None:
        return "unknown"
    return "same" if theirs == ours else "newer" if theirs > ours else "older"


async def server_info(connection: Connection) -> ServerInfo:
    kind, report = await connection.health()
    version = str(report.get("version", ""))
    compatibility = compare(version, SERVER_VERSION) if kind == CONTRACT_KIND else "unknown"
    return ServerInfo(kind, version, report["healthy"] is True, SERVER_VERSION, compatibility)
