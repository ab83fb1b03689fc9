"""Writes the patch and the transcript of `corvus run`, without following a link that the agent could have made."""

from __future__ import annotations

import json
import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runs import Thread


def check_writable(path: Path, noun: str) -> None:
    """Raise if the file of the option `--noun` cannot be written."""
    if str(path) == "-" or not (path.parent.is_dir() and os.access(path if path.exists() else path.parent, os.W_OK)):
        raise ValueError(f"cannot write the {noun} to {path}: --{noun} needs a file in a folder that can be written")


def refuse_links(path: Path, noun: str, project: Path) -> None:
    """Raise if a path has a link that the checkout, or the agent, could have put there."""
    top = next((each for each in (project, *project.parents) if (each / ".git").exists()), project)
    for part in (path.absolute(), *path.absolute().parents):
        if part.is_symlink() and part.parent.resolve().is_relative_to(top):
            raise ValueError(
                f"cannot write the {noun} to {path}: {part} is a link in the project, which could lead "
                f"anywhere. Give --{noun} a path without a link."
            )


def check_transcript(path: Path, project: Path) -> None:
    """Raise if a transcript cannot be written to this path."""
    if path.suffix.lower() not in (".md", ".json"):
        raise ValueError(
            f"cannot write the transcript to {path}: the name must end in .md for Markdown, or in .json for ATIF"
        )
    check_writable(path, "transcript")
    refuse_links(path, "transcript", project)
    if path.is_symlink():
        raise ValueError(f"cannot write the transcript to {path}: it is a link. Give --transcript the file's own path.")


def write_transcript(thread: Thread, path: Path, project: Path) -> None:
    transcript = thread.transcript()
    is_json = path.suffix.lower() == ".json"
    text = json.dumps(transcript.to_dict(), indent=2) + "\n" if is_json else transcript.to_markdown()
    check_transcript(path, project)
    # A rename replaces whatever has the name, so it cannot write through a hard link or a link made after the check.
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".corvus-") as folder:
        written = Path(folder, path.name)
        written.write_text(text, "utf-8", "backslashreplace")
        written.replace(path)
