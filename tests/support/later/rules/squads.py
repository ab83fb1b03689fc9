"""Squads: only version 2 of the manifest is taken. The server behind gets it as version 1, without the SDK's help."""

import base64
import io
import json
import zipfile
from urllib.parse import unquote

from ..relay import error, rule

MANIFEST = "expert-squad.jsonc"
KINDS = ("skill", "tool", "mcp_server", "mcp_tool", "mcp_prompt", "mcp_resource")


def _member(member, sets):
    lists = {f"{whose}_{kind}_refs": [] for whose in ("default", "package") for kind in KINDS}
    member |= {"inherit_base_tools": False, "built_in_tool_ids": [], **lists}
    refs = member.pop("capability_refs")
    for ref in refs:  # grows as sets are met
        _, kind, source, owner, name = map(unquote, ref.split(":"))
        if kind == "capability_set":
            refs += sets[name]["member_refs"] if source == "package" else []
            member["inherit_base_tools"] |= name == f"{member['base_role']}-base"
        elif owner == "tool-registry":
            member["built_in_tool_ids"].append(name)
        else:
            member[f"{'package' if source == 'package' else 'default'}_{kind}_refs"].append(name)


@rule("POST /expert-squad/import-file")
def only_version_2_is_taken(request, forward):
    given, packed = zipfile.ZipFile(io.BytesIO(base64.b64decode(request.json["archiveBase64"]))), io.BytesIO()
    manifest = json.loads(given.read(MANIFEST))
    if (version := manifest["schema_version"]) != 2:
        return error(400, "ExpertSquadPackageError", f"Unsupported Expert Squad schema version {version}; expected 2.")
    projection, sets = manifest["capability_projection"], manifest.pop("capability_sets")
    for member in (projection["scheduler"], *projection["agents"].values()):
        _member(member, sets)
    for workflow in projection.setdefault("virtual_workflows", {}).values():
        workflow.pop("strategy", None)
    with zipfile.ZipFile(packed, "w") as archive:
        for name in given.namelist():
            archive.writestr(
                name, json.dumps(manifest | {"schema_version": 1}) if name == MANIFEST else given.read(name)
            )
    request.json["archiveBase64"] = base64.b64encode(packed.getvalue()).decode()
    return forward(request)
