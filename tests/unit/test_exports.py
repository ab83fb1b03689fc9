import ast
import importlib
import inspect
from pathlib import Path

import pytest

import opencorvus

# The public modules, each as the suffix that follows `opencorvus`.
MODULES = (
    "",
    ".commands",
    ".errors",
    ".local_server",
    ".meta",
    ".opencode_types",
    ".projects",
    ".runs",
    ".schedules",
    ".search",
    ".squads",
    ".tasks",
    ".testing",
    ".tools",
    ".types",
    ".worktrees",
)
PUBLIC = [importlib.import_module(f"opencorvus{suffix}") for suffix in MODULES if not suffix.endswith("types")]
LAZY = [module for module in PUBLIC if "__getattr__" in vars(module)]
TWINS = {
    name: (getattr(module, name.removeprefix("Async")), getattr(module, name))
    for module in PUBLIC
    for name in getattr(module, "__all__", ())
    if name.startswith("Async")
}


@pytest.mark.parametrize("module", LAZY, ids=lambda module: module.__name__)
def test_a_lazy_module_gives_what_it_shows_to_type_checkers(module):
    imports = [node for node in ast.walk(ast.parse(Path(module.__file__).read_bytes())) if getattr(node, "level", 0)]
    shown = {
        alias.name: "." * node.level + node.module
        for node in imports
        for alias in node.names
        if node.module and alias.asname
    }
    assert sorted(shown) == sorted(module.__all__)
    assert set(shown) <= set(dir(module))
    for name, home in shown.items():
        assert getattr(module, name) is getattr(importlib.import_module(home, module.__name__), name)


def test_every_public_module_is_an_attribute():
    assert {suffix[1:] for suffix in MODULES if suffix} <= set(dir(opencorvus))


@pytest.mark.parametrize("name", TWINS)
def test_an_async_class_has_the_names_and_arguments_of_its_twin(name):
    def surface(cls):
        members = {name: getattr(cls, name) for name in dir(cls) if not name.startswith("_")}
        return {
            name: callable(member)
            and [(p.name, p.kind, p.default) for p in inspect.signature(member).parameters.values()]
            for name, member in members.items()
        }

    assert surface(TWINS[name][0]) == surface(TWINS[name][1])
