"""Describes each operation for the endpoint and namespace templates."""

from __future__ import annotations

from dataclasses import dataclass, field

from openapi_python_client.strings import PythonIdentifier

from scripts.contract import ContractError
from scripts.contract.document import Json, Route, body_fields, follow, media, routes, success
from scripts.contract.effect import LOCATION
from scripts.contract.identifiers import attribute_path, pascal, python_name

from .python_types import Types

_JSON = "application/json"
_FACTS = (
    "x-default-directory",
    "x-default-location",
    "x-wildcard",
    "x-envelope",
    "x-blocking",
    "x-heartbeat",
    "x-resume",
)


@dataclass
class Argument:
    name: str
    place: str  # path, query, header, body (one field), json (the whole body) or content (raw bytes)
    wire: str
    annotation: str
    default: str | None = None
    nullable: bool = False
    deprecated: bool = False
    sent_default: object = None  # the value that is sent when the argument is None


@dataclass
class Endpoint:
    id: str
    method: str
    route: str
    summary: str
    deprecated: bool
    arguments: list[Argument]
    has_fields: bool
    reply: str
    result: str
    decoder: str
    facts: dict[str, object]
    paging: Json | None

    @property
    def path(self) -> tuple[str, ...]:
        return attribute_path(self.id)

    @property
    def name(self) -> str:
        return pascal(self.id)

    @property
    def module(self) -> str:
        return str(PythonIdentifier("_".join(self.path[1:]), prefix="op_"))

    def at(self, place: str) -> list[Argument]:
        return [argument for argument in self.arguments if argument.place == place]


@dataclass
class Node:
    """A place in the namespace tree: a method, a namespace, or both."""

    path: tuple[str, ...]
    endpoint: Endpoint | None = None
    children: dict[str, Node] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.endpoint.name if self.endpoint and not self.children else pascal("_".join(self.path)) + "Namespace"

    def walk(self) -> list[Node]:
        return [self, *(node for child in self.children.values() for node in child.walk())]


def describe(contract: Json) -> dict[str, Endpoint]:
    endpoints = {name: _endpoint(contract, route) for name, route in routes(contract).items()}
    modules: dict[tuple[str, str], str] = {}
    for name, endpoint in endpoints.items():
        if (other := modules.setdefault((endpoint.path[0], endpoint.module), name)) != name:
            raise ContractError(f"{name} and {other} would be written to the same module")
    return endpoints


def tree(endpoints: dict[str, Endpoint]) -> Node:
    root = Node(())
    for endpoint in endpoints.values():
        node = root
        for segment in endpoint.path:
            node = node.children.setdefault(segment, Node((*node.path, segment)))
        node.endpoint = endpoint
    return root


def _endpoint(contract: Json, route: Route) -> Endpoint:
    operation = route.operation
    reply, result, decoder = _reply(Types(contract), operation)
    facts = {key[2:].replace("-", "_"): operation[key] for key in _FACTS if key in operation}
    if any(item["name"] == LOCATION for item in operation["parameters"]):
        facts["directory_parameter"] = LOCATION
    if "304" in operation["responses"]:
        facts["empty_statuses"] = (304,)
        result += " | None"
    arguments = [*_parameters(Types(contract), route), *_body(contract, operation)]
    return Endpoint(
        id=operation["operationId"],
        method=route.method.upper(),
        route=route.path,
        summary=operation["summary"],
        deprecated="deprecated" in operation,
        arguments=sorted(arguments, key=lambda item: (item.place != "path", item.default is not None)),
        has_fields=body_fields(contract, operation) is not None,
        reply=reply,
        result=result,
        decoder=decoder,
        facts=facts,
        paging=_paging(contract, operation),
    )


def _parameters(types: Types, route: Route) -> list[Argument]:
    arguments = []
    for item in sorted(route.operation["parameters"], key=lambda item: route.path.find(f"{{{item['name']}}}")):
        place, wire = item["in"], item["name"]
        is_directory = place == "query" and wire in ("directory", LOCATION)
        filled = is_directory and "x-default-directory" in route.operation
        optional = not item["required"] or filled
        annotation = "str | PathLike[str]" if is_directory else types.annotation(item["schema"], argument=True)
        arguments.append(
            Argument(
                python_name(route.operation, f"{place}:{wire}"),
                place,
                wire,
                f"{annotation} | None" if optional else annotation,
                default="None" if optional else None,
                sent_default=item["schema"]["default"] if "x-send-default" in item else None,
            )
        )
    return arguments


def _body(contract: Json, operation: Json) -> list[Argument]:
    types = Types(contract)
    kind, schema = media(operation.get("requestBody"))
    if schema is None:
        return []
    if kind != _JSON:
        default = None if kind == "*/*" else repr(kind)
        return [
            Argument("body", "content", "", "Content"),
            Argument("content_type", "header", "Content-Type", "str", default),
        ]
    fields = body_fields(contract, operation)
    if fields is None:
        return [Argument("body", "json", "", types.annotation(schema, argument=True))]
    arguments = []
    for wire, item in sorted(fields["properties"].items()):
        optional, nullable = wire not in fields.get("required", ()), types.nullable(item)
        annotation = types.annotation(item, argument=True, optional=optional)
        default = None
        if optional:  # if None is sent as null, UNSET is the value that omits the field
            annotation, default = (f"Unset | {annotation}", "UNSET") if nullable else (annotation, "None")
        name = python_name(operation, f"body:{wire}")
        arguments.append(Argument(name, "body", wire, annotation, default, nullable, "deprecated" in item))
    return arguments


def _reply(types: Types, operation: Json) -> tuple[str, str, str]:
    """Return how the reply is read, the type of the result or of an event, and the expression that decodes it."""
    kind, schema = media(success(operation))
    if "x-websocket" in operation:
        return "websocket", "str", "value"
    if schema is None:
        return "none", "None", "None"
    if "x-envelope" in operation:
        schema = schema["properties"]["data"]
    if kind == "text/event-stream":
        decoder = types.decoder(schema, "value", "an event", nested=True)
        if decoder.startswith("_unions."):
            return "stream", types.annotation(schema), decoder
        return "stream", f"{types.annotation(schema)} | Unknown", f"or_unknown(lambda value: {decoder}, value)"
    if kind == _JSON:
        return "json", types.annotation(schema), types.decoder(schema, "value", "the reply")
    return "bytes", "bytes", "value"


def _paging(contract: Json, operation: Json) -> Json | None:
    if "x-paging" not in operation:
        return None
    rules = dict(sorted(operation["x-paging"].items()))
    page = follow(contract, media(success(operation))[1] or {})
    items = "page"
    if key := rules.pop("items", None):
        items, page = f"page.{python_name(page, key)}", page.get("properties", {}).get(key, {})
    return {"item": Types(contract).annotation(page["items"]), "items": items, "rules": rules}
