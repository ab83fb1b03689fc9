"""Lets pydantic take `typing.TypedDict`, which it refuses on Python 3.11."""

from __future__ import annotations

import sys
import typing
from typing import Any, get_args, get_origin, get_type_hints

import typing_extensions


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
