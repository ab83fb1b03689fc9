"""The result of one check of `corvus doctor`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from ._exits import Code

if TYPE_CHECKING:
    from .._core.info import ServerInfo


class Finding(NamedTuple):
    status: Literal["ok", "warn", "fail", "none"]  # "none" means that this kind of server does not have the feature.
    check: str
    detail: str
    fix: str = ""
    code: Code = Code.FAILED


def check_server(info: ServerInfo, detail: str) -> Finding:
    """Check that a server is healthy, and that the SDK was tested on its release."""
    from .._core.versions import KNOWN, caution, is_later, line_of_release

    if not info.healthy:
        return Finding("fail", "server", f"{detail} says that it is unhealthy", "See its log.", Code.NO_SERVER)
    if remark := caution(info.kind, info.version):
        return Finding("warn", "server", detail, remark)
    if is_later(info.version, newest := KNOWN[line_of_release(info.kind, info.version)].run):
        fix = f"The SDK was tested only up to {newest}. See what works with `corvus doctor --features`."
        return Finding("warn", "server", detail, fix)
    return Finding("ok", "server", detail)
