"""Hides secret files from a command, in such a way that git and the project's programs go on working.

A hidden file reads as blank. Git gets a copy of its settings without credentials, which also tells it to treat the
blank files as unchanged.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ..._git import git, names
from ..._policy import git_diffs
from ..._policy.policy import PROTECTED
from ..._policy.secret_files import is_secret
from .toolchains import real
from .view import Limits, View

Setting = tuple[str, str]

# Installed packages bring certificates and test keys that they need, and that are not the user's.
_INSTALLED = ("node_modules", "site-packages", "__pycache__")
_KEPT_SETTINGS = re.compile(
    r"core\.(repositoryformatversion|bare|worktree|filemode|symlinks|ignorecase|precomposeunicode|autocrlf|eol|"
    r"logallrefupdates|hookspath|sparsecheckout\w*)|(extensions|index|pull|push|gc|filter\.lfs)\.\w+|user\.(name|email)|"
    r"branch\..+\.(remote|merge|rebase)|(remote|submodule)\.[^:@]+\.(url|fetch|promisor|partialclonefilter|active)"
)
_URL_CREDENTIALS = re.compile(r"(?<=://).*@|\?.*")
_FILTER = "hidden-by-confinement"
_LARGEST_BLANK = 2**24


def hide_secrets(view: View, limits: Limits, project: Path, hide: Iterable[Iterable[str]] = ()) -> None:
    """Add the secret files to a command's view, and give it what stands in for them and for those in `hide`."""
    allowed = limits.located(limits.confinement.readable, project)
    written = limits.located(limits.confinement.writable, project)
    top = view.repository[0] if view.repository else project
    found = [path for folder in {top, *view.libraries} for path in _secret_files(folder, view)]
    found += [path for folder in view.repository[1:] for path in _git_settings_files(folder)]
    for path in dict.fromkeys(map(real, found)):
        if view.access(path.parent) == "hidden" or path in written or any(map(path.is_relative_to, allowed)):
            continue
        if path.name not in ("config", "config.worktree") or not (path.parent / "HEAD").exists():
            view.set("hidden", [path])
        elif (kept := _without_credentials(settings := _git_settings(path))) != settings:
            view.set("hidden", [path])
            view.stand_ins[path] = _as_git_config(kept)
    if view.repository:
        top = view.repository[0]
        readable = [path.relative_to(top).as_posix() for path in allowed if top in path.parents]
        _keep_git_working(view, limits, project, os.fsencode(git_diffs.attributes(hide, readable)))


def _secret_files(top: Path, view: View) -> Iterator[Path]:
    for parent, folders, files in os.walk(top):
        if ".git" in folders:
            yield from _git_settings_files(Path(parent, ".git"))
        skipped = (".git", *_INSTALLED)
        folders[:] = [
            name for name in folders if name not in skipped and view.rules.get(Path(parent, name)) != "hidden"
        ]
        yield from filter(os.path.isfile, (Path(parent, name) for name in files if is_secret(f"{parent}/{name}")))


def _git_settings_files(git_folder: Path) -> Iterator[Path]:
    """Yield the settings files of a repository, of its worktrees and of its submodules."""
    for parent, folders, files in os.walk(git_folder):
        if "HEAD" in files:
            folders[:] = {"modules", "worktrees"}.intersection(folders)
            yield from filter(os.path.isfile, (Path(parent, name) for name in ("config", "config.worktree")))


def _git_settings(path: Path) -> list[Setting]:
    return _parsed(git(path.parent, "config", "--file", path, "--list", "-z", ok=(0, 128))) or [("unreadable", "")]


def _parsed(listing: bytes) -> list[Setting]:
    entries = (entry.partition("\n") for entry in names(listing))
    return [(key, value if has_value else "true") for key, has_value, value in entries]


def _without_credentials(settings: Iterable[Setting]) -> list[Setting]:
    return [(key, _URL_CREDENTIALS.sub("", value)) for key, value in settings if _KEPT_SETTINGS.fullmatch(key)]


def _as_git_config(settings: Iterable[Setting]) -> bytes:
    def quoted(text: str) -> str:
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'

    lines = []
    for key, value in settings:
        section, *middle, name = key.split(".")
        header = f"{section} {quoted('.'.join(middle))}" if middle else section
        lines.append(f"[{header}]\n\t{name} = {quoted(value)}\n")
    return os.fsencode("".join(lines))


def _keep_git_working(view: View, limits: Limits, project: Path, attributes: bytes) -> None:
    """Give git the user's name, and keep it from showing, committing or deleting what the confinement put in place."""
    top, config = view.repository[0], view.repository[2] / "config"
    if view.access(config.parent) == "hidden" or not config.is_file():
        return
    hidden = [path for path, access in view.rules.items() if access == "hidden" and top in path.parents]
    tracked = {top / name for name in names(git(top, "ls-files", "-z"))} if hidden else set()
    blank = [path for path in hidden if path in tracked and path.is_file()]
    for path in blank:  # Git takes a file of another size as changed, without a look at its content.
        view.stand_ins[path] = b"\n" * min(path.stat().st_size, _LARGEST_BLANK)

    listing = git(project, "config", "--global", "--includes", "--list", "-z", input=b"", ok=(0, 128), **limits.git_env)
    own = dict(_parsed(listing))
    ignored = _patterns([*hidden, *(project / name for name in PROTECTED if name != ".git")], top, b"")
    users_ignored = b""
    with suppress(OSError):
        named = own.get("core.excludesfile", f"{limits.git_env['XDG_CONFIG_HOME']}/git/ignore")
        users_ignored = limits.located([named], project)[0].read_bytes() + b"\n"
    ignore_file = limits.publish(users_ignored + ignored)
    attributes_file = limits.publish(attributes + _patterns(blank, top, f" filter={_FILTER}".encode()))

    identity = [(key, own[key]) for key in ("user.name", "user.email") if key in own]
    added = [
        ("core.excludesFile", str(ignore_file)),
        ("core.attributesFile", str(attributes_file)),
        (f"filter.{_FILTER}.clean", "git cat-file blob :0:%f"),
        *git_diffs.DRIVER_SETTINGS,
    ]
    shown = view.stand_ins[config] if config in view.stand_ins else config.read_bytes() + b"\n"
    view.stand_ins[config] = _as_git_config(identity) + shown + _as_git_config(added)
    view.set("hidden", [config])


def _patterns(paths: Iterable[Path], top: Path, suffix: bytes) -> bytes:
    """Return one line for each path, with a wildcard in place of each byte that git's patterns would misread."""
    relative = (os.fsencode(path.relative_to(top)) for path in paths if path.is_relative_to(top))
    return b"".join(b"/" + re.sub(rb"[^\w./-]", b"?", name) + suffix + b"\n" for name in relative)
