"""The contracts, and seeded values that they allow."""

import copy
from unittest import mock

import jsonschema_rs
import schemathesis
from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants

from opencorvus_api.codec import Model, Unknown
from scripts.contract import document, servers

CONTRACT = document.load(servers.OPENCORVUS.contract)
ROUTES = document.routes(CONTRACT)
OPENCODE_CONTRACT = document.load(servers.OPENCODE.contract)
OPENCODE_ROUTES = document.routes(OPENCODE_CONTRACT)
_ERRORS = ("ErrorBody", "ValidationIssue")


def shapes(contract):
    """Every schema of a contract, apart from those of errors, to which each kind adds its own details."""
    named = [shape for name, shape in contract["components"]["schemas"].items() if name not in _ERRORS]
    operations = [route.operation for route in document.routes(contract).values()]
    inline = [holder["schema"] for operation in operations for holder in document.schema_holders(operation)]
    return [shape for root in (*named, *inline) for shape in document.descend(root)]


def package_of(contract):
    """The name of the package that was generated from a contract."""
    return next(server.package for server in servers.SERVERS if server.title == contract["info"]["title"])


def with_other_fields(allowed, contract=CONTRACT):
    """The contract, with undeclared fields allowed in all models or in none."""
    contract = copy.deepcopy(contract)
    for shape in shapes(contract):
        if document.is_model(shape) and not isinstance(shape.get("additionalProperties"), dict):
            shape["additionalProperties"] = allowed
    return contract


def load(contract):
    """A contract as schemathesis reads it. It generates no credentials, and no parameter that is not declared."""
    generation = {"with-security-parameters": False, "allow-extra-parameters": False, "allow-x00": False}
    return schemathesis.openapi.from_dict(contract, config=schemathesis.Config.from_dict({"generation": generation}))


def draw(strategy, count, number=0):
    """Up to `count` values, the simplest first. Nothing is shrunk or stored, so the caller may act on each once."""
    values = []

    @seed(number)
    @settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(strategy)
    def collect(value):
        values.append(value)

    # Hypothesis would mix in literals from whatever code is loaded, so that the seed alone would not fix the values.
    with mock.patch.object(providers, "_get_local_constants", Constants):
        collect()
    return values


def faults(values, shape, contract=CONTRACT):
    """How any of the values breaks a schema of the contract, each as a field's path and a short reason."""
    validator = jsonschema_rs.Draft202012Validator(
        {**shape, "components": {"schemas": _reachable(shape, contract, {})}}
    )
    return [fault for value in values for error in validator.iter_errors(value) for fault in _explain(error)]


def _explain(error):
    place = "/".join("[]" if isinstance(step, int) else step for step in error.instance_path)
    branches = [branch for branch in getattr(error.kind, "context", None) or () if branch]
    # Of a union's members, the one that was meant is the one whose tag fits.
    depth = len(error.instance_path) + 1
    meant = [
        branch
        for branch in branches
        if not any(each.schema_path[-1] == "const" and len(each.instance_path) == depth for each in branch)
    ]
    if meant:
        tag = f"<{error.instance['type']}> " if isinstance(error.instance, dict) and "type" in error.instance else ""
        return [tag + fault for inner in min(meant, key=len) for fault in _explain(inner)]
    message = error.message if len(error.message) < 200 else f"{error.message[:140]} ... {error.message[-60:]}"
    return [f"{place}: {message}"]


def _reachable(shape, contract, found):
    """The named schemas that this one leads to."""
    for inner in document.descend(shape):
        if "$ref" in inner and (name := document.ref_name(inner)) not in found:
            found[name] = contract["components"]["schemas"][name]
            _reachable(found[name], contract, found)
    return found


def unknowns(value):
    """What the SDK could not read in a decoded value."""
    if isinstance(value, Unknown):
        return [value.raw]
    if isinstance(value, Model):
        value = [getattr(value, name) for name in value._wire]
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [raw for item in inside for raw in unknowns(item)]
