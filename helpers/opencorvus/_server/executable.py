"""Find the server's program."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping

from .._backends import launcher_for
from .._core.detect import KINDS, Kind, kind_of_program
from ..errors import ServerStartError


def find_executable(
    given: str | os.PathLike[str] | None, kind: Kind | None, env: Mapping[str, str]
) -> tuple[str, Kind]:
    """The absolute path of the program to run, and which server it is."""
    if given is not None:
        return _resolve(os.fspath(given), "executable=", env), kind or kind_of_program(os.path.basename(given))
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
        f"or {', or '.join(launcher_for(each).how_to_install for each in wanted)}."
    )


def _resolve(name: str, source: str, env: Mapping[str, str]) -> str:
    name = os.path.expanduser(name)
    if found := shutil.which(name, path=env.get("PATH")):
        return os.path.abspath(found)
    fault = "is not an executable file" if os.path.exists(name) else "was not found"
    raise ServerStartError(
        f"{name!r}, named by {source}, {fault}. Name the server's program there, "
        f"or {' or '.join(launcher_for(each).how_to_install for each in KINDS)}."
    )
