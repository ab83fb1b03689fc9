"""Defines the format's basic types (id, non-blank text, path), and turns pydantic's errors into diagnostics."""

from __future__ import annotations

import re
import reprlib
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ValidationError, WrapValidator
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from ..errors import Diagnostic, SquadValidationError

M = TypeVar("M", bound=BaseModel)
H = TypeVar("H", bound=Hashable)

# JavaScript trims these characters, which differ from those that str.strip() removes.
_SPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_FORBIDDEN = re.compile(r'[<>:"|?*\x00-\x1f\x7f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9])(\..*)?", re.IGNORECASE | re.ASCII | re.DOTALL)
_EXPECTED = {
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "an object",
    "model_type": "an object",
}

_repr = reprlib.Repr()
_repr.maxstring = 100
show = _repr.repr


def trimmed(text: str) -> str:
    return text.strip(_SPACE)


def is_blank(text: str) -> bool:
    return not trimmed(text)


def is_whole(value: Any) -> bool:
    """Return True for a whole number. JSON has one kind of number, so 1.0 counts. A boolean does not."""
    return type(value) is int or (type(value) is float and value.is_integer())


def repeats(items: Iterable[H]) -> list[H]:
    return [item for item, count in Counter(items).items() if count > 1]


def one_of(names: Iterable[str]) -> str:
    """Return the advice for an unknown name, which lists the known ones."""
    shown = [name for name, _ in zip(names, range(16), strict=False)]
    if not shown:
        return "none is declared, so add it"
    return f"add it, or use one of: {', '.join(shown[:15])}{', ...' * (len(shown) > 15)}"


def path_fault(path: object) -> str | None:
    """Return the reason why `path` may not name a file in a package, or None if it may."""
    if not isinstance(path, str) or not path:
        return "must be a non-empty relative path"
    if path != trimmed(path):
        return "has white space at one end; remove it"
    if "\\" in path:
        return "has a backslash; separate folders with /"
    if not unicodedata.is_normalized("NFC", path):
        return "is not in Unicode NFC; rename it with unicodedata.normalize('NFC', name)"
    if found := _FORBIDDEN.search(path):
        return f"contains {found[0]!r}; remove that character"
    for segment in path.split("/"):
        if segment in ("", ".", ".."):
            return "must be relative and plain; remove '.', '..' and any leading, trailing or doubled slash"
        if segment.endswith((".", " ")):
            return f"has a name that ends in a dot or a space; rename {segment!r}"
        if _DEVICE.fullmatch(segment):
            return f"uses a device name of Windows; rename {segment!r}"
    return None


def rule(holds: Callable[[Any], object], remedy: str) -> AfterValidator:
    """Make a validator that reports `remedy` if `holds` rejects a value of the right type."""

    def apply(value: object) -> object:
        if not holds(value):
            raise ValueError(f"is {show(value)}; {remedy}")
        return value

    return AfterValidator(apply)


def list_rule(faults: Callable[[list[Any]], Iterable[str]]) -> WrapValidator:
    """Make a validator for a whole list. It runs even if items are invalid, so that all faults are reported."""

    def apply(value: object, validate_items: Callable[[object], object]) -> object:
        found: list[tuple[tuple[int | str, ...], str]] = []
        if isinstance(value, list):
            found += [((), message) for message in faults(value)]
        try:
            value = validate_items(value)
        except ValidationError as error:
            found += [(detail["loc"], _explain(detail)) for detail in error.errors(include_url=False)]
        if found:
            details = [
                InitErrorDetails(type=PydanticCustomError("rule", "{error}", {"error": message}), loc=loc, input=value)
                for loc, message in found
            ]
            raise ValidationError.from_exception_data("list", details)
        return value

    return WrapValidator(apply)


def repeated(items: Iterable[object]) -> Iterator[str]:
    for item in repeats(item for item in items if isinstance(item, str)):
        yield f"repeats {show(item)}; keep one"


def distinct_by(key: str) -> WrapValidator:
    return list_rule(lambda items: repeated(item.get(key) for item in items if isinstance(item, dict)))


def _path(value: str) -> str:
    if fault := path_fault(value):
        raise ValueError(f"{show(value)} {fault}")
    return value


Distinct = list_rule(repeated)
AtLeastOne = rule(len, "add at least one entry")
NonEmpty = Annotated[str, rule(len, "write some text")]
NonBlank = Annotated[str, rule(lambda text: not is_blank(text), "write some text that is not white space")]
Path = Annotated[str, AfterValidator(_path)]
Id = Annotated[
    str,
    rule(
        lambda text: len(text) <= 64 and _ID.fullmatch(text),
        "use an id such as 'my-name-2': at most 64 lower-case letters, digits and single hyphens, a letter first",
    ),
]
Ids = Annotated[list[Id], Distinct]
VersionOne = Annotated[Any, rule(lambda value: is_whole(value) and value == 1, "schema_version must be the number 1")]


def _explain(detail: ErrorDetails) -> str:
    kind, context = detail["type"], detail.get("ctx", {})
    if kind == "missing":
        return "is required; add it"
    if kind in ("extra_forbidden", "invalid_key"):
        return "is not a field of this object; remove it or correct its spelling"
    if "error" in context:
        return str(context["error"])
    if expected := context.get("expected") or _EXPECTED.get(kind):
        hint = " (leave an optional field out, for null is not allowed)" if detail["input"] is None else ""
        return f"is {show(detail['input'])}; it must be {expected}{hint}"
    return detail["msg"]


class Faults(list[Diagnostic]):
    """Collects the faults of one stage of validation."""

    def add(self, path: str, message: str) -> None:
        self.append(Diagnostic(path, message))

    def parse(self, models: type[M] | Mapping[int, type[M]], value: object, root: str) -> M | None:
        """Read `value` as the model of its `schema_version`, or note each fault in its shape and give None."""
        known = models if isinstance(models, Mapping) else {1: models}
        version: Any = value.get("schema_version") if isinstance(value, dict) else None
        if is_whole(version) and version not in known:
            # Checking against the rules of another version would report misleading faults.
            reads = " and ".join(f"version {each}" for each in known)
            self.add(f"{root}.schema_version", f"schema_version {version} is not supported; this SDK reads {reads}")
            return None
        # If the version is missing, `capability_sets` identifies the newest one.
        guess = max(known) if isinstance(value, dict) and "capability_sets" in value else 1
        model = known[version if is_whole(version) else guess]
        try:
            return model.model_validate(value)
        except ValidationError as error:
            for detail in error.errors(include_url=False):
                self.add(".".join([root, *(str(part) for part in detail["loc"] if part != "[key]")]), _explain(detail))
            return None

    def error(self) -> SquadValidationError:
        return SquadValidationError(sorted(set(self)))

    def raise_any(self) -> None:
        if self:
            raise self.error()
