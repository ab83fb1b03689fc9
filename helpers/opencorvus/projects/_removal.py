"""Deletes remote files and empty folders with a script, for a server whose routes cannot."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from .._backends.remote_folder import RemoteFolder, listing

# Both scripts print the paths that are still there. They skip a path that has a link among its folders.
_NO_LINK = r"""folder=${1%/*}; while [ "$folder" != . ] && [ ! -L "$folder" ]; do folder=${folder%/*}; done
    [ "$folder" = . ] && [ ! -L "$1" ]"""
_FILES = rf"""
need $sum
cat "$work"/paths.* >"$work/all"
with "$work/all" -n 2 sh -c '{_NO_LINK} && [ -f "$1" ] && {{ [ "$2" = any ] || [ "$($sum <"$1")" = "$2  -" ]; }} &&
    rm -f "$1" || {{ {_NO_LINK} && [ ! -e "$1" ]; }} || printf "%s\0" "$1"' sh
"""
_FOLDERS = rf"""
cat "$work"/paths.* >"$work/all"
with "$work/all" -n 1 sh -c '{_NO_LINK} && [ -d "$1" ] && ! rmdir "$1" && printf "%s\0" "$1"; :' sh
"""


async def remove_files(remote: RemoteFolder, digests: Mapping[str, str]) -> set[str]:
    """Delete each file that still has its SHA-256, which may be "any". Return the paths that are still there."""
    entries = b"".join(listing([path]) + f"{digest}\0".encode() for path, digest in digests.items())
    return await _run(remote, _FILES, entries)


async def remove_empty_folders(remote: RemoteFolder, folders: Collection[str]) -> set[str]:
    """Delete the empty ones of these folders, in their order. Return those that are still there."""
    return await _run(remote, _FOLDERS, listing(folders))


async def _run(remote: RemoteFolder, script: str, entries: bytes) -> set[str]:
    if not entries:
        return set()
    output = await remote.run_script("sync", script, {"paths": entries})
    remote.forget_listings()
    return {path.removeprefix("./") for path in output.decode(errors="surrogateescape").split("\0")[:-1]}
