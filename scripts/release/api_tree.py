"""Builds a griffe tree of the public API, in which every object sits under the name that programs use for it.

griffe's own tree follows the source files. Comparing two of those would miss the lazy exports and the options in
`**options`, and would report a class that only moved between private modules. No code is imported here.
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import griffe
from griffe import Attribute, Class, Expr, ExprName, Function, Module, Object, Parameter, ParameterKind, Parameters

# The folder that holds each package. Programs reach the generated packages through `opencorvus.types` and the clients.
PACKAGES = {"opencorvus_api": "generated", "opencode_api": "generated", "opencorvus": "helpers"}

_PUBLIC_SPECIAL_NAMES = {
    *("__init__", "__call__", "__await__", "__enter__", "__aenter__", "__iter__", "__aiter__", "__next__", "__anext__"),
    *("__bool__", "__contains__", "__getitem__", "__len__", "__version__"),
}


def _is_public(name: str) -> bool:
    return not name.startswith("_") or name in _PUBLIC_SPECIAL_NAMES


class _ReExports(griffe.Extension):
    """Collects the imports with which a module shows its lazy exports to type checkers.

    Attributes:
        paths: The path of each `import name as name`.
        stars: For each module with a `from other import *`, the other module.
    """

    def __init__(self) -> None:
        self.paths: set[str] = set()
        self.stars: dict[str, str] = {}

    def on_alias_instance(self, *, node: ast.AST | griffe.ObjectNode, alias: griffe.Alias, **kwargs: Any) -> None:
        if not isinstance(node, ast.ImportFrom) or alias.parent is None:
            return
        if alias.wildcard:
            self.stars[alias.parent.path] = alias.wildcard
        elif any(item.name == item.asname == alias.name for item in node.names):
            self.paths.add(alias.path)


class ApiTree:
    """The public API of the packages in one checkout.

    Attributes:
        root: The public tree of `opencorvus`.
        sources: For each path in that tree, the path at which the source defines the object.
    """

    def __init__(self, checkout: Path, *, skip_internal_constructors: bool = False) -> None:
        """Read the checkout.

        Args:
            checkout: The folder that holds `helpers/` and `generated/`.
            skip_internal_constructors: Leave out each constructor that requires an instance of a private class, or
                of its own async twin. Only the SDK itself can call those.
        """
        self._re_exports = _ReExports()
        self._skip_internal_constructors = skip_internal_constructors
        self._modules = griffe.ModulesCollection()
        loader = griffe.GriffeLoader(
            search_paths=[checkout / folder for folder in dict.fromkeys(PACKAGES.values())],
            extensions=griffe.load_extensions(self._re_exports),
            modules_collection=self._modules,
            allow_inspection=False,
        )
        for package, folder in PACKAGES.items():
            if (checkout / folder / package).is_dir():  # an earlier release has fewer packages
                loader.load(package, try_relative_path=False)
        package_module = self._modules["opencorvus"]
        self._public_names = {source.path: name for name, source in self._all_exports(package_module)}
        self.sources: dict[str, str] = {}
        self.root = Module("opencorvus")
        self._add_members(self.root, self._exports(package_module))

    def _find(self, path: str) -> Object | None:
        """Return the definition behind a dotted path, or None if it is outside our packages."""
        try:
            found = self._modules.get_member(path)
            definition: Object = found.final_target if found.is_alias else found
        except (KeyError, griffe.AliasResolutionError):
            return None
        return definition

    def _exports(self, module: Object) -> Iterator[tuple[str, Object]]:
        """Yield a module's submodules, its re-exports, and its `__all__` or else its own classes and functions."""
        if star := self._re_exports.stars.get(module.path):
            yield from ((name, source) for name, source in self._exports(self._modules[star]) if not source.is_module)
        for name, member in module.members.items():
            if not _is_public(name):
                continue
            if member.path in self._re_exports.paths or name in (module.exports or ()):
                yield name, self._find(member.path) or Attribute(name)
            elif isinstance(member, Module) or (isinstance(member, Class | Function) and module.exports is None):
                yield name, member

    def _all_exports(self, module: Object) -> Iterator[tuple[str, Object]]:
        for name, source in self._exports(module):
            yield from self._all_exports(source) if source.is_module else [(name, source)]

    def _class_members(self, cls: Class) -> Iterator[tuple[str, Object]]:
        """Yield the public members of a class, including those that it inherits."""
        members: dict[str, Any] = {}
        for owner in reversed([cls, *cls.mro()]):
            members |= owner.members
            if "__init__" not in owner.members and (constructor := _implicit_constructor(owner)):
                members["__init__"] = constructor
        yield from ((name, member) for name, member in members.items() if _is_public(name) and not member.is_alias)

    def _add_members(
        self, parent: Object, members: Iterable[tuple[str, Object]], enclosing: tuple[str, ...] = ()
    ) -> None:
        """Copy the members into the public tree. `enclosing` lists the classes that are being copied, to end cycles."""
        for name, source in members:
            if self._skip_internal_constructors and self._is_internal_constructor(source):
                continue
            held = self._held_class(source) if parent.is_class else None
            copy = Class(name) if held else self._copy(name, source)
            parent.set_member(name, copy)
            copy.public = True
            self.sources[copy.path] = source.path
            if isinstance(source, Module):
                self._add_members(copy, self._exports(source))
            elif isinstance(source, Class):
                self._add_members(copy, self._class_members(source), (*enclosing, source.path))
            elif held and held.path not in enclosing:
                usable = [member for member in self._class_members(held) if member[0] != "__init__"]
                self._add_members(copy, usable, (*enclosing, held.path))

    def _held_class(self, source: Object) -> Class | None:
        """Return the class of an attribute such as `client.threads` or `client.session.get`.

        Many of these classes have no public name, so they are compared through the attribute. The generated models
        all have one, and nest too deeply to be copied again at each use.
        """
        if not isinstance(source, Attribute) or not isinstance(source.annotation, ExprName):
            return None
        classes = self._classes_in(source.annotation)
        return next((cls for cls in classes if "_api.models." not in cls.path), None)

    def _copy(self, name: str, source: Object) -> Object:
        if isinstance(source, Module):
            return Module(name)
        if isinstance(source, Class):
            return Class(name, bases=self._public_bases(source))
        if isinstance(source, Function):
            return Function(name, parameters=Parameters(*self._parameters(source)))
        return Attribute(name)

    def _public_bases(self, cls: Class) -> list[str]:
        """Return the ancestors that a program can name in `except` or `isinstance`: public classes and built-ins."""
        ancestors = cls.mro()
        public = [self._public_names[base.path] for base in ancestors if base.path in self._public_names]
        direct = {str(base) for owner in (cls, *ancestors) for base in owner.bases}
        return [*public, *sorted(direct & vars(builtins).keys())]

    def _parameters(self, function: Function) -> Iterator[Parameter]:
        """Yield the public parameters. Each key of `**options: Unpack[...]` becomes a keyword parameter."""
        for parameter in function.parameters:
            if "Unpack[" in str(parameter.annotation) and (options := self._classes_in(parameter.annotation)):
                for name, _ in self._class_members(options[0]):
                    yield Parameter(name, kind=ParameterKind.keyword_only, default="...")
            elif _is_public(parameter.name) and parameter.name not in ("self", "cls"):
                yield Parameter(parameter.name, kind=parameter.kind, default=self._default(parameter.default))

    def _default(self, value: str | Expr | None) -> str | None:
        """Return a default's literal value, following named constants. Any other expression becomes `...`."""
        if isinstance(value, ExprName) and isinstance(constant := self._find(value.canonical_path), Attribute):
            return self._default(constant.value) or "..."
        return "..." if isinstance(value, Expr) else value

    def _classes_in(self, annotation: str | Expr | None) -> list[Class]:
        """Return the classes of our packages that an annotation mentions."""
        parts = annotation.iterate(flat=True) if isinstance(annotation, Expr) else ()
        found = (self._find(part.canonical_path) for part in parts if isinstance(part, ExprName))
        return [item for item in found if isinstance(item, Class)]

    def _is_internal_constructor(self, function: Object) -> bool:
        if not isinstance(function, Function) or function.name != "__init__":
            return False
        required = (parameter for parameter in function.parameters if parameter.required)
        classes = (cls for parameter in required for cls in self._classes_in(parameter.annotation))
        async_twin = f"Async{function.parent.name}" if function.parent else None
        return any(cls.path not in self._public_names or cls.name == async_twin for cls in classes)


def _implicit_constructor(cls: Class) -> Function | None:
    """Return the constructor that attrs or NamedTuple gives a class. griffe does the same for a dataclass."""
    uses_attrs = any(decorator.callable_path.startswith(("attrs.", "attr.")) for decorator in cls.decorators)
    if not uses_attrs and "NamedTuple" not in map(str, cls.bases):
        return None
    parameters = {
        name: Parameter(name, annotation=field.annotation, kind=_kind_of(field, cls), default=field.value)
        for owner in reversed([cls, *cls.mro()])
        for name, field in owner.members.items()
        if isinstance(field, Attribute) and "instance-attribute" in field.labels and field.annotation
    }
    in_order = sorted(parameters.values(), key=lambda parameter: parameter.kind is ParameterKind.keyword_only)
    return Function("__init__", parameters=Parameters(*in_order), parent=cls)


def _kind_of(field: Attribute, cls: Class) -> ParameterKind:
    """Return how a constructor takes a field. Either the field or its class can make it keyword-only."""
    settings = (field.value, *(decorator.value for decorator in cls.decorators))
    is_keyword_only = any("kw_only=True" in str(setting) for setting in settings)
    return ParameterKind.keyword_only if is_keyword_only else ParameterKind.positional_or_keyword
