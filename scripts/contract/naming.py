"""Gives each object and union one name, and merges those that are equal.

A place is a reply, a request body, a parameter or a field within one of those. It keeps the class name that it has in
the previous contract. If places that shared a name no longer have the same shape, the unchanged ones keep the name. A
new place takes the name of an equal shape, or else a name derived from its location, which `names.yaml` may replace.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from .document import Json, body_fields, children, media, ref, routes, success
from .identifiers import pascal, words
from .shapes import Shapes, is_named, rebuild, tag_of

_MAX_NAME_LENGTH = 56
# A shape that several namespaces share is named after the first of these that uses it.
_PREFERRED_NAMESPACES = ("session", "task", "event", "permission", "question", "file", "project")
# The generated package exports these names beside the models.
_RESERVED = {"Model", "Unknown", "Unset"}


class _Place(NamedTuple):
    """A schema of an operation or a shared response, with its counterpart in the previous contract."""

    holder: Json
    shape: Json
    old: Json | None
    hint: str
    inline: bool = False  # a body whose fields become keywords needs no class, nor does a reply's envelope


def name_schemas(document: Json, previous: Json, chosen: dict[str, str]) -> None:
    """Replace the document's schemas with named, merged ones."""
    shapes, old_shapes = Shapes(document), Shapes(previous)
    previous_shapes = {name: old_shapes.resolve(schema) for name, schema in previous["components"]["schemas"].items()}
    old_places = {key: place.shape for key, place in _places(previous, old_shapes)}
    places = [place._replace(old=old_places.get(key)) for key, place in _places(document, shapes)]
    document["components"]["schemas"] = _Namer(shapes, previous_shapes, chosen).name(places)


def _places(document: Json, shapes: Shapes) -> Iterator[tuple[tuple[str, ...], _Place]]:
    def place(holder: Json, hint: str, inline: bool = False) -> _Place:
        return _Place(holder, shapes.resolve(holder["schema"]), None, hint, inline)

    def rank(name: str) -> tuple[int, bool, int]:
        namespace, *rest = name.split(".")
        preferred = namespace in _PREFERRED_NAMESPACES
        position = _PREFERRED_NAMESPACES.index(namespace) if preferred else len(_PREFERRED_NAMESPACES)
        return position, rest != ["get"], len(rest)

    for name, response in document["components"].get("responses", {}).items():
        for kind, holder in response["content"].items():
            yield (name, kind), place(holder, name)
    for name, (_, _, operation) in sorted(routes(document).items(), key=lambda item: rank(item[0])):
        stem = pascal(name.removesuffix(".get"))
        if kind := media(success(operation))[0]:
            hint = stem + ("Event" if kind == "text/event-stream" else "Result")
            holder, inline = success(operation)["content"][kind], "x-envelope" in operation
            yield (name, "reply"), place(holder, hint.replace("EventsEvent", "Event"), inline)
        if kind := media(operation.get("requestBody"))[0]:
            inline = body_fields(document, operation) is not None
            yield (name, "body"), place(operation["requestBody"]["content"][kind], stem + "Input", inline)
        for item in operation["parameters"]:
            yield (name, item["in"], item["name"]), place(item, stem + pascal(item["name"]))


def _outermost(shape: Json | None) -> list[Json]:
    """Return this shape if it gets a name, or else the named shapes in its arrays, maps and alternatives."""
    if shape is None:
        return []
    return [shape] if is_named(shape) else [found for child in children(shape) for found in _outermost(child)]


def _match(shapes: list[Json], olds: list[Json]) -> dict[int, Json]:
    """Map the id of each shape to the old shape that is most similar to it."""

    def traits(shape: Json) -> set[str]:
        fields = shape.get("properties", {})
        return {*fields, *(f"{name}={field['const']}" for name, field in fields.items() if "const" in field)}

    def similarity(shape: Json, old: Json) -> float:
        if ("oneOf" in shape) != ("oneOf" in old):
            return 0
        if len(shapes) == len(olds) == 1 or "oneOf" in shape:
            return 1
        if tag and shape["properties"][tag]["const"] != old["properties"].get(tag, {}).get("const"):
            return 0
        return len(traits(shape) & traits(old)) / len(traits(shape) | traits(old))

    tag = tag_of(shapes) if len(shapes) > 1 else None
    scored = sorted((-similarity(shape, old), i, j) for i, shape in enumerate(shapes) for j, old in enumerate(olds))
    matched: dict[int, Json] = {}
    used = set()
    for score, i, j in scored:
        if score and id(shapes[i]) not in matched and j not in used:
            matched[id(shapes[i])] = olds[j]
            used.add(j)
    return matched


def _parts(shape: Json, old: Json | None) -> Iterator[tuple[str, list[Json], list[Json]]]:
    """Yield each part of a named shape as its key, the named shapes in it, and those in the same part of `old`."""
    old = old or {}
    if "oneOf" in shape:
        yield "oneOf", shape["oneOf"], old.get("oneOf", [])
        return
    for name, field in shape["properties"].items():
        yield name, _outermost(field), _outermost(old.get("properties", {}).get(name))
    if isinstance(extra := shape.get("additionalProperties"), dict):
        yield "additionalProperties", _outermost(extra), _outermost(old.get("additionalProperties") or None)


class _Namer:
    def __init__(self, shapes: Shapes, previous_shapes: Json, chosen: dict[str, str]) -> None:
        self._digest = shapes.digest
        self._previous_shapes = previous_shapes
        self._chosen = chosen
        self._claims: dict[str, dict[int, Json]] = {}  # for each previous name, the shapes now at its places
        self._unclaimed: list[Json] = []
        self._owner: dict[str, str] = {}  # for each name, the digest of the shape that has it
        self._by_digest: dict[str, str] = {}
        self._queue: deque[tuple[str, Json]] = deque()
        self._named: Json = {}

    def name(self, places: list[_Place]) -> Json:
        for place in places:
            if place.inline:
                self._claim_parts(place.shape, place.old)
            else:
                self._claim(_outermost(place.shape), _outermost(place.old))
        for name, claimants in sorted(self._claims.items()):
            digests = [self._digest(shape) for shape in claimants.values()]
            unchanged = self._digest(self._previous_shapes[name])
            self._take(name, unchanged if unchanged in digests else digests[0])

        # Schemas that upstream has named go first, so that their parts are named after them and not after an operation.
        for shape in self._unclaimed:
            self._reference(shape, None, "")
        self._write_queued()
        for place in places:
            if place.inline:
                place.holder["schema"] = self._body(place.shape, place.old, place.hint.removesuffix("Input"))
            else:
                place.holder["schema"] = self._field(place.shape, place.old, place.hint)
            if place.hint.startswith(tuple(map(pascal, _PREFERRED_NAMESPACES))):
                self._write_queued()
        self._write_queued()
        return self._named

    def _claim(self, shapes: list[Json], olds: list[Json]) -> None:
        matched = _match(shapes, olds)
        for shape in shapes:
            old = matched.get(id(shape))
            if old is not None and "title" in old:
                claimants = self._claims.setdefault(old["title"], {})
                if id(shape) in claimants:
                    continue
                claimants[id(shape)] = shape
            elif "title" in shape:
                if any(shape is seen for seen in self._unclaimed):
                    continue
                self._unclaimed.append(shape)
            self._claim_parts(shape, old)

    def _claim_parts(self, shape: Json, old: Json | None) -> None:
        for _, shapes, olds in _parts(shape, old):
            self._claim(shapes, olds)

    def _take(self, name: str, digest: str) -> None:
        self._owner[name] = digest
        self._by_digest.setdefault(digest, name)

    def _reference(self, shape: Json, old: Json | None, hint: str) -> Json:
        digest = self._digest(shape)
        if old is not None and self._owner.get(old.get("title", "")) == digest:
            name = old["title"]
        elif "title" in shape:
            name = self._unused_name(pascal(shape["title"]), shape)
        else:
            name = self._by_digest.get(digest) or self._unused_name(hint, shape)
        if name not in self._named:
            self._take(name, digest)
            # The previous shape is a placeholder until `_write_queued` writes the schema.
            self._named[name] = self._previous_shapes.get(name, old)
            self._queue.append((name, shape))
        return ref(name)

    def _unused_name(self, wanted: str, shape: Json) -> str:
        """Return a name that no other shape has, in this contract or in the previous one."""
        if wanted in self._chosen:
            wanted = self._chosen[wanted]
        elif wanted.endswith("Error") and {"name", "data"} <= shape.get("properties", {}).keys():
            wanted += "Body"
        parts = words(wanted)
        while len("".join(parts)) > _MAX_NAME_LENGTH and len(parts) > 4:
            del parts[2]
        taken = {name.lower() for name in (*self._previous_shapes, *self._owner, *_RESERVED)}
        name, count = "".join(parts), 1
        while self._owner.get(name) != self._digest(shape) and name.lower() in taken:
            count += 1
            name = f"{''.join(parts)}V{count}"
        return name

    def _write_queued(self) -> None:
        while self._queue:
            name, shape = self._queue.popleft()
            write = self._union if "oneOf" in shape else self._body
            self._named[name] = write(shape, self._named[name], name)

    def _field(self, shape: Json, old: Json | None, hint: str) -> Json:
        matched = _match(_outermost(shape), _outermost(old))

        def write(shape: Json, hint: str) -> Json:
            if is_named(shape):
                return self._reference(shape, matched.get(id(shape)), hint)
            return rebuild(shape, lambda child: write(child, hint if "anyOf" in shape else _singular(hint)))

        return write(shape, hint)

    def _body(self, shape: Json, old: Json | None, name: str) -> Json:
        old, stem = old or {}, name.removesuffix("Result").removesuffix("Body")
        written = {key: value for key, value in shape.items() if key != "title"}
        written["properties"] = {
            key: self._field(field, old.get("properties", {}).get(key), _join(stem, pascal(key)))
            for key, field in shape["properties"].items()
        }
        if isinstance(extra := shape.get("additionalProperties"), dict):
            written["additionalProperties"] = self._field(
                extra, old.get("additionalProperties") or None, stem + "Entry"
            )
        return written

    def _union(self, shape: Json, old: Json | None, name: str) -> Json:
        objects = shape["oneOf"]
        matched = _match(objects, (old or {}).get("oneOf", []))
        tag = tag_of(objects)
        stem = name.removesuffix("Result").removesuffix("Body")
        refs = [
            self._reference(item, matched.get(id(item)), _join(stem, _label(item, objects, tag))) for item in objects
        ]
        if tag is None:
            return {"anyOf": refs}
        mapping = {item["properties"][tag]["const"]: target["$ref"] for item, target in zip(objects, refs, strict=True)}
        return {"oneOf": refs, "discriminator": {"propertyName": tag, "mapping": mapping}}


def _label(member: Json, objects: list[Json], tag: str | None) -> str:
    """Return the part of a name that distinguishes a union's member from the other members."""
    fields = member["properties"]
    if tag:
        return pascal(fields[tag]["const"])
    others = [other["properties"] for other in objects if other is not member]
    label = ""
    for name, field in sorted(fields.items(), key=lambda item: not isinstance(item[1].get("const"), str)):
        if "const" in field and (rest := [other for other in others if other.get(name) == field]) != others:
            value = field["const"]
            label += pascal(value) if isinstance(value, str) else ("" if value else "Not") + pascal(name)
            others = rest
    if not others:
        return label
    own = [name for name in (*member.get("required", ()), *fields) if all(name not in other for other in others)]
    return label + (f"With{pascal(own[0])}" if own else "Plain")


def _join(stem: str, word: str) -> str:
    return stem + ("Info" if stem.endswith(word) and not word.endswith("s") else word)


def _singular(name: str) -> str:
    name = name.removesuffix("Result")
    if name.endswith("ies") and not name.endswith("Series"):
        return name[:-3] + "y"
    if name.endswith("s") and not name.endswith(("ss", "us", "sis", "Series")):
        return name[:-2] if name.endswith(("ches", "xes")) else name[:-1]
    return name + "Item"
