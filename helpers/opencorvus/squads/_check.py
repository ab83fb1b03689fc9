"""Checks the rules that the server adds to the package format, as far as that is possible offline."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from typing import Any

from ..errors import Diagnostic
from ._builders import ROLES
from ._folder import load_package
from ._manifest import SquadLike
from ._package import MANIFEST_FILE, read_package, render_package
from ._refs import REGISTRY, SCHEDULER_ID, SCHEDULER_TOOLS, SKILL_TOOL, Ref, base_set, given_tools
from ._schema import Manifest, ManifestV2
from ._validation import Faults, one_of, repeats

_AGENT_FOLDERS = ("skills", "tools", "mcp", "lib")
_TOP_FOLDERS = ("agents", *_AGENT_FOLDERS, "assets")
_RUNTIME_FOLDERS = {".opencorvus", ".r", "runtime", "worktrees"}
_EXTENSIONS = {"tools": (".ts", ".js"), "mcp": (".json", ".jsonc")}
_KINDS = {"skills": "skill", "tools": "tool", "mcp": "mcp_server"}


@dataclass(frozen=True)
class CheckResult:
    """The result for a package that passed the offline checks. `unverified` lists what only a server can check."""

    definition: dict[str, Any]
    unverified: list[Diagnostic]


def check(package: SquadLike | str | os.PathLike[str]) -> CheckResult:
    """Validate a package by the format's rules and then by the server's, without a server.

    Args:
        package: A local folder, a definition or a `Squad`.

    Returns:
        The definition, and in `unverified` what could not be checked here.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    manifest, definition = read_package(load_package(package) if isinstance(package, str | os.PathLike) else package)
    checker = _PackageChecker(manifest, render_package(definition))
    checker.faults.raise_any()
    return CheckResult(dict(definition), sorted(set(checker.unverified)))


class _PackageChecker:
    def __init__(self, manifest: Manifest, files: dict[str, bytes]) -> None:
        self.squad = manifest.id
        self.files = files
        self.prompts = {name: member.prompt for name, _, member in manifest.members()}
        self.members = {name: manifest.lists(name) for name in self.prompts}
        self.has_refs = isinstance(manifest, ManifestV2)
        self.faults = Faults()
        self.unverified = Faults()
        # For each kind of resource, this maps a package ref to its file.
        self.resources: dict[str, dict[str, str]] = {kind: {} for kind in _KINDS.values()}
        self.used: set[tuple[str, str]] = set()

        for path in files:
            self._check_file(path)
        for name, place, _ in manifest.members():
            self._check_member(name, place)
        if isinstance(manifest, ManifestV2):
            self._check_capabilities(manifest)
        for name, agent in manifest.capability_projection.agents.items():
            if agent.base_role not in ROLES:
                place = f"manifest.capability_projection.agents.{name}.base_role"
                self.faults.add(place, f"the server has no role {agent.base_role!r}; use one of: {', '.join(ROLES)}")
        for kind, paths in self.resources.items():
            for ref, path in paths.items():
                if (kind, ref) not in self.used:
                    added = str(Ref(kind, "package", self.squad, ref)) if self.has_refs else ref
                    key = self._manifest_key(f"package_{kind}_refs")
                    self.faults.add(f"files.{path}", f"is unused; remove it, or add {added!r} to {key}")

    def _manifest_key(self, list_name: str) -> str:
        """Return the key under which this manifest stores the entries of a version 1 list."""
        return "capability_refs" if self.has_refs else list_name

    def _check_capabilities(self, manifest: ManifestV2) -> None:
        for name, place, member in manifest.members():
            place, granted = f"{place}.capability_refs", list(manifest.granted(member))
            sets = [base_set(member.base_role), *[SCHEDULER_TOOLS] * (name == SCHEDULER_ID)]
            if name != SCHEDULER_ID or SCHEDULER_TOOLS in granted:
                granted += [Ref("tool", "platform", REGISTRY, tool) for tool in given_tools(member.base_role)]
            has_loader = base_set(member.base_role) in granted or any(
                ref.kind == "tool" and ref.name in ("skill", "default/tool/skill") for ref in granted
            )
            if not has_loader and any(ref.kind == "skill" for ref in granted):
                self.faults.add(place, f"has a skill and no tool to load it; add {SKILL_TOOL}")
            for ref in repeats(granted):
                self.faults.add(place, f"{ref} also comes with a set or with the role; keep one")
            for ref in granted:
                if ref.kind == "capability_set" and ref not in sets:
                    self.faults.add(place, f"{ref} is not for this role; use {' or '.join(map(str, sets))}")
                elif ref.kind != "capability_set" and not ref.list_name(self.squad):
                    self.faults.add(place, f"the server gives no squad {ref}; remove it, or correct its owner")

    def _check_file(self, path: str) -> None:
        place, parts, owner = f"files.{path}", path.split("/"), "shared"
        if path in (MANIFEST_FILE, "README.md", "selector.md"):
            return
        if internal := sorted(_RUNTIME_FOLDERS.intersection(parts[:-1]) | {".opencorvus-meta.json"} & {*parts}):
            return self.faults.add(place, f"the server keeps the name {internal[0]!r} for itself; rename it")
        if len(parts) == 1 or parts[0] not in _TOP_FOLDERS:
            return self.faults.add(place, f"is not allowed here; remove it, or move it into {', '.join(_TOP_FOLDERS)}")
        if parts[0] == "agents":
            owner, parts = parts[1], parts[2:]
            if owner not in self.members:
                return self.faults.add(place, f"there is no agent {owner!r}; {one_of(self.members)}")
            if parts == ["system.md"]:
                if not self.prompts[owner]:
                    self.faults.add(place, f"is unused; remove it, or set the prompt of {owner!r} to {path!r}")
                return
            if len(parts) < 2 or parts[0] not in _AGENT_FOLDERS:
                return self.faults.add(place, f"an agent's folder holds only system.md and {', '.join(_AGENT_FOLDERS)}")

        folder, *inside = parts
        if folder == "skills":
            self._check_skill_file(path, owner, inside)
        elif folder in _EXTENSIONS:
            name, extension = os.path.splitext(inside[0])
            if len(inside) > 1 or extension not in _EXTENSIONS[folder]:
                return self.faults.add(place, f"must be named {folder}/<name>{' or '.join(_EXTENSIONS[folder])}")
            self._add_resource(_KINDS[folder], owner, name, path)
            self.unverified.add(place, f"that the {'tool compiles' if folder == 'tools' else 'declaration is valid'}")
        elif any(member["package_tool_refs"] for member in self.members.values()):
            self.unverified.add(place, "that a referenced tool imports this file")
        else:
            self.faults.add(place, "must be imported by a tool, and the package uses none; move it into a skill")

    def _check_skill_file(self, path: str, owner: str, inside: list[str]) -> None:
        place, base = f"files.{path}", path.removesuffix("/".join(inside))
        folders = ("/".join(inside[:depth]) for depth in range(1, len(inside)))
        name = next((folder for folder in folders if f"{base}{folder}/SKILL.md" in self.files), None)
        if name is None:
            self.faults.add(place, "belongs to no skill; put it in skills/<name>/, beside a SKILL.md")
        elif path == f"{base}{name}/SKILL.md":
            self._add_resource("skill", owner, name, path)
            try:
                front = re.match(r"---.*?^---", self.files[path].decode("utf-8-sig"), re.DOTALL | re.MULTILINE)
            except UnicodeDecodeError:
                return self.faults.add(place, "is not UTF-8 text; save it as UTF-8")
            for key in ("name", "description"):
                if not front or not re.search(rf"""(^|[{{,])\s*["']?{key}["']?\s*:""", front[0], re.MULTILINE):
                    self.faults.add(place, f"has no {key}; add `{key}: ...` between two `---` lines at the top")
            self.unverified.add(place, "that the front matter is valid YAML with valid values")
        elif inside[-1] == "SKILL.md":
            self.faults.add(place, f"lies inside the skill {name!r}; move it out, or rename it")

    def _add_resource(self, kind: str, owner: str, name: str, path: str) -> None:
        if (other := self.resources[kind].setdefault(f"{self.squad}/{owner}/{name}", path)) != path:
            self.faults.add(f"files.{path}", f"has the same ref as {other!r}; rename one")

    def _check_member(self, name: str, place: str) -> None:
        for key, refs in self.members[name].items():
            source, _, kind = key.removesuffix("_refs").partition("_")
            where = f"{place}.{self._manifest_key(key)}"
            for ref in refs:
                if key == "built_in_tool_ids":
                    self.unverified.add(where, f"that the server has {ref!r} and gives it to this role")
                elif source == "default":
                    self._check_default_ref(where, kind, ref)
                else:
                    self._check_package_ref(where, kind, ref, name)

    def _check_default_ref(self, place: str, kind: str, ref: str) -> None:
        form = f"default/{kind.replace('mcp_', 'mcp/<server>/')}/<name>"
        if kind == "mcp_server":
            self.faults.add(
                place, f"may hold no whole MCP server; list its tools in {self._manifest_key('default_mcp_tool_refs')}"
            )
        elif re.fullmatch(re.sub(r"<\w+>", r"[^/\\\\]+", form), ref):
            self.unverified.add(place, f"that the server has {ref!r}")
        else:
            self.faults.add(place, f"{ref!r} has the wrong form; write {form}")

    def _check_package_ref(self, place: str, kind: str, ref: str, name: str) -> None:
        if kind not in self.resources:  # The ref names one tool, prompt or resource of an MCP server.
            marker = f"/{kind.removeprefix('mcp_')}/"
            server, _, item = ref.rpartition(marker)
            if not server or not item:
                return self.faults.add(place, f"{ref!r} has the wrong form; write <MCP server's ref>{marker}<name>")
            if server in self.members[name]["package_mcp_server_refs"]:
                return self.faults.add(place, f"{ref!r} already comes with its whole MCP server; keep one")
            self.unverified.add(place, f"that {server!r} declares {item!r}, and nothing that goes unused")
            kind, ref = "mcp_server", server
        reachable = (f"{self.squad}/shared/", f"{self.squad}/{name}/")
        if ref not in self.resources[kind]:
            known = (other for other in self.resources[kind] if other.startswith(reachable))
            self.faults.add(place, f"the package has no {kind.replace('mcp_', 'MCP ')} {ref!r}; {one_of(known)}")
        elif not ref.startswith(reachable):
            self.faults.add(place, f"{ref!r} is another agent's; move it to the top level to share it")
        else:
            self.used.add((kind, ref))
