"""Prepares type hints for pydantic.

A string hint, as under `from __future__ import annotations`, may use local names, which have to be found. Pydantic
also refuses `typing.TypedDict` on Python 3.11, so those classes have to be rebuilt.
"""

from __future__ import annotations

import sys
import typing
from types import FrameType
from typing import Any, get_args, get_origin, get_type_hints

import typing_extensions

NAME_ADVICE = "Define it at the top of its module, or use it while the function that defines it still runs"


def local_names(module: str | None = None) -> dict[str, Any]:
    """Return the local variables of a module's running functions.

    The default module is the caller's. If two functions use a name, the innermost one wins.
    """
    names: dict[str, Any] = {}
    found = False
    frame: FrameType | None = sys._getframe(1)
    while frame:
        name = frame.f_globals.get("__name__", "")
        if module is None and not name.startswith("opencorvus."):
            module = name
        if name == module:
            # Outer functions contribute only classes, so that a variable named `date` there does not hide the type.
            seen = dict(frame.f_locals).items()
            names = {key: value for key, value in seen if not found or isinstance(value, type)} | names
            found = True
        frame = frame.f_back
    return names


def portable(hint: Any, scope: dict[str, Any], _made: dict[Any, Any] | None = None) -> Any:
    """Rebuild each `typing.TypedDict` in a type with `typing_extensions`. `scope` holds the local names."""
    if sys.version_info >= (3, 12):
        return hint
    made = {} if _made is None else _made
    if typing.is_typeddict(hint):
        if hint not in made:
            maker: Any = typing_extensions.TypedDict
            # The class is registered before its fields are read, because it may contain itself.
            made[hint] = rebuilt = maker(hint.__name__, {})
            rebuilt.__doc__, rebuilt.__module__ = hint.__doc__, hint.__module__
            rebuilt.__required_keys__, rebuilt.__optional_keys__ = hint.__required_keys__, hint.__optional_keys__
            fields = get_type_hints(hint, localns=scope | {hint.__name__: hint}, include_extras=True)
            rebuilt.__annotations__ = {name: portable(field, scope, made) for name, field in fields.items()}
        return made[hint]
    old = get_args(hint)
    new = tuple(portable(argument, scope, made) for argument in old)
    if all(a is b for a, b in zip(old, new, strict=True)):
        return hint
    origin: Any = typing.Union if isinstance(hint, type(int | str)) else get_origin(hint)
    return origin[new if len(new) > 1 else new[0]]
