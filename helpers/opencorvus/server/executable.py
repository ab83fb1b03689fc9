"""Find the server's program."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping

from ..errors import ServerStartError
from .options import Kind

KINDS: tuple[Kind, ...] = ("opencorvus", "opencode")

_HOW_TO_INSTALL = {
    "opencorvus": "install OpenCorvus from https://github.com/yangheng95/opencorvus",
    "opencode": "install OpenCode with `npm install -g opencode-ai`",
}


def find_executable(
    given: str | os.PathLike[str] | None, kind: Kind | None, env: Mapping[str, str]
) -> tuple[str, Kind]:
    """The absolute path of the program to run, and which server it is."""
    if given is not None:
        named: Kind = "opencode" if "opencode" in os.path.basename(given).lower() else "opencorvus"
        return _resolve(os.fspath(given), "executable=", env), kind or named
    wanted = (kind,) if kind else KINDS
    for each in wanted:
        variable = f"{each.upper()}_BIN_PATH"
        if env.get(variable):
            return _resolve(env[variable], variable, env), each
        if found := shutil.which(each, path=env.get("PATH")):
            return os.path.abspath(found), each
    variables = " or ".join(f"{each.upper()}_BIN_PATH" for each in wanted)
    raise ServerStartError(
        f"Found no {' or '.join(wanted)} on the path. Pass executable=, set {variables}, "
        f"or {', or '.join(_HOW_TO_INSTALL[each] for each in wanted)}."
    )


def _resolve(name: str, source: str, env: Mapping[str, str]) -> str:
    name = os.path.expanduser(name)
    if found := shutil.which(name, path=env.get("PATH")):
        return os.path.abspath(found)
    fault = "is not an executable file" if os.path.exists(name) else "was not found"
    raise ServerStartError(
        f"{name!r}, named by {source}, {fault}. Name the server's program there, "
        f"or {' or '.join(_HOW_TO_INSTALL.values())}."
    )
