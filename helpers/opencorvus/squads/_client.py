"""Implements `client.squads`, which installs a package on a server."""

from __future__ import annotations

import io
import os
import re
import tempfile
import zipfile
from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from .._backends import require
from .._core import checks
from .._core.io import drive
from ..errors import BadRequestError, ConflictError, Diagnostic, SquadValidationError, UnsupportedError
from ._convert import convert_manifest, without_dag
from ._folder import load_package, write_package
from ._manifest import SquadLike
from ._package import read_package, render_package

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ..types import ExpertSquadImport

__all__ = ["AsyncSquads", "InstalledSquad", "Squads"]

_Package = SquadLike | str | os.PathLike[str]
_Scope = Literal["project", "global"]
_MIB = 1024 * 1024


@dataclass(frozen=True)
class InstalledSquad:
    """An installed package. `id` selects it for a task, and `directory` is on the server's disk."""

    operation: Literal["installed", "unchanged", "replaced"] | str
    namespace: str
    id: str
    version: str | None
    digest: str
    directory: str


class AsyncSquads:
    """`Squads` for the async client."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def install(self, package: _Package, *, scope: _Scope = "project", replace: bool = False) -> InstalledSquad:
        """Validate an Expert Squad, and install it on the server. See `Squads.install`."""
        runtime = self._runtime
        checks.choice("scope", scope, ("project", "global"))
        definition = (
            await runtime.io.offload(load_package, package) if isinstance(package, str | os.PathLike) else package
        )
        _, definition = await runtime.io.offload(read_package, definition)
        refused = []
        while True:
            try:
                return await _upload(runtime, definition, scope, replace)
            except BadRequestError as error:
                if error.name != "ExpertSquadPackageError":
                    raise
                refused.append(definition["manifest"])
                manifest = await runtime.io.offload(_convert_for_server, definition["manifest"], error.message)
                if manifest in refused:
                    fault = Diagnostic("definition", f"refused by the server: {error.message}")
                    raise SquadValidationError([fault]) from error
                definition = {**definition, "manifest": manifest}


class Squads:
    """Install Expert Squads."""

    def __init__(self, runtime: Runtime) -> None:
        self._logic = AsyncSquads(runtime)

    def install(self, package: _Package, *, scope: _Scope = "project", replace: bool = False) -> InstalledSquad:
        """Validate an Expert Squad, and install it on the server.

        A server takes one version of the manifest. If the package has the other, it is converted on the way.

        Args:
            package: A local folder, a definition or a `Squad`.
            scope: "project" for the client's project, or "global" for all of the server's.
            replace: Replace other content that is installed under the same id.

        Returns:
            What was installed. Its `id` is what `tasks.start(squad=)` takes.

        Raises:
            SquadValidationError: The package breaks the format's rules, or the server refuses it.
            ConflictError: Other content is installed under its id, and `replace` is not set.
            UnsupportedError: The server is OpenCode, the package is too large for a remote server, or it has something
                that the server's version of the manifest cannot express.
        """
        return drive(self._logic.install(package, scope=scope, replace=replace))


def _convert_for_server(manifest: Mapping[str, Any], refusal: str) -> Mapping[str, Any]:
    """Convert the manifest to the form that the server's refusal asks for.

    The server's version cannot decide this, because a build from source has no version number.
    """
    if wanted := re.search(r"schema[_ ]version[^}]*?expected ([12])\b", refusal):
        try:
            return convert_manifest(manifest, 1 if wanted[1] == "1" else 2)
        except SquadValidationError as error:
            raise UnsupportedError(
                f"cannot install the squad: this server takes only version {wanted[1]} of the manifest: {error}"
            ) from error
    return without_dag(manifest) if re.search(r"unrecognized_keys[^}]*\bstrategy\b", refusal) else manifest


async def _upload(runtime: Runtime, definition: Mapping[str, Any], scope: _Scope, replace: bool) -> InstalledSquad:
    files = await runtime.io.offload(render_package, definition)
    await require(runtime, "squads")

    # Send an archive if it is small enough: even a server on loopback may not share this disk (tunnel, container).
    routes, sizes = runtime.api.expert_squad, [len(content) for content in files.values()]
    if len(sizes) <= 512 and max(sizes) <= 4 * _MIB and sum(sizes) <= 16 * _MIB:
        archive = await runtime.io.offload(_zip, files)
        return await _send(partial(routes.import_file, archive_base64=archive, installation_scope=scope), replace)
    if not runtime.settings.is_loopback:
        raise UnsupportedError(
            "cannot install the squad: a remote server takes 512 files, 4 MiB a file and 16 MiB in all; "
            f"this package has {len(sizes)} files, "
            f"one of {max(sizes) / _MIB:.1f} MiB and {sum(sizes) / _MIB:.1f} MiB in all"
        )
    with tempfile.TemporaryDirectory() as scratch:
        folder = str((await runtime.io.offload(write_package, os.path.join(scratch, "package"), definition)).directory)
        return await _send(partial(routes.import_folder, source_directory=folder, installation_scope=scope), replace)


async def _send(send: Callable[..., Awaitable[ExpertSquadImport]], replace: bool) -> InstalledSquad:
    try:
        reply = await send()
    except ConflictError as error:
        if error.name != "ExpertSquadPackageMutationConflictError":
            raise
        if not replace:
            error.args = (f"{error}. Other content is installed under this id: pass replace=True to replace it",)
            raise
        reply = await send(expected_current_package_digest=error.body["data"]["actualCurrentPackageDigest"])
    done = reply.to_dict()  # A dict also works for an operation that only a newer server knows.
    now = done["after"]
    return InstalledSquad(
        done["operation"], now["namespace"], now["id"], now.get("version"), now["packageDigest"], now["targetRoot"]
    )


def _zip(files: dict[str, bytes]) -> str:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)  # The entry has no date or host system, so equal files give an equal archive.
            entry.create_system = 0
            archive.writestr(entry, content)
    return b64encode(buffer.getvalue()).decode()
