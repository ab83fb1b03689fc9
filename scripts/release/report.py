"""Compares two contracts, and marks the changes that would break a caller."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from scripts.contract.document import (
    Json,
    Route,
    children,
    descend,
    follow,
    is_model,
    media,
    members,
    ref_name,
    routes,
    success,
)
from scripts.contract.shapes import rebuild

_ANNOTATION_KEYS = {"deprecated", "x-python-names"}
_STRUCTURE = {"$ref", "type", "const", "items", "additionalProperties", "anyOf", "oneOf", "properties"}


class Change(NamedTuple):
    text: str
    breaking: bool = False


class Section(NamedTuple):
    added: list[str]
    removed: list[str]
    changed: dict[str, list[Change]]

    @property
    def breaking(self) -> list[str]:
        return [*self.removed, *(name for name, changes in self.changed.items() if any(c.breaking for c in changes))]


class Report(NamedTuple):
    server: str
    old_version: str
    new_version: str
    operations: Section
    models: Section
    outdated: list[str]


def compare(old: Json, new: Json) -> Report:
    old_models, new_models = (side["components"]["schemas"] for side in (old, new))
    old_routes, new_routes = routes(old), routes(new)
    sent = {name for route in new_routes.values() for name in _models_in(new, _inputs(route.operation))}
    read = {name for route in new_routes.values() for name in _models_in(new, _outputs(route.operation))}
    models = _section(
        old_models,
        new_models,
        {
            name: list(_model_changes(old_models[name], schema, name in sent, name in read))
            for name, schema in new_models.items()
            if name in old_models
        },
    )
    changed = {}
    for name in old_routes.keys() & new_routes.keys():
        before, after = old_routes[name], new_routes[name]
        used = _models_in(old, [*_inputs(before.operation), *_outputs(before.operation)])
        changed[name] = list(_operation_changes(old, before, new, after))
        if touched := sorted(used & {*models.changed, *models.removed}):
            text = f"through {', '.join(f'`{model}`' for model in touched)}"
            changed[name].append(Change(text, any(model in models.breaking for model in touched)))
    operations = _section(old_routes, new_routes, changed)
    versions = old["info"]["version"], new["info"]["version"]
    return Report(new["info"]["title"], *versions, operations, models, new.get("x-outdated", []))


def markdown(report: Report, failures: dict[str, str] | None = None) -> str:
    """Format the report. Problems come first, because a pull request shows only the start of a long report."""
    lines = [f"# {report.server} {report.old_version} to {report.new_version}"]
    for step, output in (failures or {}).items():  # open-pull-request.sh makes a draft when it sees this heading
        lines += ["", f"## Failed: `make {step}`", "", textwrap.indent(output, "    ")]
    if report.outdated:
        lines += ["", f"## Corrections and names that no longer apply: {len(report.outdated)}", ""]
        lines += [f"- {line}" for line in report.outdated]
    for title, section in (("Operations", report.operations), ("Models", report.models)):
        counts = f"{len(section.added)} added, {len(section.removed)} removed, {len(section.changed)} changed"
        lines += ["", f"## {title}: {counts}; {len(section.breaking)} breaking", ""]
        lines += [f"- Added `{name}`" for name in section.added]
        lines += [f"- **Breaking:** removed `{name}`" for name in section.removed]
        for name, changes in section.changed.items():
            lines.append(f"- Changed `{name}`")
            lines += [f"  - {'**Breaking:** ' if change.breaking else ''}{change.text}" for change in changes]
    return "\n".join(lines) + "\n"


def _section(old: Json, new: Json, changes: dict[str, list[Change]]) -> Section:
    changed = {name: found for name, found in sorted(changes.items()) if found}
    return Section(sorted(new.keys() - old.keys()), sorted(old.keys() - new.keys()), changed)


def _inputs(operation: Json) -> list[Json]:
    return [*(item["schema"] for item in operation["parameters"]), media(operation.get("requestBody"))[1] or {}]


def _outputs(operation: Json) -> list[Json]:
    return [media(success(operation))[1] or {}]


def _models_in(contract: Json, schemas: list[Json]) -> set[str]:
    found: set[str] = set()
    pending = list(schemas)
    while pending:
        for schema in descend(pending.pop()):
            if "$ref" in schema and ref_name(schema) not in found:
                found.add(ref_name(schema))
                pending.append(follow(contract, schema))
    return found


def _operation_changes(old: Json, before: Route, new: Json, after: Route) -> Iterator[Change]:
    if before[:2] != after[:2]:
        moved = before.path.count("{") != after.path.count("{")
        yield Change(
            f"moved from `{before.method.upper()} {before.path}` to `{after.method.upper()} {after.path}`", moved
        )
    old_parameters, new_parameters = _parameters(before.operation), _parameters(after.operation)
    yield from _field_changes(old_parameters, new_parameters, "parameter", sent=True, read=False)

    old_body, new_body = (media(route.operation.get("requestBody"))[1] for route in (before, after))
    if all(body is None or "properties" in body for body in (old_body, new_body)):
        yield from _field_changes(old_body or {}, new_body or {}, "body field", sent=True, read=False)
    else:
        yield from _type_changes(old_body or {}, new_body or {}, "the body", sent=True, read=False)

    (old_kind, old_reply), (new_kind, new_reply) = (media(success(route.operation)) for route in (before, after))
    if old_kind != new_kind:
        yield Change(f"the reply is {new_kind or 'empty'}, and was {old_kind or 'empty'}", old_kind is not None)
    elif ("x-envelope" in before.operation) != ("x-envelope" in after.operation):
        yield Change("the result is now another part of the reply, which has gained or lost fields beside `data`", True)
    else:
        yield from _type_changes(old_reply or {}, new_reply or {}, "the reply", sent=False, read=True)
    if statuses := before.operation["responses"].keys() ^ after.operation["responses"].keys():
        yield Change(f"the declared statuses differ in {', '.join(sorted(statuses))}")
    old_errors, new_errors = (set(route.operation.get("x-errors", ())) for route in (before, after))
    yield from (Change(f"can fail with `{name}`") for name in sorted(new_errors - old_errors))
    yield from (Change(f"no longer declares `{name}`") for name in sorted(old_errors - new_errors))


def _parameters(operation: Json) -> Json:
    """Return the parameters as the fields of an object. One that the client fills in counts as optional."""
    filled = "directory" if "x-default-directory" in operation else None
    items = operation["parameters"]
    return {
        "properties": {item["name"]: item["schema"] for item in items},
        "required": [item["name"] for item in items if item["required"] and item["name"] != filled],
    }


def _model_changes(old: Json, new: Json, sent: bool, read: bool) -> Iterator[Change]:
    if is_model(new):
        yield from _field_changes(old, new, "field", sent=sent, read=read)
        return
    before, after = ({ref_name(member) for member in members(side)} for side in (old, new))
    yield from (Change(f"new member `{name}`") for name in sorted(after - before))
    yield from (Change(f"lost the member `{name}`", True) for name in sorted(before - after))


def _field_changes(old: Json, new: Json, noun: str, *, sent: bool, read: bool) -> Iterator[Change]:
    before, after = (side.get("properties", {}) for side in (old, new))
    for name in sorted(before.keys() | after.keys()):
        label = f"{noun} `{name}`"
        was_required, required = (name in side.get("required", ()) for side in (old, new))
        # A model cannot decode a reply that lacks a required field, and older servers are still supported.
        warning = ", which older servers may not send" if required and read else ""
        if name not in after:
            yield Change(f"{label} was removed", True)
        elif name not in before:
            yield Change(f"new {'required' if required else 'optional'} {label}{warning}", required)
        else:
            if required != was_required:
                yield Change(f"{label} is now {'required' if required else 'optional'}{warning}", required or read)
            yield from _type_changes(before[name], after[name], label, sent=sent, read=read)


def _type_changes(old: Json, new: Json, label: str, *, sent: bool, read: bool) -> Iterator[Change]:
    if _only(old, _STRUCTURE) != _only(new, _STRUCTURE):
        breaking = (sent and not _covers(new, old)) or (read and not _covers(old, new))
        yield Change(f"{label} is now {_type_name(new)}, and was {_type_name(old)}", breaking)
        return
    before, after = (
        {json.dumps(value) for part in descend(side) for value in part.get("enum", ())} for side in (old, new)
    )
    if after - before:
        yield Change(f"{label} can also be {', '.join(sorted(after - before))}", sent and not before)
    if before - after:
        yield Change(f"{label} no longer lists {', '.join(sorted(before - after))}", sent and bool(after))
    limits = {key for side in (old, new) for part in descend(side) for key in part} - _ANNOTATION_KEYS - {"enum"}
    if _only(old, limits) != _only(new, limits):
        yield Change(f"{label} has other limits or another default", sent and not _widens(old, new, limits))


def _covers(wide: Json, narrow: Json) -> bool:
    """Return whether the type `wide` accepts every value of `narrow`. Limits, such as a pattern, are ignored."""
    if members(narrow):
        return all(_covers(wide, member) for member in members(narrow))
    if members(wide):
        return any(_covers(member, narrow) for member in members(wide))
    plain = {key: value for key, value in _only(wide, _STRUCTURE).items() if key not in ("items", "type")}
    kinds = (None, narrow.get("type"), "number" if narrow.get("type") == "integer" else None)
    return (
        wide.get("type") in kinds
        and plain.items() <= _only(narrow, _STRUCTURE).items()
        and ("items" not in wide or _covers(wide["items"], narrow.get("items", {})))
    )


def _widens(old: Json, new: Json, keys: set[str]) -> bool:
    """Return whether `new` differs from `old` only by additional alternatives, at any depth."""
    if not members(old) and any(_widens(old, member, keys) for member in members(new)):
        return True
    old, new = (_only(side, keys) for side in (old, new))
    same_outside = rebuild(old, lambda _: None) == rebuild(new, lambda _: None)
    return same_outside and all(_widens(*pair, keys) for pair in zip(children(old), children(new), strict=True))


def _only(schema: Json, keys: set[str]) -> Any:
    return rebuild({key: schema[key] for key in sorted(schema) if key in keys}, lambda part: _only(part, keys))


def _type_name(schema: Json) -> str:
    if "$ref" in schema:
        return f"`{ref_name(schema)}`"
    if members(schema):
        return " or ".join(map(_type_name, members(schema)))
    if "const" in schema:
        return json.dumps(schema["const"])
    inner = schema.get("items") or schema.get("additionalProperties")
    return str(schema.get("type", "anything")) + (f" of {_type_name(inner)}" if isinstance(inner, dict) else "")
