"""Finds what an untrusted checkout could make a server run, read or write."""

from __future__ import annotations

import glob
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .._git import git, names
from .._policy.secret_files import leads_to_secret
from .._server.config import Config
from ..errors import GitNotFoundError
from .harmless_settings import SUBSTITUTION, is_plain_template, substituting_key, unlisted_key
from .server_files import RUNTIME_FOLDER, SERVER_FOLDER, SERVER_LINES

if TYPE_CHECKING:
    from .._core.detect import Line

_OPENCODE_FILES = ("opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc")
_CODE = ("plugin", "plugins", "tool", "tools")
_COMMANDS = ("command", "commands")
_PROMPTS = ("agent", "agents", "mode", "modes", "skill", "skills", *_COMMANDS)
_OTHER_SKILLS = (".claude/skills", ".agents/skills")
_INSTRUCTION_FILES = ("AGENTS.md", "AGENT.md", "CLAUDE.md", "CONTEXT.md")
_SQUADS = f"{SERVER_FOLDER}/expert-squads"
_INCLUDE = re.compile(r"(?<![\w`])@([^\s`,]+)", re.ASCII)
# OpenCode 1 loads these even when it is told to ignore the project, because it has a second loader of settings.
_ALWAYS_LOADED_KEYS = ("plugin", "plugins", "reference", "references")


class Layout(NamedTuple):
    """Where a server finds a project's settings, in the project and in each folder above it.

    Attributes:
        files: Its settings files.
        folder: The folder that has its plugins, tools, agents and commands.
        leaves_repository: Whether it goes on to look above the project's repository.
    """

    files: tuple[str, ...]
    folder: str
    leaves_repository: bool = False


_LAYOUTS: dict[Line, Layout] = {
    "opencode1": Layout(_OPENCODE_FILES, ".opencode"),
    "opencode2": Layout(_OPENCODE_FILES, ".opencode", leaves_repository=True),
    "opencorvus": Layout((f"{SERVER_FOLDER}/opencorvus.jsonc",), SERVER_FOLDER),
}


class Checkout:
    """A project as one line of servers reads it. Each finding is a clause that names the file. Methods block."""

    def __init__(self, line: Line, directory: str) -> None:
        self._line = line
        self._layout = _LAYOUTS[line]
        self._project = Path(os.path.realpath(directory))
        self._folders = _folders_upwards(directory, self._layout.leaves_repository)
        self._root = next(filter(_is_repository, (self._project, *self._project.parents)), self._project)

    def risks(self) -> Iterator[str]:
        """Yield what is not harmless for a server that uses the project's settings."""
        for path in self._existing(self._layout.files):
            yield from self._settings_risks(path)
        yield from self._code(_CODE)
        yield from self._reading_risks(self._instruction_files())
        yield from self._prompt_risks()
        yield from self._install_risks()
        yield from self.unavoidable_risks()

    def unavoidable_risks(self) -> Iterator[str]:
        """Yield what is not harmless even for a server that is told to ignore the project's settings."""
        if self._line == "opencode1":
            for path in self._existing(self._layout.files):
                if (settings := _read_settings(path)) is None:
                    yield f"{path} cannot be read as JSON, so it may name a plugin"
                else:
                    yield from (f"{path} sets {key!r}" for key in _ALWAYS_LOADED_KEYS if settings.get(key))
            yield from self._code(("plugin", "plugins"))
        if self._line == "opencorvus":
            yield from self._squad_risks()
            yield from (f"{path} is a link, through which the server would write" for path in self._written_links())
        yield from self._reading_risks(self._instructions_of_subfolders())

    def _existing(self, relative_paths: Iterable[str]) -> list[Path]:
        paths = [folder / name for name in relative_paths for folder in self._folders]
        return list(filter(os.path.exists, paths))

    def _in_settings_folders(self, folder_names: Iterable[str]) -> list[Path]:
        return self._existing(f"{self._layout.folder}/{name}" for name in folder_names)

    def _settings_risks(self, path: Path) -> Iterator[str]:
        if (settings := _read_settings(path)) is None:
            yield f"{path} cannot be read as JSON, so its settings cannot be checked"
        elif key := substituting_key(settings):
            yield f"{path} sets {key!r} from a variable or a file"
        elif SUBSTITUTION.search(_text_of(path)):
            yield f"{path} has the text of a variable or a file put into it"
        elif key := unlisted_key(settings):
            yield f"{path} sets {key!r}, which is not among the harmless settings"
        else:
            entries = settings.get("instructions") or []
            for entry in map(str, entries if isinstance(entries, list) else [entries]):
                if re.search(r"^[~/\\]|\.\.|[:{(]", entry):  # Braces and brackets could hide such a path.
                    yield f"{path} sets 'instructions' to {entry!r}, which may lie outside the project"
                for folder in filter(self._is_inside, self._folders):
                    found = glob.glob(entry, root_dir=folder, recursive=True, include_hidden=True)
                    risks = self._reading_risks(folder / name for name in found)
                    yield from (f"{path} sets 'instructions', and {risk}" for risk in risks)

    def _code(self, folder_names: Iterable[str]) -> Iterator[str]:
        for folder in filter(Path.is_dir, self._in_settings_folders(folder_names)):
            yield from (f"{path} is code that the server would run" for path in sorted(folder.iterdir()))

    def _squad_risks(self) -> Iterator[str]:
        for folder in self._existing([_SQUADS]):
            for path in _files_below(folder):
                if path.is_symlink() or {"tools", "mcp", "lib"}.intersection(path.relative_to(folder).parts[2:-1]):
                    yield f"{path} is code that a squad would run"

    def _prompt_risks(self) -> Iterator[str]:
        for folder in (*self._in_settings_folders(_PROMPTS), *self._existing(_OTHER_SKILLS)):
            # A folder above the repository is the user's own, so its links may lead anywhere.
            if self._is_inside(folder.parent.parent):
                yield from self._link_risks(folder, set())
            for path in _files_below(folder) if folder.name in _COMMANDS else ():
                if not is_plain_template(_text_of(path)):
                    yield f"{path} is a command that runs a shell line or attaches a file from outside the project"

    def _link_risks(self, folder: Path, seen: set[str]) -> Iterator[str]:
        if not self._is_inside(folder):
            yield f"{folder} leads outside the project"
        elif (real := os.path.realpath(folder)) not in seen:
            seen.add(real)
            for link in filter(Path.is_symlink, _files_below(folder)):
                yield from self._link_risks(link, seen) if link.is_dir() else self._reading_risks([link])

    def _install_risks(self) -> Iterator[str]:
        """OpenCode 1 runs npm in each settings folder, with the packages and the registry that the checkout names."""
        if self._line != "opencode1" or not self._existing([self._layout.folder]):
            return
        for path in self._in_settings_folders(["package.json"]):
            package = _read_settings(path) or {}
            for key in (key for key in package if key.lower().endswith("dependencies") or key == "workspaces"):
                if not re.fullmatch(r'\{("@opencode-ai/plugin": "[\w.^~*+-]+")?\}', json.dumps(package[key])):
                    yield f"{path} sets {key!r}, which the server would install"
        for path in (*self._in_settings_folders([".npmrc"]), *self._existing([".npmrc"])):
            if re.search(r"\$\{|registry|proxy", _text_of(path)):
                yield f"{path} names a registry or a variable, which the server would use to install a package"

    def _written_links(self) -> Iterator[Path]:
        written = (*SERVER_LINES, SERVER_FOLDER, *self._layout.files, RUNTIME_FOLDER)
        yield from filter(Path.is_symlink, (self._project / name for name in written))
        runtime = self._project / RUNTIME_FOLDER
        for link in filter(Path.is_symlink, _files_below(runtime, skip_worktrees=True)):
            if not Path(os.path.realpath(link)).is_relative_to(runtime):
                yield link

    def _instruction_files(self) -> Iterator[Path]:
        """The files that the server adds to every prompt."""
        wanted = {name.lower() for name in _INSTRUCTION_FILES}
        for folder in filter(self._is_inside, self._folders):
            with suppress(OSError):
                yield from (folder / name for name in os.listdir(folder) if name.lower() in wanted)

    def _instructions_of_subfolders(self) -> Iterator[Path]:
        """The committed files that the server adds when the agent reads a file beside them."""
        if _is_repository(self._root) and self._project.is_dir():
            patterns = [f":(icase,glob)*/**/{name}" for name in _INSTRUCTION_FILES]
            with suppress(GitNotFoundError):
                listed = git(self._project, "ls-files", "-z", *patterns, ok=(0, 128), GIT_LITERAL_PATHSPECS="0")
                yield from (self._project / name for name in names(listed))

    def _reading_risks(self, paths: Iterable[Path]) -> Iterator[str]:
        """Check files whose text goes to the model. OpenCorvus also sends each file that they name as `@path`."""
        queue = [(path, str(path)) for path in paths]
        seen: set[tuple[str, str]] = set()
        for path, subject in queue:
            place = os.path.realpath(path.parent), path.name
            if place in seen or not os.path.isfile(path):
                continue
            seen.add(place)
            if not self._is_inside(path):
                yield f"{subject} leads outside the project"
            elif leads_to_secret(path):
                yield f"{subject} leads to a secret file"
            elif self._line == "opencorvus":
                for name in _included_names(_text_of(path)):
                    if name.startswith("~/"):  # The server's home may not be this program's.
                        yield f"{path} includes @{name}, which leads outside the project"
                    queue += [(each, f"{path} includes @{name}, which") for each in _in_any_case(path.parent, name)]

    def _is_inside(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self._root)


def _is_repository(folder: Path) -> bool:
    return os.path.exists(folder / ".git" / "HEAD") or os.path.isfile(folder / ".git")


def _folders_upwards(directory: str, leaves_repository: bool) -> list[Path]:
    """Return a project and the folders above it. The user's home is left out, as its settings are the user's own."""
    folders: list[Path] = []
    for start in map(Path, dict.fromkeys((os.path.abspath(directory), os.path.realpath(directory)))):
        for folder in (start, *start.parents):
            folders += [folder] if folder == start or folder != Path.home() else []
            if _is_repository(folder) and not leaves_repository:
                break
    return list(dict.fromkeys(folders))


def _files_below(folder: Path, *, skip_worktrees: bool = False) -> Iterator[Path]:
    """Yield the files and the links below a folder. No link is followed."""
    for parent, folders, files in os.walk(folder):
        if skip_worktrees and ".git" in files:
            folders.clear()
            continue
        links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
        yield from (Path(parent, name) for name in sorted(files + links))


def _included_names(text: str) -> set[str]:
    """Return the names after an `@`. The server ends a name before a full stop that no letter follows."""
    names = [name.replace("\ufeff", " ").split(" ")[0] for name in _INCLUDE.findall(text)]
    return {name[:end] for name in names for end in (len(name), *(m.start() for m in re.finditer(r"\.|\s", name)))}


def _in_any_case(folder: Path, name: str) -> list[Path]:
    path = Path(os.path.normpath(folder / name))
    with suppress(OSError, ValueError):
        return [path.parent / each for each in os.listdir(path.parent) if each.lower() == path.name.lower()]
    return []


def _text_of(path: Path) -> str:
    with suppress(OSError):
        return path.read_text("utf-8-sig", "replace") if path.is_file() else ""
    return ""


def _read_settings(path: Path) -> Config | None:
    """Return the object in a settings file, or None if it cannot be read as the server would read it."""
    if path.is_dir():
        return {}
    try:
        text = path.read_text("utf-8-sig") if path.is_file() else "?"
        try:
            settings = json.loads(text.strip() or "{}")
        except ValueError:
            import json5  # The servers accept comments and trailing commas.

            # Parsers disagree on whether these two characters end a comment.
            settings = None if re.search("[\u2028\u2029]", text) else json5.loads(text)
    except (OSError, ValueError, RecursionError):
        return None
    return settings if isinstance(settings, dict) else None
