"""The client against the contract, for every operation and model, with no server."""

import asyncio
import json
from functools import reduce
from importlib import import_module
from urllib.parse import unquote

import httpx
import pytest

from opencorvus import AsyncOpenCorvus, OpenCorvus
from opencorvus_api.codec import encode
from scripts.contract.document import body_fields, follow, is_model, media, members, routes, success
from scripts.contract.effect import LOCATION
from scripts.contract.identifiers import python_name
from tests.contract.document import CONTRACT, OPENCODE_CONTRACT, faults, package_of, unknowns
from tests.contract.samples import samples, side_by_side

JSON, EVENTS = "application/json", "text/event-stream"
DIRECTORY = "/srv/my project"
BYTES = bytes(range(256))
CONTRACTS = {"opencorvus_api": CONTRACT, "opencode_api": OPENCODE_CONTRACT}
ROUTES = {package: routes(contract) for package, contract in CONTRACTS.items()}
DIRECTORIES = ("query:directory", f"query:{LOCATION}")
SENDABLE = {"path": {"minLength": 1}, "header": {"pattern": "^[!-~]+$"}}


def inputs_schema(operation):
    """One object that holds all of an operation's inputs, under keys of the form `<place>:<wire name>`."""
    fields, required = {}, []
    for item in operation["parameters"]:
        key = f"{item['in']}:{item['name']}"
        fields[key] = {**SENDABLE.get(item["in"], {}), **item["schema"]}
        if key in DIRECTORIES:
            fields[key] = {"enum": ["/srv/a&b=c%20?é#", DIRECTORY]}
        if item["name"] == operation.get("x-wildcard"):
            fields[key] = {"enum": ["a.txt", "a b/c?d%41/é"]}
        if key.startswith("query:after") and "x-resume" in operation:
            fields[key]["maximum"] = 0  # the client would drop the sample events as ones that it has had
        if item["required"] and key not in DIRECTORIES:
            required.append(key)
    content_type, body = media(operation.get("requestBody"))
    if content_type == JSON:
        fields["body"] = body
        required.append("body")
    return {"type": "object", "properties": fields, "required": required, "additionalProperties": False}


def keywords(contract, operation, inputs):
    given = {python_name(operation, key): value for key, value in inputs.items() if key != "body"}
    if body_fields(contract, operation):
        return given | {python_name(operation, f"body:{name}"): value for name, value in inputs["body"].items()}
    if "body" in inputs:
        return given | {"body": inputs["body"]}
    return given | ({"body": BYTES, "content_type": "image/png"} if "requestBody" in operation else {})


def paths(package):
    return import_module(f"{package}.operations").OPERATIONS


def exchanges(package, id, calls):
    """Make each call, a pair of keywords and a response, and give the requests and the results.

    The async client makes the last call too, and must agree.
    """
    requests, responses = [], iter(response for _, response in [*calls, calls[-1]])
    streams = media(success(ROUTES[package][id].operation))[0] == EVENTS

    def endpoint(client):
        if package == "opencode_api":
            client._runtime.connection.sender.line = "opencode2"  # so that no request detects the server
        return reduce(getattr, paths(package)[id].split("."), client)

    def answer(request):
        request.read()
        requests.append(request)
        return httpx.Response(**next(responses))

    kind = package.removesuffix("_api")
    options = {"directory": DIRECTORY, "kind": kind, "transport": httpx.MockTransport(answer), "password": ""}

    def call(client, arguments):
        if not streams:
            return endpoint(client)(**arguments)
        with endpoint(client)(**arguments) as events:
            return next(events)

    async def call_async(arguments):
        async with AsyncOpenCorvus("http://server.invalid", **options) as client:
            if not streams:
                return await endpoint(client)(**arguments)
            async with endpoint(client)(**arguments) as events:
                return await anext(events)

    with OpenCorvus("http://server.invalid", **options) as client:
        results = [call(client, arguments) for arguments, _ in calls]
    assert asyncio.run(call_async(calls[-1][0])) == results[-1]
    again, last = requests.pop(), requests[-1]
    assert (again.method, again.url, again.content) == (last.method, last.url, last.content)
    return requests, results


def replies(contract, operation):
    """Successful responses that the contract allows, each with the plain value that it stands for."""
    content_type, shape = media(success(operation))
    status = {"status_code": int(min(code for code in operation["responses"] if code.startswith("2")))}
    if shape is None:
        return [(status, None)]
    if content_type not in (JSON, EVENTS):
        return [({**status, "content": BYTES, "headers": {"content-type": "application/octet-stream"}}, BYTES)]
    frame = "{}" if content_type == JSON else "data: {}\n\n"
    assert faults(samples(shape, contract), shape, contract) == []
    return [
        (
            {**status, "content": frame.format(json.dumps(value)), "headers": {"content-type": content_type}},
            value["data"] if "x-envelope" in operation else value,
        )
        for value in samples(shape, contract)
    ]


def read_back(contract, route, request):
    """A request's inputs as a server reads them, by the contract alone."""
    cuts = route.path.count("/") if "x-wildcard" in route.operation else -1
    sent_path = request.url.raw_path.decode().split("?")[0]
    segments = dict(zip(route.path.split("/"), sent_path.split("/", cuts), strict=True))
    assert all(sent == literal for literal, sent in segments.items() if "{" not in literal)
    found = {
        "path": {name[1:-1]: unquote(sent) for name, sent in segments.items() if "{" in name},
        "query": request.url.params,
        "header": request.headers,
    }
    assert set(request.url.params) <= {item["name"] for item in route.operation["parameters"]}
    inputs = {}
    for item in route.operation["parameters"]:
        if (text := found[item["in"]].get(item["name"])) is not None:
            shape = follow(contract, item["schema"])
            is_text = any(each.get("type") == "string" for each in members(shape) or [shape])
            inputs[f"{item['in']}:{item['name']}"] = text if is_text else json.loads(text)
        else:
            assert not item["required"], item["name"]
    content_type, body = media(route.operation.get("requestBody"))
    if content_type == JSON:
        assert request.headers["content-type"] == JSON
        inputs["body"] = json.loads(request.content)
    else:
        assert request.content == (BYTES if body else b"")
    return inputs


def as_read(inputs):
    """The inputs as a server reads them. In a query, a list of one is its item, and an empty list is nothing."""
    lists = {key: value for key, value in inputs.items() if key.startswith("query:") and isinstance(value, list)}
    return {key: value[0] if key in lists else value for key, value in inputs.items() if lists.get(key) != []}


@pytest.mark.parametrize("package", CONTRACTS)
def test_the_client_has_every_operation_of_the_contract(package):
    assert list(paths(package)) == list(ROUTES[package])


@pytest.mark.parametrize(
    ("package", "id"),
    [
        (package, id)
        for package in ROUTES
        for id, route in ROUTES[package].items()
        if "x-websocket" not in route.operation
    ],
)
def test_requests_are_valid_and_replies_round_trip(package, id):
    contract, route = CONTRACTS[package], ROUTES[package][id]
    operation = route.operation
    shape = inputs_schema(operation)
    inputs, answers = zip(*side_by_side([samples(shape, contract), replies(contract, operation)]), strict=True)
    calls = [
        (keywords(contract, operation, given), response) for given, (response, _) in zip(inputs, answers, strict=True)
    ]
    requests, results = exchanges(package, id, calls)

    sent = [read_back(contract, route, request) for request in requests]
    default = {DIRECTORIES[package == "opencode_api"]: DIRECTORY} if "x-default-directory" in operation else {}
    for item in operation["parameters"]:
        if "x-send-default" in item:
            default[f"query:{item['name']}"] = item["schema"]["default"]
    assert {request.method for request in requests} == {route.method.upper()}
    assert faults(sent, shape, contract) == []
    for given in inputs if "x-default-location" in operation else ():
        if not (given["body"].get("location") or given["body"].get("parentID")):
            given["body"] = given["body"] | {"location": {"directory": DIRECTORY}}
    assert sent == [default | as_read(given) for given in inputs]
    assert unknowns(results) == []
    assert encode(results) == [value for _, value in answers]


@pytest.mark.parametrize("contract", CONTRACTS.values(), ids=CONTRACTS)
def test_every_model_built_from_keywords_is_valid(contract):
    models = import_module(f"{package_of(contract)}.models")
    for name, shape in contract["components"]["schemas"].items():
        if is_model(shape):
            cls = getattr(models, name)
            read = map(cls.from_dict, samples(shape, contract))
            built = [cls(**{field: getattr(each, field) for field in cls._wire}).to_dict() for each in read]
            assert faults(built, shape, contract) == [], name


def test_samples_reach_every_field_and_member():
    tagged = {"properties": {"type": {"const": "a"}, "n": {"type": "integer", "minimum": 3}}, "required": ["type"]}
    assert samples({"anyOf": [{"type": "object", **tagged}, {"type": "null"}]}) == [
        {"type": "a"},
        {"type": "a", "n": 3},
        {"type": "a", "n": 4},
        None,
    ]
