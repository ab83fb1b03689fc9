"""Where the two servers differ. Each workaround for a defect is in that server's module."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .base import Dialect
from .opencode import OpenCodeDialect
from .opencorvus import OpenCorvusDialect

if TYPE_CHECKING:
    from ...transport.core import Core

__all__ = ["Dialect", "OpenCodeDialect", "OpenCorvusDialect", "dialect_of"]

_DIALECTS: dict[str, Dialect] = {"opencorvus": OpenCorvusDialect(), "opencode": OpenCodeDialect()}


async def dialect_of(core: Core) -> Dialect:
    """The dialect of the client's server."""
    return _DIALECTS[await core.kind()]
