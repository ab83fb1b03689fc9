"""The rules of the package's layout that import-linter cannot state."""

import ast
import json
import re
from pathlib import Path

import pytest

import opencorvus
from opencorvus._backends.message_api import routes
from opencorvus._backends.opencode2 import routes as opencode2_routes
from opencorvus._backends.route import Route
from tests.unit.test_exports import MODULES

PACKAGE = Path(opencorvus.__file__).parent
CONTRACT = json.loads((Path(__file__).parents[2] / "openapi.json").read_bytes())
OPENCODE_CONTRACT = json.loads((Path(__file__).parents[2] / "openapi.opencode.json").read_bytes())
SOURCES = {path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}
OUTSIDE_BACKENDS = {name: tree for name, tree in SOURCES.items() if not name.startswith("_backends/")}
ROUTES = {
    f"{module.__name__.split('.')[-2]}.{name}": route
    for module in (routes, opencode2_routes)
    for name, route in vars(module).items()
    if isinstance(route, Route)
}


def texts(node):
    return [each.value for each in ast.walk(node) if isinstance(each, ast.Constant) and isinstance(each.value, str)]


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_that_helpers_call_is_a_current_operation(name):
    operation = ROUTES[name].operation
    contract = OPENCODE_CONTRACT if operation.server == "opencode2" else CONTRACT
    declared = contract["paths"][operation.path][operation.method.lower()]
    assert declared["operationId"] == operation.id
    assert not declared.get("deprecated")


def test_only_a_backend_spells_a_route():
    roots = "|".join({path.split("/")[1] for path in CONTRACT["paths"]} - {"", "chat"})  # Models have a /chat too.
    spelt = [
        (name, text)
        for name, tree in OUTSIDE_BACKENDS.items()
        for text in texts(tree)
        if re.fullmatch(rf"/({roots})([/?]\S*)?", text)
    ]
    assert spelt == []


def test_only_a_backend_compares_a_servers_kind():
    servers = {"opencode", "opencode1", "opencode2", "opencorvus"}
    comparing = [
        (name, node.lineno)
        for name, tree in OUTSIDE_BACKENDS.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare | ast.MatchValue) and servers & set(texts(node))
    ]
    # The thin layer cannot import a backend, and must still detect its server and refuse the routes that it lacks.
    assert {name.partition("/")[0] for name, _ in comparing} == {"_core"}, comparing


def test_only_a_backend_looks_into_the_raw_json_of_a_value():
    looking = [
        (name, ast.unparse(node))
        for name, tree in OUTSIDE_BACKENDS.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Subscript | ast.Attribute) and getattr(node.value, "attr", None) == "raw"
    ]
    # `QuestionRequest.input` promises the questions exactly as the model wrote them.
    assert looking == [("_values/approvals.py", "self.raw.get")]


def test_every_other_module_is_private():
    public = {suffix[1:] for suffix in MODULES} | {"client", "cli", "testing.plugin"}
    modules = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in SOURCES}
    assert {module for module in modules if not re.search(r"(^|\.)_", module)} <= public


def test_no_module_imports_from_a_package_that_holds_it():
    """Such an import is a cycle, since the package's `__init__` imports or names the module."""
    upward = []
    for name, tree in SOURCES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.level and not node.module:
                folder = (PACKAGE / name).parents[node.level - 1]
                defined = [alias.name for alias in node.names if not any(folder.glob(f"{alias.name}*"))]
                upward += [(name, each) for each in defined if not name.endswith("__main__.py")]
    assert upward == []
