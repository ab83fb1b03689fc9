"""Typed builders for squads, with defaults for the required manifest fields that authors rarely set."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypedDict, get_args

from ..errors import Diagnostic, SquadValidationError
from ._refs import GRANT_LISTS, SCHEDULER_ID, Ref, with_refs
from ._schema import INTEGRITY_CONTRACT, Strategy
from ._validation import Faults, repeated

Role = Literal[
    "delegated-worker",
    "intent-analysis",
    "requirements",
    "architect",
    "goal-workload-analyst",
    "build",
    "explore",
    "deep-research",
    "frontend-research",
    "frontend-design",
    "visual-qa",
    "integrity",
    "fact-check",
]
ROLES: tuple[str, ...] = get_args(Role)


class Refs(TypedDict, total=False):
    """References to the server's resources (`default_`) and to the package's own (`package_`)."""

    default_skill_refs: Sequence[str]
    """References to skills that the server provides."""
    package_skill_refs: Sequence[str]
    """References to skills that the package itself holds."""
    default_tool_refs: Sequence[str]
    """References to tools that the server provides."""
    package_tool_refs: Sequence[str]
    """References to tools that the package itself holds."""
    default_mcp_server_refs: Sequence[str]
    """References to MCP servers that the server provides."""
    package_mcp_server_refs: Sequence[str]
    """References to MCP servers that the package itself holds."""
    default_mcp_tool_refs: Sequence[str]
    """References to MCP tools that the server provides."""
    package_mcp_tool_refs: Sequence[str]
    """References to MCP tools that the package itself holds."""
    default_mcp_prompt_refs: Sequence[str]
    """References to MCP prompts that the server provides."""
    package_mcp_prompt_refs: Sequence[str]
    """References to MCP prompts that the package itself holds."""
    default_mcp_resource_refs: Sequence[str]
    """References to MCP resources that the server provides."""
    package_mcp_resource_refs: Sequence[str]
    """References to MCP resources that the package itself holds."""


def _as_list(names: Iterable[str]) -> list[str]:
    """Return the names as a list. A single string counts as one name."""
    return [names] if isinstance(names, str) else list(names)


def _title(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def _without_none(**fields: object) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


@dataclass(frozen=True)
class Skill:
    """Instructions that an agent loads when `description` fits its work."""

    name: str
    description: str
    instructions: str

    def _text(self) -> str:
        name, description = (json.dumps(text, ensure_ascii=False) for text in (self.name, self.description))
        return f"---\nname: {name}\ndescription: {description}\n---\n\n{self.instructions}"


@dataclass(frozen=True)
class CapabilitySet:
    """Capability refs that several members share, through their `capabilities`. It needs version 2."""

    id: str
    description: str
    refs: Sequence[str]

    def _manifest_entry(self) -> dict[str, Any]:
        return {"description": self.description, "member_refs": sorted(set(_as_list(self.refs)))}


@dataclass(frozen=True, kw_only=True)
class _Member:
    prompt: str | None = None
    tools: Sequence[str] = ()
    skills: Sequence[Skill] = ()
    inherit_base_tools: bool = True
    refs: Refs = field(default_factory=Refs)
    capabilities: Sequence[str | CapabilitySet] = ()

    def _grants(self, squad_id: str, name: str) -> dict[str, Any]:
        given: Mapping[str, Any] = self.refs
        lists = {key: _as_list(given.get(key, ())) for key in (*GRANT_LISTS, *given)}
        lists["built_in_tool_ids"] += _as_list(self.tools)
        lists["package_skill_refs"] += [f"{squad_id}/{name}/{skill.name}" for skill in self.skills]
        prompt = None if self.prompt is None else f"agents/{name}/system.md"
        refs = [
            str(Ref("capability_set", "package", squad_id, each.id)) if isinstance(each, CapabilitySet) else each
            for each in self._capabilities()
        ]
        optional = _without_none(prompt=prompt, capability_refs=refs or None)
        return {**optional, "inherit_base_tools": self.inherit_base_tools, **lists}

    def _capabilities(self) -> Sequence[str | CapabilitySet]:
        return [self.capabilities] if isinstance(self.capabilities, str | CapabilitySet) else self.capabilities

    def _files(self, name: str) -> dict[str, str]:
        skills = {f"agents/{name}/skills/{skill.name}/SKILL.md": skill._text() for skill in self.skills}
        return skills | _without_none(**{f"agents/{name}/system.md": self.prompt})


@dataclass(frozen=True, kw_only=True)
class Scheduler(_Member):
    """The orchestrator, which hands out the work. It takes `Agent`'s prompt, tools, skills and other grants."""


@dataclass(frozen=True)
class Agent(_Member):
    """A member of the squad. `prompt` is the text of its system prompt, and `tools` are ids of built-in tools.

    `capabilities` takes `CapabilitySet`s and what `capability_ref` gives, and needs version 2.
    """

    id: str
    _: KW_ONLY
    role: Role = "delegated-worker"
    label: str | None = None
    description: str | None = None

    def _manifest_entry(self, squad_id: str) -> dict[str, Any]:
        return _without_none(
            label=_title(self.id) if self.label is None else self.label,
            description=self.description,
            base_role=self.role,
            execution_contract=INTEGRITY_CONTRACT if self.role == "integrity" else None,
        ) | self._grants(squad_id, self.id)


@dataclass(frozen=True)
class Step:
    """A node of a workflow: `agent` does it once the steps in `after` are done.

    `when` and `repeat_until` are conditions in plain words, for the scheduler to judge. They need version 2.
    """

    id: str
    agent: str
    _: KW_ONLY
    after: Sequence[str] = ()
    description: str | None = None
    when: str | None = None
    repeat_until: str | None = None

    def _manifest_entry(self) -> dict[str, Any]:
        description = _title(self.id) if self.description is None else self.description
        entry = {"agent_id": self.agent, "description": description, "depends_on": sorted(set(_as_list(self.after)))}
        return entry | _without_none(when=self.when, repeat_until=self.repeat_until)


@dataclass(frozen=True)
class Workflow:
    """A graph of steps that the scheduler can follow.

    Attributes:
        strategy: Only "dag", the default, forbids cycles. Any other needs version 2.
        guidance: Advice for the scheduler, beside the steps or in their place. It needs version 2.
    """

    id: str
    steps: Sequence[Step] = ()
    _: KW_ONLY
    label: str | None = None
    description: str | None = None
    strategy: Strategy = "dag"
    guidance: str | None = None

    def _manifest_entry(self, schema_version: int) -> dict[str, Any]:
        label = _title(self.id) if self.label is None else self.label
        return _without_none(
            label=label,
            description=label if self.description is None else self.description,
            strategy=None if (schema_version, self.strategy) == (1, "dag") else self.strategy,
            guidance=self.guidance,
            nodes={step.id: step._manifest_entry() for step in self.steps},
        )


@dataclass(frozen=True)
class Setting:
    """A value that whoever installs the squad can configure."""

    key: str
    _: KW_ONLY
    type: Literal["boolean", "text", "secret"] = "text"
    required: bool = False
    label: str | None = None
    description: str | None = None
    placeholder: str | None = None

    def _manifest_entry(self) -> dict[str, Any]:
        return _without_none(**vars(self) | {"label": _title(self.key) if self.label is None else self.label})


@dataclass(frozen=True)
class Squad:
    """A whole package. Every function that takes a manifest or a definition takes this too.

    Attributes:
        summary: What the squad does. It is the default of `guidance` and of the readme's text.
        version: `YYYY.MM.DD.N`.
        guidance: When to choose the squad. It is the default of `selector`, the text of selector.md.
        files: Further files, by their path in the package.
        artifact_publishers: For an artifact type, `<squad id>/<type>`, the ref of the only tool of the package that may
            publish it, or None for the server alone. It needs version 2.
        schema_version: The manifest's version. By default it is 1, unless the squad has something that needs 2.
            `client.squads.install` converts to the version that the server takes.
    """

    id: str
    _: KW_ONLY
    summary: str
    version: str
    namespace: str = "local"
    agents: Sequence[Agent] = ()
    workflows: Sequence[Workflow] = ()
    scheduler: Scheduler = field(default_factory=Scheduler)
    pillars: Sequence[Literal["code", "work"]] = ("code", "work")
    settings: Sequence[Setting] = ()
    name: str | None = None
    label: str | None = None
    description: str | None = None
    guidance: str | None = None
    readme: str | None = None
    selector: str | None = None
    files: Mapping[str, str | bytes] = field(default_factory=dict)
    artifact_publishers: Mapping[str, str | None] | None = None
    schema_version: Literal[1, 2] | None = None

    @property
    def manifest(self) -> dict[str, Any]:
        """The manifest as a plain dict, not yet validated."""
        self._refuse_repeated_ids()
        version = self._version()

        def written(member: dict[str, Any]) -> dict[str, Any]:
            return with_refs(member, self.id) if version == 2 else member

        return _without_none(
            schema_version=version,
            namespace=self.namespace,
            id=self.id,
            name=self.name,
            label=_title(self.id) if self.label is None else self.label,
            description=self.description,
            version=self.version,
            product_pillars=sorted(set(_as_list(self.pillars))),
            readme="README.md",
            selector={
                "summary": self.summary,
                "selection_guidance": self.summary if self.guidance is None else self.guidance,
                "instructions": "selector.md",
            },
            configuration={"fields": [setting._manifest_entry() for setting in self.settings]}
            if self.settings
            else None,
            capability_sets={each.id: each._manifest_entry() for each in self._capability_sets()}
            if version == 2
            else None,
            capability_projection={
                "scheduler": written({"base_role": SCHEDULER_ID, **self.scheduler._grants(self.id, SCHEDULER_ID)}),
                "agents": {agent.id: written(agent._manifest_entry(self.id)) for agent in self.agents},
                "virtual_workflows": {workflow.id: workflow._manifest_entry(version) for workflow in self.workflows},
            },
            artifact_publishers=dict(self.artifact_publishers) if self.artifact_publishers else None,
        )

    @property
    def definition(self) -> dict[str, Any]:
        """The manifest and the files as a plain dict, not yet validated."""
        manifest = self.manifest
        written = self.scheduler._files(SCHEDULER_ID) | _without_none(
            **{"README.md": self.readme, "selector.md": self.selector}
        )
        for agent in self.agents:
            written |= agent._files(agent.id)
        faults = Faults()
        for path in written.keys() & self.files.keys():
            faults.add(f"files.{path}", "is given both in `files` and by another argument; keep one")
        faults.raise_any()
        defaults = {
            "README.md": f"# {manifest['label']}\n\n{self.summary}\n",
            "selector.md": f"{manifest['selector']['selection_guidance']}\n",
        }
        return {"manifest": manifest, "files": {**defaults, **written, **self.files}}

    def _capability_sets(self) -> list[CapabilitySet]:
        sets: list[CapabilitySet] = []
        for member in (self.scheduler, *self.agents):
            sets += [each for each in member._capabilities() if isinstance(each, CapabilitySet) and each not in sets]
        return sets

    def _version(self) -> int:
        steps = [step for workflow in self.workflows for step in workflow.steps]
        newer = {
            "artifact_publishers": self.artifact_publishers,
            "capabilities": any(member.capabilities for member in (self.scheduler, *self.agents)),
            "strategy": any(workflow.strategy != "dag" for workflow in self.workflows),
            "guidance": any(workflow.guidance is not None for workflow in self.workflows),
            "when": any(step.when is not None for step in steps),
            "repeat_until": any(step.repeat_until is not None for step in steps),
        }
        used = [name for name, value in newer.items() if value]
        if used and self.schema_version == 1:
            raise SquadValidationError([Diagnostic("manifest.schema_version", f"must be 2 for {', '.join(used)}")])
        return (2 if used else 1) if self.schema_version is None else self.schema_version

    def _refuse_repeated_ids(self) -> None:
        """Raise if an id is used twice, because the later entry would silently replace the earlier one."""
        workflows = "capability_projection.virtual_workflows"
        groups: dict[str, Sequence[Agent | Workflow | Step | CapabilitySet]] = {
            "capability_sets": self._capability_sets(),
            "capability_projection.agents": self.agents,
            workflows: self.workflows,
            **{f"{workflows}.{workflow.id}.nodes": workflow.steps for workflow in self.workflows},
        }
        faults = Faults()
        for place, items in groups.items():
            for message in repeated(item.id for item in items):
                faults.add(f"manifest.{place}", message)
        faults.raise_any()
