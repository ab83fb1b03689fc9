"""The file system as a confined agent has it: what it may write, what it may only read, and what is hidden."""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..._core.state import state_folder
from ..._files.git import git, names
from ..._policy.confinement import Confinement
from ..._policy.gitignore import compile_rule
from ..._policy.policy import PROTECTED
from ..._server.config import Config
from ...errors import UnsupportedError

Access = Literal["write", "read", "hidden"]

_PRIVATE_PLACES = ("/home", "/root", "/run", "/tmp", "/var/tmp", "/etc/opencode", "/etc/opencorvus")
_PRIVATE_VARIABLES = re.compile(
    r"HOME|TMPDIR|RUNNER_TEMP|XDG_\w+_HOME|XDG_RUNTIME_DIR|OPENCO(DE|RVUS)_(HOME|CONFIG|CONFIG_DIR|DB)|"
    r"\w+_(CREDENTIALS|CREDENTIALS_FILE|TOKEN_FILE|KEY_FILE)|KUBECONFIG|NETRC"
)
# What programs in the home folder need besides the folders on PATH. None of these holds credentials.
_TOOLCHAINS = (
    *(".local/lib", ".local/share/uv/python", ".local/share/uv/tools", ".local/share/pipx", ".local/pipx"),
    *(".local/share/mise", ".local/share/virtualenvs", ".cache/pypoetry/virtualenvs", ".pyenv", ".asdf"),
    *(".rustup", ".cargo/registry", ".cargo/git", "go/pkg/mod"),
)
_RUN_BY_GIT = ("hooks", "config", "config.worktree", "commondir", "modules", "worktrees", "objects/info")


class View:
    """Rules for real paths. The longest path that covers a file decides, and the rest of the machine is read-only."""

    def __init__(self, rules: Mapping[Path, Access]) -> None:
        self.rules = dict(rules)

    def access(self, path: Path) -> Access:
        return next((self.rules[each] for each in (path, *path.parents) if each in self.rules), "read")

    def hides_below(self, folder: Path) -> bool:
        return any(access == "hidden" and path.is_relative_to(folder) for path, access in self.rules.items())

    def set(self, access: Access, paths: Iterable[str | Path]) -> None:
        self.rules |= dict.fromkeys(map(_real, paths), access)

    def change(self, before: Access, after: Access, paths: Iterable[str | Path]) -> None:
        """Like `set`, for those of the paths that have the access `before`."""
        self.set(after, [path for path in paths if self.access(_real(path)) == before])


class Limits:
    """What is the same for all the projects of a confined server.

    Args:
        env: The server's environment.
        own_folder: The SDK's files for this server.
        scratch: The private temporary folder.
    """

    def __init__(
        self, confinement: Confinement, env: Mapping[str, str], config: Config, own_folder: Path, scratch: Path
    ) -> None:
        self.confinement = confinement
        self.scratch = scratch
        self.home = Path(env.get("HOME") or Path.home())
        self._homes = {_real(self.home), _real(Path.home())}
        self._path = [Path(each) for each in env.get("PATH", "").split(os.pathsep) if os.path.isabs(each)]
        named = [
            value for each in (os.environ, env) for name, value in each.items() if _PRIVATE_VARIABLES.fullmatch(name)
        ]
        named += map(os.path.expanduser, re.findall(r"\{file:([^}]+)\}", json.dumps(config, ensure_ascii=False)))
        places: list[str | Path] = [
            *_PRIVATE_PLACES,
            *self._homes,
            *filter(os.path.isabs, named),
            state_folder(),
            own_folder,
        ]
        self._private = [path for path in map(_real, places) if path != path.parent and path != Path(os.devnull)]

    def view(self, project: Path) -> View:
        """The rules for a project, as its files are now. Raises `UnsupportedError` if they could not hold."""
        if project in self._private or project == project.parent:
            raise UnsupportedError(f"{project} cannot be a confined project: use a folder of its own")
        view, given = View({}), self.confinement
        view.set("hidden", self._private)
        view.set("write", [project, self.scratch])
        repository = _repository(project)
        view.change("hidden", "read", [*repository, *_borrowed_objects(repository)])
        view.change("hidden", "read", [*self._programs(project), "/etc/resolv.conf"])
        view.set("read", self._located(given.readable, project))
        view.set("write", writable := self._located(given.writable, project))
        view.change("write", "read", (path for path in _protected(project, repository) if path not in writable))
        # This program goes on to run what is there.
        view.change(
            "write", "read", {_real(sys.prefix), _real(sys.base_prefix), *map(_real, self._path)} - {project, *writable}
        )
        hidden = self._located(given.hidden, project)
        view.rules = {
            path: access
            for path, access in view.rules.items()
            if path in (project, self.scratch, *writable) or not any(map(path.is_relative_to, hidden))
        }
        view.set("read", [path for path in self._located(given.readable, project) if path not in view.rules])
        view.set("hidden", hidden)
        view.rules |= dict.fromkeys(map(Path, ("/proc", "/dev", "/sys")), "hidden")  # Commands get their own.
        return view

    def _located(self, paths: Iterable[str], project: Path) -> list[Path]:
        return [_real(project / re.sub(r"^~(?=/|$)", lambda _: str(self.home), path)) for path in paths]

    def _programs(self, project: Path) -> Iterator[Path]:
        """The installations of the programs on PATH, and of this interpreter."""
        shared = {*self._private, *(home / name for home in self._homes for name in (".local", ".cargo", ".config"))}
        yield from (home / name for home in self._homes for name in _TOOLCHAINS)
        # A link in a place that the agent can write to must not choose what it sees.
        folders = [folder for folder in self._path if not folder.is_relative_to(project)]
        python = shutil.which("python3", path=os.pathsep.join(map(str, folders)))
        for folder in (*folders, *([_real(python).parent] if python else ())):
            candidates = (folder.parent, folder) if folder.name in ("bin", "shims", ".bin") else (folder,)
            yield from [path for path in candidates if _real(path) not in shared and not _has_credentials(path)][:1]
        yield from (Path(each) for each in (sys.prefix, sys.base_prefix) if _real(each) not in shared)


def matching(patterns: Sequence[str], project: Path) -> Iterator[Path]:
    """The files and folders of a project that the patterns of `Policy(hide=)` match."""
    rules = [rule for pattern in reversed(patterns) if (rule := compile_rule(pattern))]
    folders = [""] if rules else []
    for folder in folders:
        with suppress(FileNotFoundError, PermissionError), os.scandir(project / folder) as entries:
            for entry in entries:
                path, is_folder = folder + entry.name, entry.is_dir(follow_symlinks=False)
                if next((rule.ignores for rule in rules if rule.covers(path, is_folder)), False):
                    yield project / path
                elif is_folder and entry.name != ".git":
                    folders.append(f"{path}/")


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def _has_credentials(folder: Path) -> bool:
    """Some tools keep their login beside their `bin`."""
    return any(
        os.path.exists(folder / name)
        for name in ("credentials", "credentials.toml", "credentials.json", "config.yml", "auth.json", ".env")
    )


def _repository(project: Path) -> list[Path]:
    """The top of the project's working tree, and git's folders for it. Empty outside a repository."""
    facts = ("--show-toplevel", "--absolute-git-dir", "--git-common-dir")
    lines = os.fsdecode(git(project, "rev-parse", *facts, ok=(0, 128))).splitlines()
    return [_real(project / line) for line in lines] if len(lines) == len(facts) else []


def _borrowed_objects(repository: Sequence[Path]) -> list[Path]:
    """The folders of other repositories in which git looks for objects, as for one of `client.worktrees`."""
    folders = [folder / "objects" for folder in repository[2:]]
    for folder in folders:
        with suppress(OSError):
            named = (
                _real(folder / line) for line in os.fsdecode((folder / "info/alternates").read_bytes()).splitlines()
            )
            folders += [path for path in named if path.name == "objects" and path not in folders]
    return folders[1:]


def _protected(project: Path, repository: Sequence[Path]) -> Iterator[Path]:
    """What git or a server would run, or take its rules from."""
    paths = [project / name for name in PROTECTED]
    if repository:
        paths += repository[1:]
        paths += [path for folder in repository[1:] for name in _RUN_BY_GIT if os.path.lexists(path := folder / name)]
        # `git status` runs git in each submodule, with that folder's own settings.
        for line in names(git(project, "ls-files", "--stage", "-z")):
            if line.startswith("160000 "):
                folder = project / line.partition("\t")[2]
                paths.append(folder / ".git" if os.path.lexists(folder / ".git") else folder)
        hooks = git(project, "config", "--local", "--path", "--get", "core.hooksPath", ok=(0, 1)).strip()
        paths += [repository[0] / os.fsdecode(hooks)] if hooks else []
    for path in paths:
        if path.parent == project and path.name in PROTECTED and path.is_symlink():
            raise UnsupportedError(f"{path} is a link, which a command could replace: put the real thing in its place")
        yield _real(path)
