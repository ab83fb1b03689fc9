"""Sends files in one archive, which a command unpacks. That is quick, keeps modes, and runs no formatter."""

from __future__ import annotations

import gzip
import tarfile
from collections import defaultdict
from collections.abc import Collection, Sequence
from io import BytesIO
from typing import NamedTuple

from .._backends.remote_folder import RemoteFolder, listing
from ._plan import ancestors, folder_of

_WORTH_COMPRESSING = 256 * 1024
# The script unpacks into a temporary folder. It then moves each file or new folder into place atomically, unless the
# destination has changed since it was checked. It prints the files that it did not move.
_UNPACK = r"""
need tar $sum
root=$PWD; export root
cd "$work"
cat archive.* >packed
mkdir new over moves
tar -xmof packed
if (cd "$root" && with "$work/folders" sh -c 'for path; do [ -d "$path" ] && [ ! -L "$path" ] || exit 1; done' sh); then
    for moves in moves/*; do
        (cd new && with "../$moves" sh -c 'mv -n "$@" "$root/${1%/*}/"' sh) || :
    done
    with replacements -n 3 sh -c 'old=$root/$1
        [ -f "$old" ] && { [ "$2" = any ] || [ "$($sum <"$old")" = "$2  -" ]; } &&
        cp -p "$old" spare && chmod u+w spare && cat "over/$1" >spare && chmod "$3" spare &&
        mv -f spare "$old" && rm "over/$1"; rm -f spare' sh
fi
find new over -type f -print0
"""


class Member(NamedTuple):
    """A file to send.

    Attributes:
        executable: For a replacement, None keeps the mode that the server's file has.
        top: For a new file, the outermost folder on its path that the server lacks, or else the file itself.
        replaces: For a replacement, the SHA-256 that the server's file must still have, or "any".
    """

    path: str
    content: bytes
    executable: bool | None
    top: str = ""
    replaces: str = ""


def pack(members: Sequence[Member]) -> bytes:
    files: dict[str, tuple[bytes, bool]] = {}
    moves, replacements = defaultdict[str, set[str]](set), []
    for member in members:
        files[f"{'new' if member.top else 'over'}/{member.path}"] = member.content, bool(member.executable)
        if member.top:
            moves[folder_of(member.top)].add(member.top)
        else:
            mode = {True: "+x", False: "a-x", None: "u+r"}[member.executable]
            replacements.append(listing([member.path]) + f"{member.replaces}\0{mode}\0".encode())
    folders = {folder for member in members for folder in ancestors(member.top or member.path)}
    lists = {"folders": listing(sorted(folders)), "replacements": b"".join(replacements)}
    lists |= {f"moves/{number}": listing(sorted(tops)) for number, tops in enumerate(moves.values())}
    files |= {name: (content, False) for name, content in lists.items()}
    packed = BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT, encoding="utf-8") as archive:
        for name, (content, executable) in files.items():
            info = tarfile.TarInfo(name)
            info.size, info.mode = len(content), 0o755 if executable else 0o644
            archive.addfile(info, BytesIO(content))
        size = archive.offset + 2 * tarfile.BLOCKSIZE  # The rest of the archive is padding.
    whole = packed.getvalue()[:size]
    return gzip.compress(whole, 1, mtime=0) if size > _WORTH_COMPRESSING else whole


async def unpack(remote: RemoteFolder, members: Sequence[Member]) -> Collection[str]:
    """Unpack these files on the server, and return the paths that were not written. Raises `ScriptError`."""
    left = await remote.run_script("sync", _UNPACK, {"archive": await remote.runtime.io.offload(pack, members)})
    return {path.partition("/")[2] for path in left.decode(errors="surrogateescape").split("\0")[:-1]}
