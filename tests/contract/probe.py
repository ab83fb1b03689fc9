"""Sends an operation's requests to the sandbox's server, and judges the replies by a contract."""

import json
import os
import re
import sys
import tomllib
from collections import defaultdict
from functools import reduce
from importlib import import_module
from pathlib import Path

import requests
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from opencorvus_api.codec import DecodeError, encode
from scripts.contract.document import media, routes, success
from scripts.contract.effect import LOCATION
from tests.contract.document import ROUTES, faults, load, package_of, unknowns

LISTS = tomllib.loads(Path(__file__).with_name("operations.toml").read_text("utf-8"))
OPENCODE_LISTS = tomllib.loads(Path(__file__).with_name("opencode_operations.toml").read_text("utf-8"))
KNOWN = tomllib.loads(Path(__file__).with_name("defects.toml").read_text("utf-8"))
EXAMPLES = int(os.environ.get("CONTRACT_EXAMPLES", "5"))
SEED = int(os.environ.get("CONTRACT_SEED", "0"))
PATIENCE = 90
_CHECKS = [
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


def is_stream(id, among=ROUTES):
    return media(success(among[id].operation))[0] == "text/event-stream"


def listed(section, kind, id):
    """The entries of defects.toml for an operation. One that names no server is for OpenCorvus and OpenCode 1."""
    default = None if kind == "opencode2" else kind
    return [each for each in KNOWN[section] if id in each["operations"] and each.get("server", default) == kind]


def unexplained(world, id):
    patterns = [each["finding"] for each in listed("defect", world.kind, id)]
    return sorted(text for text in world.probe.findings[id] if not any(re.match(each, text) for each in patterns))


class Probe:
    """Knows one server, which the tests started, and one project.

    Attributes:
        statuses: For each operation, the statuses that it gave.
        findings: For each operation, how its replies broke the contract.
    """

    def __init__(self, server, project, contract):
        self._server, self.project, self._contract = server, project, contract
        self._schema, self._routes = load(contract), routes(contract)
        self._session = requests.Session()
        self._session.trust_env = False
        self._session.auth = (server.username, server.password)
        self.statuses, self.findings = defaultdict(set), defaultdict(set)

    def close(self):
        self._session.close()

    def with_contract(self, contract):
        """A probe of the same server and project, with no findings yet."""
        return Probe(self._server, self.project, contract)

    def send(self, id, path=None, query=None, body=None, media_type=None):
        """One request, in the project. The reply of a stream is left open, for `read_events`."""
        query = dict(query or {})
        assert "directory" not in (body if isinstance(body, dict) else ()), "a body may name no other project"
        operation, streams = self._routes[id].operation, is_stream(id, self._routes)
        for name in {"directory", LOCATION} & {item["name"] for item in operation["parameters"]}:
            query[name] = str(self.project)
        if "x-default-location" in operation:
            body = (body or {}) | {"location": {"directory": str(self.project)}}
        query = {name: json.dumps(value) if isinstance(value, bool) else value for name, value in query.items()}
        content = {} if body is None else {"body": body, "media_type": media_type or "application/json"}
        case = self._schema.find_operation_by_id(id).Case(path_parameters=path, query=query, **content)
        request = case.as_transport_kwargs(base_url=self._server.url)
        response = self._session.request(**request, timeout=PATIENCE, stream=streams, allow_redirects=False)
        self.statuses[id].add(response.status_code)
        if not (streams and response.ok):
            self._judge(id, case, response)
        return response

    def value(self, id, *args, **kwargs):
        """The JSON of a request that must succeed."""
        response = self.send(id, *args, **kwargs)
        assert response.ok, f"{id} gave {response.status_code}: {response.text[:500]}"
        return self._result(id, response.json()) if response.content else None

    def _result(self, id, reply):
        return reply["data"] if "x-envelope" in self._routes[id].operation else reply

    def read_events(self, id, response, until, wanted=lambda event: True):
        """Judge a stream's events, up to the first for which `until` holds, and return them."""
        if not response.headers["content-type"].startswith("text/event-stream"):
            self.findings[id].add(f"a stream came as {response.headers['content-type']}")
        shape = media(success(self._routes[id].operation))[1]
        events = []
        with response:
            for line in response.iter_lines(chunk_size=None):
                if line.startswith(b"data:"):
                    events.append(json.loads(line[5:]))
                    if until(events[-1]):
                        break
        events = list(filter(wanted, events))
        assert events, f"{id} gave no event"
        self.findings[id].update(faults(events, shape, self._contract))
        for event in () if self.findings[id] else events:
            self._decode(id, event)
        return events

    def _judge(self, id, case, response):
        try:
            case.validate_response(response, checks=_CHECKS)
        except FailureGroup as group:
            self.findings[id].update(self._explain(id, failure, response) for failure in group.exceptions)
            return
        if response.status_code >= 500:
            self.findings[id].add(f"status {response.status_code}")
        elif response.ok and media(success(self._routes[id].operation))[0] == "application/json":
            self._decode(id, self._result(id, response.json()))

    def _explain(self, id, failure, response):
        if response.ok and failure.title == "Response violates schema":  # down to the field, even inside a union
            shape = media(success(self._routes[id].operation))[1]
            return "; ".join(sorted(set(faults([response.json()], shape, self._contract)))) or failure.message
        return f"{failure.title}, with status {response.status_code}: {' '.join(failure.message.split())[:300]}"

    def _decode(self, id, value):
        """The SDK must read what the server really sends."""
        package = package_of(self._contract)
        path = import_module(f"{package}.operations").OPERATIONS[id].removeprefix("opencode.")
        endpoint = reduce(getattr, path.split("."), import_module(f"{package}.namespaces").Api(None))
        try:
            read = sys.modules[type(endpoint).__call__.__module__].OPERATION.decode(value)
        except DecodeError as error:
            self.findings[id].add(f"the SDK cannot read the reply: {error}")
            return
        if unread := unknowns(read):
            self.findings[id].add(f"the SDK reads this as Unknown: {json.dumps(unread[0])[:300]}")
        elif encode(read) != value:
            self.findings[id].add("the reply does not round-trip")
