"""Exports that load on first use, so that a program pays only for the parts that it needs."""

import ast
import pkgutil
import sys
from importlib import import_module


def export_lazily(package: str) -> None:
    """Give a package its `__all__`, `__getattr__` and `__dir__`.

    The exports are the imports of the form `from .module import name as name` in the package's `__init__.py`. They
    stand under `if TYPE_CHECKING:`, so type checkers see them and Python does not run them. An import of the form
    `from . import name as name` makes a submodule an attribute of the package.
    """
    namespace = vars(sys.modules[package])
    module_of: dict[str, str] = {}
    submodules: list[str] = []
    for block in ast.parse(pkgutil.get_data(package, "__init__.py") or b"").body:
        for node in block.body if isinstance(block, ast.If) else ():
            if isinstance(node, ast.ImportFrom) and node.module:
                module_of |= {alias.name: "." * node.level + node.module for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                submodules += [alias.name for alias in node.names]

    def load(name: str) -> object:
        if name in submodules:
            return import_module(f".{name}", package)
        if name not in module_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        namespace[name] = getattr(import_module(module_of[name], package), name)
        return namespace[name]

    namespace.update(__all__=sorted(module_of), __getattr__=load, __dir__=lambda: [*module_of, *submodules])
