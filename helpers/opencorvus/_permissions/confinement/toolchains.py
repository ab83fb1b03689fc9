"""Finds the programs and libraries that a command needs, although they are installed in a hidden place."""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

# What programs in the home folder need besides the folders on PATH. None of these holds credentials.
_IN_HOME = (
    *(".local/lib", ".local/share/uv/python", ".local/share/uv/tools", ".local/share/pipx", ".local/pipx"),
    *(".local/share/mise", ".local/share/virtualenvs", ".cache/pypoetry/virtualenvs", ".pyenv", ".asdf"),
    *(".rustup", ".cargo/registry", ".cargo/git", "go/pkg/mod", ".cache/node/corepack"),
)
_SHARED_IN_HOME = (".local", ".local/share", ".cargo", ".config", ".cache")
_LOGIN_FILES = ("credentials", "credentials.toml", "credentials.json", "config.yml", "auth.json", ".env")
_CREDENTIAL = re.compile(r"token|password|secret|://[^/\s]*@|^\s*\[?env\b", re.IGNORECASE | re.MULTILINE)


def real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


class Toolchains:
    """What is installed when the server starts. It is read once, so that no command can add to it.

    Args:
        path: The folders on PATH.
        python_path: The folders on PYTHONPATH.
        private: The hidden places. None of them is ever shown as a whole.

    Attributes:
        environments: This interpreter's installation, and the virtual environments on PATH.
        libraries: The source folders from which those environments import, as after `pip install -e`.
    """

    def __init__(
        self, path: Sequence[Path], python_path: Sequence[Path], homes: Collection[Path], private: Collection[Path]
    ) -> None:
        self._path = path
        self._homes = homes
        self._shared = {Path("/"), *private, *(home / name for home in homes for name in _SHARED_IN_HOME)}
        self._linked = {folder: set(self._link_targets(folder)) for folder in path}
        virtual = [folder.parent for folder in path if os.path.exists(folder.parent / "pyvenv.cfg")]
        self.environments = {real(sys.prefix), real(sys.base_prefix), *map(real, virtual)}
        prefixes = {*self.environments, *(folder.parent for folder in path), *(home / ".local" for home in homes)}
        sources = [source for prefix in prefixes for source in _editable_sources(prefix)]
        self.libraries = {real(folder) for folder in [*sources, *python_path]} - self._shared

    def installations(self, project: Path) -> Iterator[Path]:
        """Yield the installations of the programs on PATH, and of this interpreter."""
        yield from (home / name for home in self._homes for name in _IN_HOME)
        yield from filter(_has_no_credential, (home / ".cargo/config.toml" for home in self._homes))
        # A link in a place that the agent can write to must not choose what it sees.
        folders = [folder for folder in self._path if not folder.is_relative_to(project)]
        python = shutil.which("python3", path=os.pathsep.join(map(str, folders)))
        for folder in (*folders, *([real(python).parent] if python else ())):
            candidates = (folder.parent, folder) if folder.name in ("bin", "shims", ".bin") else (folder,)
            yield from list(filter(self._may_show, candidates))[:1]
            yield from self._linked.get(folder, ())
        yield from self.environments - self._shared

    def _may_show(self, folder: Path) -> bool:
        """Some tools keep their login beside their `bin`."""
        return real(folder) not in self._shared and not any(os.path.exists(folder / name) for name in _LOGIN_FILES)

    def _link_targets(self, folder: Path) -> Iterator[Path]:
        """Yield the installation of each program that a link in this folder leads to, or else the program alone."""
        with suppress(OSError), os.scandir(folder) as entries:
            for link in entries:
                if not (link.is_symlink() and os.path.isfile(link) and os.access(link, os.X_OK)):
                    continue
                for program in (Path(os.path.normpath(folder / os.readlink(link))), real(link.path)):
                    data_folders = [home / ".local/share" for home in self._homes]
                    candidates = [parent for parent in program.parents if parent.parent in data_folders]
                    candidates += [program.parents[1], program.parent] if program.parent.name == "bin" else []
                    yield next(filter(self._may_show, candidates), program)


def _editable_sources(prefix: Path) -> Iterator[Path]:
    for packages in prefix.glob("lib/python3*/site-packages"):
        for record in packages.glob("*.dist-info/direct_url.json"):
            with suppress(OSError, ValueError, LookupError, TypeError):
                origin = json.loads(record.read_bytes())
                if origin["dir_info"]["editable"]:
                    yield Path(unquote(urlsplit(origin["url"]).path))
        for listing in packages.glob("*.pth"):
            with suppress(OSError, ValueError):
                yield from (Path(line) for line in listing.read_text("utf-8").splitlines() if os.path.isabs(line))


def _has_no_credential(settings: Path) -> bool:
    """Cargo needs its settings to find the packages that it has downloaded from a mirror."""
    try:
        return not _CREDENTIAL.search(settings.read_text("utf-8"))
    except (OSError, ValueError):
        return False
