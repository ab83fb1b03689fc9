"""Judges a shell line by `Policy(commands=)`: its commands, where they run, and the paths in their arguments."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from . import programs
from .arguments import files_below, spelled_paths, wildcard_matches
from .git_diffs import GitCheck
from .shell import Command, UnsupportedLineError, Word, parse

_MOST_FOLDERS = 16
_HOME_OR_VARIABLE = re.compile(r"~([a-z_][\w-]*)?(/|$)|\$\{?[A-Z_]+\}?(/|$)")  # Some programs expand these themselves.


class CommandPattern(NamedTuple):
    """The words with which a command must start, and whether more may follow."""

    start: list[Word]
    takes_more: bool

    def matches(self, words: list[Word]) -> bool:
        return (words[: len(self.start)] if self.takes_more else words) == self.start


@lru_cache(maxsize=1024)
def command_pattern(pattern: str) -> CommandPattern:
    *start, last = pattern.rsplit(None, 1)
    if last == "*" and not start:
        return CommandPattern([], True)
    try:
        commands = parse(start[0] if last == "*" else pattern)
    except UnsupportedLineError:
        commands = []
    if len(commands) != 1 or any(word.expands for word in commands[0].words):
        raise ValueError(
            f"{pattern!r} is not a command pattern: write one command in plain words, such as 'git diff', and end it "
            "with ' *' for any arguments"
        )
    return CommandPattern(commands[0].words, last == "*")


class LineCheck(NamedTuple):
    """Judges the shell lines of one project.

    Attributes:
        is_hidden: Whether the policy hides an absolute path.
        is_secret: Whether an absolute path is that of a secret file which the policy does not let the agent read.
        is_protected: Whether an absolute path is among the settings of git or of a server.
        git: Judges what a git command would print.
    """

    patterns: Sequence[str]
    project: Path
    is_hidden: Callable[[str], bool]
    is_secret: Callable[[str], bool]
    is_protected: Callable[[str], bool]
    git: GitCheck

    def objection(self, line: str, folder: Path) -> str | None:
        """A sentence that says why a line which starts in `folder` is not allowed, or None if it is."""
        try:
            return next(self._objections(parse(line), str(folder)), None)
        except UnsupportedLineError as error:
            return f"The line has {error}."

    def _objections(self, commands: list[Command], start: str) -> Iterator[str]:
        # A `cd` can fail or be skipped, so a command is judged in every folder in which it may run.
        folders, visited = {start}, {start}
        for command, following in zip(commands, [*(each.operator for each in commands[1:]), ";"], strict=True):
            if command.operator in (";", "||"):
                folders = set(visited)
            if command.words[0].text != "cd":
                yield from self._command_objections(command, folders)
                continue
            if "|" in (command.operator, following) or not self.patterns or len(visited) > _MOST_FOLDERS:
                yield "The line has a cd that cannot be followed."
            entered = set()
            for folder in folders:
                if target := self._folder_entered(command.words[1:], folder):
                    entered.add(target)
                else:
                    yield "cd must name one folder inside the project."
            folders = entered | folders if command.operator == "||" else entered
            visited |= entered

    def _folder_entered(self, arguments: list[Word], folder: str) -> str | None:
        if len(arguments) != 1 or arguments[0].expands or arguments[0].text.startswith(("-", "+")):
            return None
        written = os.path.join(folder, arguments[0].text)
        target = os.path.normpath(written)  # The shell applies `..` before it follows links, unless that fails.
        is_clear = os.path.realpath(written) == os.path.realpath(target)
        is_allowed = self._is_inside(target) and not self.is_hidden(target) and not self.is_protected(target)
        return target if is_clear and is_allowed else None

    def _command_objections(self, command: Command, folders: set[str]) -> Iterator[str]:
        words = command.words
        program, *arguments = (word.text for word in words)
        is_literal = not any(word.expands for word in words)
        if command.operator == "|" and is_literal and programs.only_filters(program, arguments):
            return
        lengths = [len(each.start) for each in map(command_pattern, self.patterns) if each.matches(words)]
        if not lengths:
            yield f"No pattern matches the command {' '.join([program, *arguments])!r}."
            return
        program = os.path.basename(program)
        for folder in sorted(folders):
            expanded = []
            for position, word in enumerate(words[1:], 1):
                is_users = position < max(lengths)  # The pattern spells this word out, so the user chose it.
                if not is_users and programs.is_unsafe_option(program, word.text):
                    yield f"The option {word.text!r} writes a file or runs a program."
                # A wildcard may become any number of words, and so change what the others mean.
                if is_literal and programs.is_only_text(program, arguments, position - 1):
                    continue
                for text in self._expansions(word, folder):
                    expanded.append(text)
                    if problem := self._argument_problem(text, folder, is_users=is_users):
                        yield f"The argument {word.text!r} {problem}."
            dot_files = not programs.skips_dot_files(program, expanded)
            for name in programs.folders_read(program, arguments if is_literal else [*arguments, *expanded]):
                if any(map(self._is_unreadable, files_below(os.path.join(folder, name), dot_files=dot_files))):
                    yield f"{program} would read hidden or secret files in {name!r}. Name other folders or files."
            if program == "git":
                yield from self.git.objections(arguments, max(lengths) - 1, folder)

    def _expansions(self, word: Word, folder: str) -> list[str]:
        """The words that the shell may make of one. A wildcard that matches nothing stays as it is."""
        if not word.expands:
            return [word.text]
        if re.search(r"(^|[=:])~|^=", word.text):
            raise UnsupportedLineError(f"a path that the shell would complete, {word.text!r}")
        if not self._is_local:
            raise UnsupportedLineError(f"a wildcard, {word.text!r}, which cannot be checked on a remote server")
        if not self._is_inside(os.path.join(folder, re.split(r"[*?\[]", word.text)[0])):
            return [word.text]  # This is refused, so nothing outside the project needs to be listed.
        matches = wildcard_matches(word.text, folder)
        if any(match.startswith("-") for match in matches):
            raise UnsupportedLineError(f"a wildcard, {word.text!r}, that matches a file named like an option")
        return [word.text, *matches]

    def _argument_problem(self, argument: str, folder: str, *, is_users: bool) -> str | None:
        for name in sorted(spelled_paths(argument)):
            path = os.path.join(folder, name)
            # In git's `HEAD:name`, the name starts at the project, and the file need not exist any more.
            is_revision = argument.endswith(f":{name}")
            paths = [path, os.path.join(self.project, name)] if is_revision else [path]
            if any(map(self.is_hidden, paths)):
                return "names a hidden file"
            exists = os.path.lexists(os.path.realpath(path))  # Text such as `process.env` only looks like a file.
            if any(map(self.is_secret, paths)) and (is_revision or exists or not self._is_local):
                return "names a secret file, which needs approval or Policy(read=[...])"
            if is_users or path == os.devnull:
                continue
            if _HOME_OR_VARIABLE.match(name) or not (self._is_inside(path) and self._is_inside(os.path.normpath(path))):
                return "leads outside the project"
            if self.is_protected(path):
                return "names the settings of git or of the server"
        return None

    def _is_unreadable(self, path: str) -> bool:
        return self.is_secret(path) or self.is_hidden(path)

    def _is_inside(self, path: str) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.project)

    @property
    def _is_local(self) -> bool:
        return os.path.isdir(self.project)
