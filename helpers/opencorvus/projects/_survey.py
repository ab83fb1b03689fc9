"""Inspects and fetches many remote files at once, with commands on the server."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from io import BytesIO

from .._backends.remote_folder import RemoteFolder, listing
from ..errors import OpenCorvusError
from ._plan import ancestors

# The script prints a letter, a path and a NUL for each entry, and then the checksums of the readable files.
_SURVEY = r"""
need $sum
cat "$work"/paths.* >"$work/all"
set -- "$work"/synced-*
if [ -f "$1" ]; then
    marker=${1##*/}; marker=${work%/*}/${marker%.*}
    need git
    [ -e .git ] || { git init -q --bare "$work/git"; export GIT_DIR="$work/git" GIT_WORK_TREE=.; }
    git ls-files -z --cached --others --exclude-standard -- . ':!.opencorvus' >"$work/listed"
    with "$work/listed" printf './%s\0' >>"$work/all"
    if [ -f "$marker" ]; then
        printf 'M\0'
        export marker
        with "$work/all" sh -c 'find "$@" -prune ! -cnewer "$marker" -exec printf "O%s\0" {} +; :' sh
    fi
fi
with "$work/all" sh -c 'for path; do
    if [ -L "$path" ]; then kind=L; elif [ -d "$path" ]; then kind=D; elif [ -f "$path" ] && [ -r "$path" ]; then
        if [ -x "$path" ]; then kind=X; else kind=F; fi
        printf "%s\0" "$path" >&3
    elif [ -e "$path" ] || { [ -d "${path%/*}" ] && [ ! -x "${path%/*}" ]; }; then kind=U; else continue; fi
    printf "$kind%s\0" "$path"
done' sh 3>"$work/files"
with "$work/files" $sum
"""
_FETCH = r"""
cat "$work"/paths.* >"$work/all"
with "$work/all" sh -c 'for path; do wc -c <"$path" && cat "$path" || exit 255; done' sh
"""
_ESCAPES = {"\\\\": "\\", "\\n": "\n", "\\r": "\r"}


@dataclass
class Survey:
    """The state of the files on the server.

    Attributes:
        digests: The SHA-256 of each regular file.
        unreadable: Links, what lies behind one, and whatever else is neither a readable file nor a folder.
        older: The paths that have not changed since the marker was made.
        has_marker: Whether the marker still exists. It does not after the directory was wiped.
    """

    digests: dict[str, str]
    executable: set[str]
    folders: set[str]
    unreadable: set[str]
    older: set[str]
    has_marker: bool


async def survey(remote: RemoteFolder, purpose: str, paths: Collection[str], marker: str = "") -> Survey:
    """Inspect these paths. With a marker, also inspect each file that the server's git does not ignore."""
    asked = sorted({each for path in paths for each in (*ancestors(path), path)})
    files = {"paths": listing(asked)} | ({marker.rpartition("/")[2]: b""} if marker else {})
    output = await remote.run_script(purpose, _SURVEY, files)
    *entries, sums = output.decode(errors="surrogateescape").split("\0")
    kinds: dict[str, set[str]] = {kind: set() for kind in "MOLDXFU"}
    for entry in entries:
        kinds[entry[0]].add(entry[3:].removesuffix("/"))
    digests = {
        re.sub(r"\\.", lambda found: _ESCAPES[found[0]], path) if escaped else path: digest
        for escaped, digest, path in re.findall(r"(?m)^(\\?)([0-9a-f]{64}) [ *]\./(.*)$", sums)
    }
    unreadable = kinds["L"] | kinds["U"] | (kinds["X"] | kinds["F"]).difference(digests)
    unreadable |= {path for path in (*asked, *digests) if not unreadable.isdisjoint(ancestors(path))}
    digests = {path: digest for path, digest in digests.items() if path not in unreadable}
    return Survey(digests, kinds["X"], kinds["D"], unreadable, kinds["O"], bool(kinds["M"]))


async def fetch(remote: RemoteFolder, paths: Sequence[str]) -> dict[str, bytes]:
    """Download these files. The caller checks the contents against their digests."""
    output = BytesIO(await remote.run_script("pull", _FETCH, {"paths": listing(paths)}))
    try:
        return {path: output.read(int(output.readline())) for path in paths}
    except ValueError:
        raise OpenCorvusError("the pull failed: files changed on the server during the download. Pull again") from None
