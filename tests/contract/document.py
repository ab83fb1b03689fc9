"""The contract, and seeded values that it allows."""

import copy
from functools import cache
from pathlib import Path

import jsonschema_rs
import schemathesis
from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings

from opencorvus_api.codec import Model, Unknown
from scripts.contract import document

CONTRACT = document.load(Path(__file__).parents[2] / "openapi.json")
ROUTES = document.routes(CONTRACT)
SCHEMAS = CONTRACT["components"]["schemas"]


def load(contract):
    """A contract as schemathesis reads it. It generates no credentials, and no parameter that is not declared."""
    generation = {"with-security-parameters": False, "allow-extra-parameters": False, "allow-x00": False}
    return schemathesis.openapi.from_dict(contract, config=schemathesis.Config.from_dict({"generation": generation}))


@cache
def schema():
    return load(copy.deepcopy(CONTRACT))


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

    collect()
    return values


def faults(values, shape):
    """How any of the values breaks a schema of the contract."""
    validator = jsonschema_rs.Draft202012Validator({**shape, "components": {"schemas": reachable(shape)}})
    errors = (error for value in values for error in validator.iter_errors(value))
    return [f"{'/'.join(map(str, error.instance_path))}: {error.message}" for error in errors]


def reachable(shape, found=None):
    """The named schemas that this one leads to."""
    found = {} if found is None else found
    for inner in document.descend(shape):
        if "$ref" in inner and (name := document.ref_name(inner)) not in found:
            found[name] = SCHEMAS[name]
            reachable(SCHEMAS[name], found)
    return found


def unknowns(value):
    """What the SDK could not read in a decoded value."""
    if isinstance(value, Unknown):
        return [value.raw]
    if isinstance(value, Model):
        value = [getattr(value, name) for name in value._wire]
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [raw for item in inside for raw in unknowns(item)]
