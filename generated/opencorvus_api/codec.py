"""Converts between JSON and models."""

from __future__ import annotations

import enum
import os
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Final, NoReturn, Self, TypeVar

T = TypeVar("T")
Shapes = dict[str, tuple[list[str], dict[str, object]]]  # each class's required fields and constant fields

NUMBER: Final = (int, float)

_JSON_NAMES = {str: "text", int: "a number", float: "a number", bool: "a boolean", list: "a list", dict: "an object"}
_SECRET = re.compile(
    r"(secret|password|token|key|credential|authorization|headers|environment|^env|^access|^refresh)$", re.IGNORECASE
)


class Unset(enum.Enum):
    """The type of `UNSET`, the default of an argument for which None means null."""

    UNSET = "UNSET"

    def __repr__(self) -> str:
        return "UNSET"


UNSET: Final = Unset.UNSET


class DecodeError(ValueError):
    """JSON does not have the shape that the contract gives it."""


def mismatch(value: object, where: str) -> NoReturn:
    found = "is missing or null" if value is None else f"cannot be {_JSON_NAMES.get(type(value), type(value).__name__)}"
    raise DecodeError(f"{where} {found}")


class Model:
    """The base of every model. An absent field reads as None."""

    if not TYPE_CHECKING:  # mypy does not see that an attrs class inherits these
        __slots__ = ("_extra", "_json")

    _wire: ClassVar[dict[str, str]]  # each field's name on the wire
    _required: ClassVar[tuple[str, ...]] = ()  # fields whose None is sent as null
    _json: dict[str, Any]  # the input of `from_dict`, kept for its unknown fields and explicit nulls
    _extra: dict[str, Any]

    if TYPE_CHECKING:

        @classmethod
        def from_dict(cls, data: Any) -> Self:
            """Read JSON in wire spelling. Raises `DecodeError` for another shape."""

    @property
    def additional_properties(self) -> dict[str, Any]:
        """The fields that the contract does not know, in wire spelling."""
        if not hasattr(self, "_extra"):
            known = set(self._wire.values())
            self._extra = {key: value for key, value in getattr(self, "_json", {}).items() if key not in known}
        return self._extra

    def to_dict(self) -> dict[str, Any]:
        """JSON in wire spelling. For a model that was read, it is what was read, with any changes made since."""
        read = getattr(self, "_json", None)
        data = {}
        for name, key in self._wire.items():
            value = getattr(self, name)
            if value is not None:
                data[key] = encode(value)
            elif (
                name in self._required
                if read is None
                else key in read and (read[key] is None or name in self._required)
            ):
                data[key] = None
        return {**encode(self.additional_properties), **data}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        values = ((name, getattr(self, name)) for name in self._wire)
        shown = ", ".join(f"{name}={_masked(name, value)!r}" for name, value in values if value is not None)
        return f"{type(self).__name__}({shown})"


def _masked(name: str, value: object, secret: bool = False) -> object:
    secret = secret or (bool(_SECRET.search(name)) and name not in ("order_key", "row_key"))
    if isinstance(value, dict):
        return {key: _masked(str(key), item, secret) for key, item in value.items()}
    if isinstance(value, list):
        return [_masked("", item, secret) for item in value]
    return "***" if secret and isinstance(value, str) else value


class Unknown:
    """An event or a union's member that this SDK does not know, or that is malformed.

    Attributes:
        type: Its tag, or "" if it has none.
        raw: Its JSON.
    """

    __slots__ = ("raw", "type")

    def __init__(self, type: str, raw: Any) -> None:
        self.type = type
        self.raw = raw

    def to_dict(self) -> Any:
        return encode(self.raw)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unknown) and self.raw == other.raw

    def __repr__(self) -> str:
        return f"Unknown(type={self.type!r})"


def _unknown(value: Any, tag: str = "type") -> Unknown:
    name = value.get(tag) if isinstance(value, dict) else None
    return Unknown(name if isinstance(name, str) else "", value)


def or_unknown(decode: Callable[[Any], T], value: Any) -> T | Unknown:
    try:
        return decode(value)
    except DecodeError:
        return _unknown(value)


def tagged(models: ModuleType, tag: str, classes: dict[str, str | Shapes]) -> Callable[[Any], Any]:
    """Return the decoder of a union whose field `tag` names the member. Each class is imported on first use.

    Members that share a tag are told apart by their shapes.
    """
    loaded: dict[str, Callable[[Any], Any]] = {}

    def decode(value: Any) -> Any:
        try:
            read = loaded[value[tag]]
        except (KeyError, TypeError):
            unknown = _unknown(value, tag)
            if unknown.type not in classes:
                return unknown
            member = classes[unknown.type]
            read = getattr(models, member).from_dict if isinstance(member, str) else untagged(models, member)
            loaded[unknown.type] = read
        try:
            return read(value)
        except DecodeError:
            return _unknown(value, tag)

    return decode


def untagged(models: ModuleType, classes: Shapes) -> Callable[[Any], Any]:
    """Return the decoder of a union without a tag.

    If several members accept a value, the decoder picks the one that declares the most of its fields.
    """

    def decode(value: Any) -> Any:
        fits = []
        for name, (required, constants) in classes.items() if type(value) is dict else ():
            if all(key in value for key in required) and all(value.get(k, v) == v for k, v in constants.items()):
                member = getattr(models, name)
                fits.append((len(value.keys() & member._wire.values()), len(constants), member))
        for *_, member in sorted(fits, key=lambda fit: fit[:2], reverse=True):
            if not isinstance(decoded := or_unknown(member.from_dict, value), Unknown):
                return decoded
        return _unknown(value)

    return decode


def encode(value: Any) -> Any:
    """Return plain JSON for a value that may hold models and paths."""
    if value is None or isinstance(value, str | int | float | bytes):
        return value
    if isinstance(value, Model | Unknown):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, Sequence):
        return [encode(item) for item in value]
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def given(fields: dict[str, object], nullable: tuple[str, ...] = ()) -> dict[str, object]:
    """Return the body fields that the caller gave."""
    return {key: value for key, value in fields.items() if value is not (UNSET if key in nullable else None)}


def warn_deprecated(what: str) -> None:
    warnings.warn(f"{what} is deprecated: newer servers may not have it", DeprecationWarning, stacklevel=4)
