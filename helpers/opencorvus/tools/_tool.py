"""Defines `@tool`, which adds to a function the name, description and schema that a model needs."""

from __future__ import annotations

import copy
import functools
import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, Self, TypeVar, cast, overload

from .._values.tool_names import MAX_NAME
from ._base import Arguments, needs_instance

P = ParamSpec("P")
Rest = ParamSpec("Rest")
R = TypeVar("R")


class Tool(Generic[P, R]):
    """A function that a model may call. `@tool` makes one, and calling it just calls the function."""

    def __init__(self, function: Callable[P, R], name: str, description: str, arguments: Arguments) -> None:
        functools.update_wrapper(self, function, updated=())
        self.function = function
        self.name = name
        self.description = description
        self._arguments = arguments

    @property
    def input_schema(self) -> dict[str, Any]:
        """The JSON Schema of the input, as the model sees it."""
        return copy.deepcopy(self._arguments.schema)

    def __call__(self, /, *args: P.args, **kwargs: P.kwargs) -> R:
        return self.function(*args, **kwargs)

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(
        self: Tool[Concatenate[Any, Rest], R], instance: object, owner: type | None = None
    ) -> Tool[Rest, R]: ...
    def __get__(self, instance: object, owner: type | None = None) -> Tool[..., R]:
        if instance is None or not needs_instance(self.function):
            return self
        return Tool(self.function.__get__(instance, owner), self.name, self.description, self._arguments)

    def __repr__(self) -> str:
        return f"Tool({self.name!r})"


class _Decorator(Protocol):
    def __call__(self, function: Callable[P, R], /) -> Tool[P, R]: ...


@overload
def tool(
    function: Callable[P, R],
    /,
    *,
    name: str | None = None,
    description: str | None = None,
    schema: Mapping[str, Any] | None = None,
) -> Tool[P, R]: ...
@overload
def tool(
    *, name: str | None = None, description: str | None = None, schema: Mapping[str, Any] | None = None
) -> _Decorator: ...
def tool(
    function: Callable[..., Any] | None = None,
    /,
    *,
    name: str | None = None,
    description: str | None = None,
    schema: Mapping[str, Any] | None = None,
) -> Tool[..., Any] | _Decorator:
    """Make a tool of a function, sync or async. Its type hints and docstring tell the model how to call it.

    Args:
        function: The function. Leave it out to get a decorator, as in `@tool(name="add")`.
        name: What the model calls it. The default is the function's name.
        description: What it is for. The default is the docstring.
        schema: A JSON Schema to use in place of the type hints. Its properties arrive as keyword arguments.

    Returns:
        A `Tool`, which can still be called as the function, or a decorator that makes one.

    Raises:
        TypeError: The function is an async generator, or its parameters give no schema or do not fit `schema`.
        ValueError: The name or the schema is invalid.

    Example:
        ```python
        @tool
        def add(a: int, b: int) -> int:
            "Add two numbers."
            return a + b

        thread = client.threads.start(tools=[add])
        ```
    """
    if function is None:
        return cast(_Decorator, functools.partial(tool, name=name, description=description, schema=schema))
    if isinstance(function, Tool):
        name = function.name if name is None else name
        description = function.description if description is None else description
        if schema is None:
            return Tool(function.function, _checked_name(name), description, function._arguments)
        function = function.function
    if not callable(function):
        raise TypeError(
            f"cannot make a tool from {function!r}, which is not a function; to name a tool, use @tool(name=...)"
        )
    inner = function.func if isinstance(function, functools.partial) else function
    name = _checked_name(getattr(inner, "__name__", "") if name is None else name)
    if inspect.isasyncgenfunction(inner):
        raise TypeError(f"tool {name!r} is an async generator: return the whole result instead")

    docstring = inspect.getdoc(inner) or ""
    arguments: Arguments
    if schema is None:
        from ._from_hints import HintedArguments, split_docstring

        docstring, notes = split_docstring(docstring)
        arguments = HintedArguments(name, function, notes)
    else:
        from ._from_schema import SchemaArguments

        arguments = SchemaArguments(name, function, schema)
    return Tool(function, name, docstring if description is None else description, arguments)


def _checked_name(name: str) -> str:
    if not re.fullmatch(f"[A-Za-z0-9_-]{{1,{MAX_NAME}}}", name):
        raise ValueError(
            f"{name!r} cannot name a tool: give name= with 1 to {MAX_NAME} ASCII letters, digits, '_' or '-'"
        )
    return name


def by_name(functions: Iterable[Callable[..., Any]]) -> dict[str, Tool[..., Any]]:
    """Index tools by name. A plain function is made a tool first."""
    if callable(functions):
        raise TypeError("invalid tools: tools are given as a list, such as tools=[search]")
    tools: dict[str, Tool[..., Any]] = {}
    for function in functions:
        made = function if isinstance(function, Tool) else tool(function)
        if needs_instance(made.function):
            raise TypeError(f"tool {made.name!r} is a method: take it from an instance, not from the class")
        if tools.setdefault(made.name, made).function != made.function:
            raise ValueError(f"two tools are named {made.name!r}: rename one with tool(function, name=...)")
    return tools
