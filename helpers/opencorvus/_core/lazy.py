"""Exports that load on first use, so that a program pays only for the parts that it needs."""

import sys
from collections.abc import Mapping
from importlib import import_module


def export_lazily(package: str, homes: Mapping[str, str], submodules: str = "") -> None:
    """Give a package its `__all__`, `__getattr__` and `__dir__`.

    Args:
        package: The package's `__name__`.
        homes: For each module, relative to the package, the names that it defines, separated by spaces.
        submodules: The modules that are attributes of the package too.
    """
    namespace, modules = vars(sys.modules[package]), submodules.split()
    home_of = {name: module for module, names in homes.items() for name in names.split()}

    def load(name: str) -> object:
        if name in modules:
            return import_module(f".{name}", package)
        if name not in home_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        namespace[name] = getattr(import_module(home_of[name], package), name)
        return namespace[name]

    namespace.update(__all__=sorted(home_of), __getattr__=load, __dir__=lambda: [*home_of, *modules])
