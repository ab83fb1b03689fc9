"""What the server can take, and how a file's content is told from another's."""

from __future__ import annotations

from hashlib import sha256

from .._backends.opencorvus.files import MAX_UPLOAD, SERVER_LINES, strip_additions

MAX_TEXT = 20 * 1024 * 1024
TOO_LARGE = f"too large for the server, which takes {MAX_UPLOAD // 1024} KiB, or {MAX_TEXT // 2**20} MiB of UTF-8 text"


def as_text(content: bytes) -> str | None:
    """The content as the text routes would carry it, or None if it is not text."""
    try:
        return None if b"\0" in content else content.decode()
    except UnicodeDecodeError:
        return None


def fits(content: bytes) -> bool:
    return len(content) <= MAX_UPLOAD or (len(content) <= MAX_TEXT and as_text(content) is not None)


def digest_of(path: str, content: bytes) -> str:
    """The content's SHA-256. For a file that the server appends to, that of the user's part follows."""
    digest = sha256(content).hexdigest()
    if path in SERVER_LINES:
        digest += sha256(strip_additions(path, content.decode(errors="replace")).encode()).hexdigest()
    return digest


def alike(one: str, other: str | None) -> bool:
    """Whether two digests stand for the same content, apart from the server's additions."""
    return other is not None and one[-64:] == other[-64:]
