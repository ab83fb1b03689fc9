"""The file system as a confined agent has it: what it may write, what it may only read, and what is hidden."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..._backends.plugin import write_privately
from ..._core.state import state_folder
from ..._git import git, names
from ..._policy.confinement import Confinement
from ..._policy.gitignore import compile_rule
from ..._policy.policy import PROTECTED
from ..._server.config import Config
from ...errors import UnsupportedError
from .toolchains import Toolchains, real

Access = Literal["write", "read", "hidden"]

_PRIVATE_PLACES = ("/home", "/root", "/run", "/tmp", "/var/tmp", "/etc/opencode", "/etc/opencorvus")
_PRIVATE_VARIABLES = re.compile(
    r"HOME|TMPDIR|RUNNER_TEMP|XDG_\w+_HOME|XDG_RUNTIME_DIR|OPENCO(DE|RVUS)_(HOME|CONFIG|CONFIG_DIR|DB)|"
    r"\w+_(CREDENTIALS|CREDENTIALS_FILE|TOKEN_FILE|KEY_FILE)|KUBECONFIG|NETRC"
)
_RUN_BY_GIT = ("hooks", "config", "config.worktree", "commondir", "gitdir", "modules", "worktrees", "objects/info")


class View:
    """Rules for real paths. The longest path that covers a file decides, and the rest of the machine is read-only.

    Attributes:
        stand_ins: What a command reads in place of a hidden file. Without an entry, the file is empty.
        repository: The top of the working tree, git's folder for it, and git's common folder. It may be empty.
        libraries: The source folders that are shown although they lie in a hidden place.
    """

    def __init__(self, rules: Mapping[Path, Access]) -> None:
        self.rules = dict(rules)
        self.stand_ins: dict[Path, bytes] = {}
        self.repository: Sequence[Path] = ()
        self.libraries: Sequence[Path] = ()

    def access(self, path: Path) -> Access:
        return next((self.rules[each] for each in (path, *path.parents) if each in self.rules), "read")

    def hides_below(self, folder: Path) -> bool:
        return any(access == "hidden" and path.is_relative_to(folder) for path, access in self.rules.items())

    def set(self, access: Access, paths: Iterable[str | Path]) -> None:
        self.rules |= dict.fromkeys(map(real, paths), access)

    def change(self, before: Access, after: Access, paths: Iterable[str | Path]) -> None:
        """Like `set`, for those of the paths that have the access `before`."""
        self.set(after, [path for path in paths if self.access(real(path)) == before])


class Limits:
    """What is the same for all the projects of a confined server.

    Args:
        env: The server's environment.
        own_folder: The SDK's files for this server.
        scratch: The private temporary folder.
        always_loaded: The names in a project that the server loads although it ignores the project's settings.
    """

    def __init__(
        self,
        confinement: Confinement,
        env: Mapping[str, str],
        config: Config,
        own_folder: Path,
        scratch: Path,
        always_loaded: Sequence[str],
    ) -> None:
        self.confinement = confinement
        self.scratch = scratch
        self.always_loaded = always_loaded
        self.home = Path(env.get("HOME") or Path.home())
        self._homes = {real(self.home), real(Path.home())}
        self._path, python_path = (
            [Path(each) for each in env.get(name, "").split(os.pathsep) if os.path.isabs(each)]
            for name in ("PATH", "PYTHONPATH")
        )
        self.git_env = {"HOME": str(self.home), "XDG_CONFIG_HOME": env.get("XDG_CONFIG_HOME") or f"{self.home}/.config"}
        self.git_env |= {name: env[name] for name in ("GIT_CONFIG_GLOBAL",) if name in env}
        self._published = own_folder / "published"
        self._published.mkdir()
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
        self._private = [path for path in map(real, places) if path != path.parent and path != Path(os.devnull)]
        self._toolchains = Toolchains(self._path, python_path, self._homes, self._private)

    def publish(self, content: bytes) -> Path:
        """Return the path of a file with this content, which commands can read and cannot change."""
        path = self._published / hashlib.sha256(content).hexdigest()
        if not path.exists():
            write_privately(path, content)
        return path

    def view(self, project: Path) -> View:
        """The rules for a project, as its files are now. Raises `UnsupportedError` if they could not hold."""
        if project in self._private or project == project.parent:
            raise UnsupportedError(f"{project} cannot be a confined project: use a folder of its own")
        view, given = View({}), self.confinement
        view.set("hidden", self._private)
        view.set("write", [project, self.scratch])
        view.repository = repository = _repository(project)
        view.change("hidden", "read", [*repository, *_borrowed_objects(repository)])
        view.change("hidden", "read", [*self._toolchains.installations(project), self._published, "/etc/resolv.conf"])
        view.libraries = [path for path in self._toolchains.libraries if view.access(path) == "hidden"]
        view.set("read", view.libraries)
        view.set("read", self.located(given.readable, project))
        writable = self.located(given.writable, project)
        if repository and (named := project / ".git") in writable:
            # In a linked worktree `.git` is a file that names git's folders, and a subfolder has none.
            writable = [path for path in writable if path != named] + repository[1:]
        view.set("write", writable)
        view.change("write", "read", (path for path in _protected(project, repository) if path not in writable))
        # This program goes on to run what is there.
        view.change("write", "read", {*self._toolchains.environments, *map(real, self._path)} - {project, *writable})
        hidden = self.located(given.hidden, project)
        view.rules = {
            path: access
            for path, access in view.rules.items()
            if path in (project, self.scratch, *writable) or not any(map(path.is_relative_to, hidden))
        }
        view.set("read", [path for path in self.located(given.readable, project) if path not in view.rules])
        view.set("hidden", hidden)
        view.rules |= dict.fromkeys(map(Path, ("/proc", "/dev", "/sys")), "hidden")  # Commands get their own.
        return view

    def located(self, paths: Iterable[str], project: Path) -> list[Path]:
        return [real(project / re.sub(r"^~(?=/|$)", lambda _: str(self.home), path)) for path in paths]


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


def _repository(project: Path) -> list[Path]:
    """The top of the project's working tree, and git's folders for it. Empty outside a repository."""
    facts = ("--show-toplevel", "--absolute-git-dir", "--git-common-dir")
    lines = os.fsdecode(git(project, "rev-parse", *facts, ok=(0, 128))).splitlines()
    return [real(project / line) for line in lines] if len(lines) == len(facts) else []


def _borrowed_objects(repository: Sequence[Path]) -> list[Path]:
    """The folders of other repositories in which git looks for objects, as for one of `client.worktrees`."""
    folders = [folder / "objects" for folder in repository[2:]]
    for folder in folders:
        with suppress(OSError):
            named = (
                real(folder / line) for line in os.fsdecode((folder / "info/alternates").read_bytes()).splitlines()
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
        yield real(path)
