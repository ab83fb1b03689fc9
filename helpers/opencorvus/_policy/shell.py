"""Reads a shell line with tree-sitter's bash grammar, and refuses all but a small part of the language.

That part is commands of literal words, joined by `&&`, `||`, `|`, `;` or a new line, whose output may be joined or
discarded. The grammar is made for editors and forgives more than bash does, so each token, and the text between any
two, is checked as well.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Language, Node

_LONGEST_LINE = 100_000
_GROUPS = ("program", "list", "pipeline", "redirected_statement", "command", "command_name")
_OPERATORS = {"&&": "&&", "||": "||", "|": "|", "|&": "|", ";": ";"}
_WORDS = ("word", "number", "raw_string", "string", "concatenation", "==")
_CONSTRUCTS = {
    "variable_assignment": "a variable",
    "simple_expansion": "a variable",
    "expansion": "a variable",
    "command_substitution": "a substitution",
    "process_substitution": "a substitution",
    "heredoc_redirect": "a here-document",
    "&": "a background job",
}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_GAP = re.compile(r"(?:[ \t\n]|\\\n)*")
_REDIRECTION = re.compile(r"[12]?>&[12]|(?:[12&]?>>?|<)[ \t]*/dev/null")
_PIECE = re.compile(
    r"(?P<bare>[\w@%+=:,./~*?\[\]^{}!#-]+)|\\(?P<escaped>[^\n])|'(?P<single>[^']*)'"
    r'|"(?P<double>(?:[^"$`\\]|\\.|\$(?=["|)]))*)"',
    re.DOTALL,
)
_REVISION_BRACES = re.compile(r"[@^]\{(?:(?!\.\.)[^{},])*\}")  # as in `stash@{1}` and `HEAD^{tree}`
_KEYWORDS = re.compile(
    "case|coproc|do|done|elif|else|end|esac|fi|for|foreach|function|if|in|nocorrect|noglob|repeat|select|then|time"
    r"|until|while|\]\]|!|-|%.*|.*=.*",  # The last two resume a job and set a variable.
    re.DOTALL,
)
# With `-v` these take a variable's name, and run any command that is written in its subscript.
_TAKE_VARIABLES = ("printf", "test", "[")


class UnsupportedLineError(Exception):
    """A line has more than plain commands. The message is a noun phrase that says what."""


class Word(NamedTuple):
    """A word without its quotes. One that `expands` has a wildcard or a `~`, so it may become other words."""

    text: str
    expands: bool


class Command(NamedTuple):
    """A command's words, and the operator before it. That is `;` for the first command, and after a new line."""

    words: list[Word]
    operator: str


def parse(line: str) -> list[Command]:
    """The commands of a line, in the order in which they are written."""
    commands, is_redirected = [Command([], ";")], False
    for kind, text in _tokens(line):
        words = commands[-1].words
        if kind == "word" and not is_redirected:  # Where `&>` is not an operator, a later word would be a command.
            words.append(_word(text))
        elif kind == "redirection" and words:
            is_redirected = True
        elif kind == "operator" and words:
            commands.append(Command([], _OPERATORS.get(text, ";")))
            is_redirected = False
        elif text != "\n":
            raise UnsupportedLineError(f"{text!r} in an unusual place")
    if not commands[-1].words and commands.pop().operator != ";":
        raise UnsupportedLineError("an operator with no command after it")
    if not commands:
        raise UnsupportedLineError("no command")
    for command in commands:
        _check_program(*command.words)
    return commands


@cache
def _bash() -> Language:
    import tree_sitter_bash
    from tree_sitter import Language

    return Language(tree_sitter_bash.language())


def _tokens(line: str) -> Iterator[tuple[str, str]]:
    """The kind and the text of each word, redirection and operator. A new line counts as an operator."""
    from tree_sitter import Parser

    if len(line) > _LONGEST_LINE or _CONTROL.search(line):
        raise UnsupportedLineError("a control character, or too much text")
    source = line.encode()
    root = Parser(_bash()).parse(source).root_node
    if root.has_error:
        raise UnsupportedLineError("a syntax error")
    position, previous = 0, "operator"
    for kind, start, end in [*_spans(root), ("end", len(source), len(source))]:
        gap, text = source[position:start].decode(), source[start:end].decode()
        spacing = gap.replace("\\\n", "")
        # The grammar splits a word at a continued line, where bash joins the two halves.
        is_joined = not spacing and previous != "operator" and kind not in ("operator", "end")
        if is_joined or not _GAP.fullmatch(gap):
            raise UnsupportedLineError("words that are not clearly separated")
        if kind == "redirection" and not _REDIRECTION.fullmatch(text):
            raise UnsupportedLineError(f"the redirection {text!r}")
        if "\n" in spacing:
            yield "operator", "\n"
        if kind not in ("comment", "end"):
            yield kind, text
        position, previous = end, kind


def _spans(root: Node) -> Iterator[tuple[str, int, int]]:
    """The kind of each token, and the offsets of its bytes."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in _GROUPS:
            pending += reversed(node.children)
        elif node.type == "file_redirect":
            yield "redirection", node.start_byte, node.end_byte
        elif node.type == "comment":
            yield "comment", node.start_byte, node.end_byte
        elif node.type in _OPERATORS or node.type in _WORDS:
            yield "operator" if node.type in _OPERATORS else "word", node.start_byte, node.end_byte
        else:
            raise UnsupportedLineError(_CONSTRUCTS.get(node.type, f"shell syntax ({node.type.replace('_', ' ')})"))


def _word(source: str) -> Word:
    text, unquoted, position = "", "", 0  # In `unquoted`, each quoted piece is one underscore.
    while position < len(source):
        if not (piece := _PIECE.match(source, position)):
            raise UnsupportedLineError(f"a variable, a substitution or a special character in {source!r}")
        position, kind = piece.end(), piece.lastgroup or ""
        text += re.sub(r'\\(?:\n|([$`"\\]))', r"\1", piece[kind]) if kind == "double" else piece[kind]
        unquoted += piece[kind] if kind == "bare" else "_"
    if re.search(r"[{}]|^#", _REVISION_BRACES.sub("_", unquoted)):
        raise UnsupportedLineError(f"braces or a comment in {source!r}")
    return Word(text, bool(re.search(r"[*?\[]|(^|[=:])~|^=[^=]", unquoted)))


def _check_program(program: Word, *arguments: Word) -> None:
    if program.expands or _KEYWORDS.fullmatch(program.text):
        raise UnsupportedLineError(f"{program.text!r} in place of a program's name")
    if program.text in _TAKE_VARIABLES and any(word.expands or word.text.startswith("-v") for word in arguments):
        raise UnsupportedLineError(f"a wildcard or -v after {program.text}")
