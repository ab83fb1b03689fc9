"""Splits a file into searchable chunks: at its definitions if a grammar is known, and otherwise by lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from semble_grammars import get_parser
from tree_sitter import Node

from ._results import ChunkKind

MAX_FILE = 2**20
HUGE = "larger than 1 MiB"
_WINDOW = 1200  # A small model reads about this many characters of a text.
_LONG_LINE = 2000

_PARSED = {
    "python": "py pyi pyw",
    "javascript": "js jsx mjs cjs",
    "typescript": "ts tsx mts cts",
    "go": "go",
    "rust": "rs",
    "java": "java",
    "c": "c h",
    "cpp": "cc cpp cxx c++ hh hpp hxx",
    "csharp": "cs",
    "ruby": "rb",
    "php": "php",
    "bash": "sh bash",
}
_PLAIN = {
    "kotlin": "kt kts",
    "swift": "swift",
    "scala": "scala",
    "sql": "sql",
    "html": "html htm",
    "css": "css scss",
    "json": "json jsonc",
    "yaml": "yaml yml",
    "toml": "toml",
    "markdown": "md mdx",
    "text": "txt rst",
}
LANGUAGES = (*_PARSED, *_PLAIN)
_BY_SUFFIX = {f".{suffix}": name for name, suffixes in (_PARSED | _PLAIN).items() for suffix in suffixes.split()}
_GENERATED = (".min.js", ".min.css", ".js.map", ".css.map", ".lock", "-lock.json", "-lock.yaml", "go.sum", ".svg")

# These are tree-sitter node types. The grammars mostly agree on their names.
_FUNCTIONS = {
    *("function_definition", "function_declaration", "generator_function_declaration", "function_item"),
    *("method_definition", "method_declaration", "constructor_declaration", "method", "singleton_method"),
}
_CLASSES = {
    *("class_definition", "class_declaration", "abstract_class_declaration", "class_specifier", "class", "module"),
    *("struct_item", "struct_specifier", "struct_declaration", "record_declaration", "type_spec", "impl_item"),
    *("interface_declaration", "trait_item", "trait_declaration", "enum_declaration", "enum_item", "enum_specifier"),
}
_LAMBDAS = {"arrow_function", "function_expression", "generator_function"}
_BINDINGS = {
    "variable_declarator": "name",
    "public_field_definition": "name",
    "field_definition": "property",
    "assignment_expression": "left",
    "pair": "key",
}
_WRAPPERS = {
    *("decorated_definition", "export_statement", "template_declaration", "type_declaration"),
    *("lexical_declaration", "variable_declaration", "expression_statement"),
}
_PREAMBLES = {"comment", "line_comment", "block_comment", "attribute_item", "decorator"}


class UnsearchableFileError(Exception):
    """A file cannot be indexed. The message gives the reason."""


class Chunk(NamedTuple):
    """A piece of a file. The pieces of a long definition all have its lines, which count from 1."""

    kind: ChunkKind
    name: str
    parent: str
    start_line: int
    end_line: int
    text: str


class _Place(NamedTuple):
    """A node with its surroundings. tree-sitter would walk down from the root each time to find a parent or sibling."""

    node: Node
    outer: _Place | None
    siblings: list[Node]
    position: int


def language_of(path: str) -> str:
    return _BY_SUFFIX.get(PurePosixPath(path).suffix.lower(), "text")


def lines_of(content: bytes) -> list[str]:
    """Split content into lines as an editor numbers them. A form feed does not start a line."""
    return content.decode("utf-8-sig", "replace").replace("\r\n", "\n").split("\n")


def cut(path: str, content: bytes) -> list[Chunk]:
    """Split a file into chunks that cover all its text, or raise `UnsearchableFileError`."""
    language = language_of(path)
    if b"\0" in content:
        raise UnsearchableFileError("binary, or UTF-16")
    if len(content) > MAX_FILE:
        raise UnsearchableFileError(HUGE)
    lines = lines_of(content)
    if sum(line.count("\ufffd") for line in lines) > 0.3 * len(content):
        raise UnsearchableFileError("binary")
    long = [line for line in lines if len(line) > _LONG_LINE]
    is_prose = language in ("markdown", "text")  # In prose, a whole paragraph may be one line.
    packed = sum(len(line) for line in long if not is_prose or line.count(" ") < len(line) / 10)
    if path.endswith(_GENERATED) or packed > len(content) / 2:
        raise UnsearchableFileError("minified or generated")

    chunks = []
    free = set(range(1, len(lines) + 1))
    for found in reversed(list(_definitions(path, language, lines))):  # Inner definitions come first.
        span = range(found.start_line, found.end_line + 1)
        own = span if found.kind == "function" else [number for number in span if number in free or number == span[0]]
        chunks += [found._replace(text=text) for _, _, text in _windows(lines, own)]
        free.difference_update(span)
    for group in _consecutive_groups(sorted(free)):
        chunks += [Chunk("text", "", "", *window) for window in _windows(lines, group)]
    return sorted(chunks, key=lambda chunk: chunk.start_line)


def _consecutive_groups(numbers: list[int]) -> Iterator[list[int]]:
    start = 0
    for end in range(1, len(numbers) + 1):
        if end == len(numbers) or numbers[end] != numbers[end - 1] + 1:
            yield numbers[start:end]
            start = end


def _windows(lines: list[str], numbers: Iterable[int]) -> Iterator[tuple[int, int, str]]:
    """Group these lines into windows, and yield the first line, last line and text of each."""
    groups: list[list[tuple[int, str]]] = []
    room = 0
    for number in numbers:
        line = lines[number - 1].strip()
        for start in range(0, len(line), _WINDOW):
            piece = line[start : start + _WINDOW]
            if len(piece) > room:
                groups.append([])
                room = _WINDOW
            groups[-1].append((number, piece))
            room -= len(piece)
    for group in groups:
        text = "\n".join(piece for _, piece in group)
        if any(map(str.isalnum, text)):
            yield group[0][0], group[-1][0], text


def _definitions(path: str, language: str, lines: list[str]) -> Iterator[Chunk]:
    """Yield named functions and classes, outer ones first. A syntax error affects only those that contain it."""
    if language not in _PARSED:
        return
    grammar = {".tsx": "tsx", ".h": "cpp"}.get(PurePosixPath(path).suffix.lower(), language)
    tree = get_parser(grammar).parse("\n".join(lines).encode())
    stack = [(_Place(tree.root_node, None, [], 0), "", 0)]
    while stack:
        place, parent, depth = stack.pop()
        node = place.node
        is_class = node.type in _CLASSES and (node.type == "type_spec" or node.child_by_field_name("body") is not None)
        if (is_class or node.type in _FUNCTIONS or node.type in _LAMBDAS) and (named := _named(place)):
            whole, name = named
            owner, _, name = name.replace("::", ".").replace(".prototype.", ".").rpartition(".")
            owner = _receiver(node) or owner or parent
            yield Chunk("class" if is_class else "function", name, owner, *_span(whole, lines), "")
            parent, depth = name, depth + 1
        if depth < 4:  # The depth is limited, because a line is embedded once for each function around it.
            children = node.named_children
            inner = [_Place(child, place, children, at) for at, child in enumerate(children) if child.child_count]
            stack += [(each, parent, depth) for each in reversed(inner)]


def _named(place: _Place) -> tuple[_Place, str] | None:
    """Return the node that names a definition, and the name. For a lambda, that node is the assignment."""
    node = place.node
    field = node.child_by_field_name
    if node.type in _LAMBDAS and (binding := place.outer) and binding.node.type in _BINDINGS:
        place, name = binding, binding.node.child_by_field_name(_BINDINGS[binding.node.type])
    elif name := field("declarator"):  # In C, the name is nested inside pointer and function declarators.
        while name.type.endswith("declarator") and name.named_children:
            name = name.child_by_field_name("declarator") or name.named_children[-1]
    elif node.type == "impl_item":
        name = field("type")
        name = name and (name.child_by_field_name("type") or name)
    else:
        name = field("name")
    text = " ".join(_text(name).split()).strip("'\"")[:200]
    return (place, text) if text else None


def _receiver(node: Node) -> str:
    """Return the receiver type of a Go method."""
    receiver = node.child_by_field_name("receiver")
    return _text(receiver).partition("[")[0].strip("() ").rpartition(" ")[2].lstrip("*")


def _text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def _span(place: _Place, lines: list[str]) -> tuple[int, int]:
    """Return a definition's first and last line, including its decorators and the comment above it."""
    last = place.node.end_point[0] + (place.node.end_point[1] > 0)
    while (outer := place.outer) and outer.node.type in _WRAPPERS and outer.node.end_point[0] < last:
        place = outer
    first, position = place.node.start_point[0], place.position
    while position and (above := place.siblings[position - 1]).type in _PREAMBLES:
        (row, column), (end_row, end_column) = above.start_point, above.end_point
        if end_row + (end_column > 0) < first or lines[row].encode()[:column].strip():
            break
        position, first = position - 1, row
    return first + 1, last
