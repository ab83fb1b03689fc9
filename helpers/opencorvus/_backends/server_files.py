"""Recognises the files and lines that a server writes into a project, which are not the user's changes.

Only OpenCorvus writes any. They stay in the folder, so the SDK must recognise them whichever server it uses.
"""

from __future__ import annotations

from codecs import BOM_UTF8

_DOCUMENT_TYPES = ("pdf", "doc", "docx", "docm", "xls", "xlsx", "xlsm", "xlsb", "ppt", "pptx", "pptm")

# Defect: the base64 check of file.upload fails on a file that is a little larger than this.
MAX_UPLOAD = 4000 * 1024
SERVER_FOLDER = ".opencorvus"
RUNTIME_FOLDER = f"{SERVER_FOLDER}/.r"
SETTINGS_FILE = f"{SERVER_FOLDER}/opencorvus.jsonc"
# The server keeps its working files here, and the packages that it installs for a project's plugins.
SERVER_PATHS = (f"{RUNTIME_FOLDER}/", f"{SERVER_FOLDER}/node_modules/", f"{SERVER_FOLDER}/bun.lock")
# The lines that the server appends to these files of the project's root, where they are missing.
SERVER_LINES = {
    ".gitignore": (f"{RUNTIME_FOLDER}/",),
    ".gitattributes": tuple(f"*.{extension} binary" for extension in _DOCUMENT_TYPES),
}


def in_server_folder(path: str) -> bool:
    """Whether a POSIX path, relative to the project, is the server's own folder or lies in it."""
    return path.partition("/")[0] == SERVER_FOLDER


def is_servers_settings_change(before: bytes, after: bytes) -> bool:
    """Whether two versions of the settings file differ only in what the server writes there.

    It adds a schema and terminal profiles where they are missing, and it stores the entries of Python tools.
    """
    import json5

    try:
        old, new = (json5.loads(data.decode() or "{}") for data in (before, after))
        if old == new:  # Somebody edited a comment or the layout.
            return False
        for key in {"$schema", "terminal"}.difference(old):
            new.pop(key, None)
        for settings in (old, new):
            settings["mcp"] = {name: entry for name, entry in settings.get("mcp", {}).items() if name[:4] != "ocpy"}
    except (ValueError, TypeError, AttributeError, RecursionError):  # The server writes only valid settings.
        return False
    return bool(old == new)


def strip_additions(path: str, text: str) -> str:
    """Return the user's part of a file's text, for comparison. It is empty for a file that the server made.

    In appending, the server also ends the last line and drops a byte-order mark, so neither of those counts.
    """
    if path not in SERVER_LINES:
        return text
    lines = (line.removesuffix("\r") for line in text.removeprefix("\ufeff").split("\n"))
    return "\n".join(line for line in lines if line not in SERVER_LINES[path]).rstrip("\n")


def without_additions(path: str, data: bytes, committed: bytes) -> bytes:
    """Return the bytes of one of those files, without the server's lines that its committed version lacks."""
    added = {line.encode() for line in SERVER_LINES[path]}.difference(committed.splitlines())
    kept = b"".join(line for line in data.splitlines(keepends=True) if line.rstrip(b"\n") not in added)
    is_committed = kept.removesuffix(b"\n") == committed.removeprefix(BOM_UTF8)
    return committed if is_committed and kept != data else kept
