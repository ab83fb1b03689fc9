"""Build, validate, analyse and write Expert Squads, with no server and no network. `client.squads` installs them."""

from ..errors import Diagnostic, SquadValidationError
from ._builders import Agent, CapabilitySet, Refs, Role, Scheduler, Setting, Skill, Squad, Step, Workflow
from ._check import CheckResult, check
from ._collaboration import validate_collaboration
from ._convert import convert_manifest, convert_package
from ._folder import WrittenPackage, load_package, write_package
from ._manifest import SquadLike, validate_manifest
from ._package import (
    ARTIFACT_DISCOVERY_TOOLS,
    ARTIFACT_PUBLISH_TOOLS,
    ARTIFACT_TOOLS,
    asset_path,
    render_package,
    validate_package,
    validate_path,
)
from ._refs import capability_ref
from ._sources import validate_source_capabilities
from ._topology import Topology, Wave, analyze_topology, to_mermaid

__all__ = [
    "ARTIFACT_DISCOVERY_TOOLS",
    "ARTIFACT_PUBLISH_TOOLS",
    "ARTIFACT_TOOLS",
    "Agent",
    "CapabilitySet",
    "CheckResult",
    "Diagnostic",
    "Refs",
    "Role",
    "Scheduler",
    "Setting",
    "Skill",
    "Squad",
    "SquadLike",
    "SquadValidationError",
    "Step",
    "Topology",
    "Wave",
    "Workflow",
    "WrittenPackage",
    "analyze_topology",
    "asset_path",
    "capability_ref",
    "check",
    "convert_manifest",
    "convert_package",
    "load_package",
    "render_package",
    "to_mermaid",
    "validate_collaboration",
    "validate_manifest",
    "validate_package",
    "validate_path",
    "validate_source_capabilities",
    "write_package",
]
