"""Builds the environment variables that make a worktree's commands run the worktree's own code. It blocks."""

from __future__ import annotations

import os
from importlib.resources import files
from pathlib import Path


def install_import_hook(original: Path, root: Path) -> None:
    """Put the module that redirects Python's imports in the worktree's git folder, which commands can read."""
    (folder := _hook_folder(root)).mkdir()
    (folder / "sitecustomize.py").write_bytes(files(__package__).joinpath("_sitecustomize.py").read_bytes())
    (folder / "folders").write_bytes(os.fsencode(f"{original}\0{root}"))


def variables_for(root: Path, project: Path) -> dict[str, str]:
    """Return the variables to set for a worktree's commands. A `.venv` of the worktree's own is activated."""
    variables = {"PYTHONPATH": _before(_hook_folder(root), "PYTHONPATH")}
    for venv in (project / ".venv", root / ".venv"):
        if (venv / "pyvenv.cfg").is_file():
            programs = venv / ("Scripts" if os.name == "nt" else "bin")
            return variables | {"VIRTUAL_ENV": str(venv), "PATH": _before(programs, "PATH")}
    return variables


def _hook_folder(root: Path) -> Path:
    return root / ".git/opencorvus-python"


def _before(folder: Path, variable: str) -> str:
    return os.pathsep.join(filter(None, (str(folder), os.environ.get(variable))))
