"""Packages that pass the format's rules, each with the place where the server's rules refuse it, or None.

The unit tests hold `check` to these verdicts, and the live tests hold the real server to them.
"""

from opencorvus.squads import Agent, Scheduler, Skill, Squad

AGENT = "manifest.capability_projection.agents.baker"
SKILL = "---\nname: knead\ndescription: Knead dough.\n---\nKnead.\n"


def bakery(files=None, role="delegated-worker", **refs):
    agents = [Agent("baker", role=role, refs=refs), Agent("miller")]
    return Squad("bakery", summary="Bakes.", version="2026.01.15.1", agents=agents, files=files or {})


def skilled(files):
    return bakery({"skills/knead/SKILL.md": SKILL, **files}, package_skill_refs=["bakery/shared/knead"])


def stray(path, content="x"):
    return bakery({path: content}), f"files.{path}"


def ref(key, value, files=None):
    return bakery(files, **{key: [value]}), f"{AGENT}.{key}"


_KNEAD = Skill("knead", 'Knead: "firmly" # always', "Knead.")
RULES = {
    "plain": (bakery(), None),
    "integrity role": (bakery(role="integrity"), None),
    "shared skill with its files": (skilled({"skills/knead/notes/tips.md": "Tips."}), None),
    "built skills and prompts": (
        Squad(
            "bakery",
            summary="Bakes.",
            version="2026.01.15.1",
            scheduler=Scheduler(prompt="Lead.", skills=[_KNEAD]),
            agents=[Agent("baker", prompt="Bake.", skills=[_KNEAD])],
        ),
        None,
    ),
    "skill in a nested folder": (
        bakery({"skills/hand/knead/SKILL.md": SKILL}, package_skill_refs=["bakery/shared/hand/knead"]),
        None,
    ),
    "plain file named runtime": (skilled({"skills/knead/runtime": "x"}), None),
    "folder named runtime": (skilled({"skills/knead/runtime/a": "x"}), "files.skills/knead/runtime/a"),
    "skill within a skill": (skilled({"skills/knead/a/SKILL.md": SKILL}), "files.skills/knead/a/SKILL.md"),
    "skill without front matter": (skilled({"skills/knead/SKILL.md": "Knead."}), "files.skills/knead/SKILL.md"),
    "unknown role": (bakery(role="pastry"), f"{AGENT}.base_role"),
    "top-level file": stray("notes.md"),
    "top-level folder": stray("notes/a.md"),
    "undeclared agent": stray("agents/ghost/system.md"),
    "undeclared prompt": stray("agents/baker/system.md"),
    "stray file of an agent": stray("agents/baker/notes.md"),
    "file outside a skill": stray("skills/notes.md"),
    "unused skill": stray("skills/knead/SKILL.md", SKILL),
    "unused tool": stray("agents/baker/tools/weigh.ts"),
    "unused MCP server": stray("mcp/oven.json", "{}"),
    "tool in another language": stray("tools/weigh.py"),
    "asset without a tool": stray("assets/a.txt"),
    "library without a tool": stray("lib/a.ts"),
    "default MCP server": ref("default_mcp_server_refs", "default/mcp/oven"),
    "malformed default skill": ref("default_skill_refs", "knead"),
    "malformed default MCP tool": ref("default_mcp_tool_refs", "default/mcp/oven/prompt/heat"),
    "missing skill": ref("package_skill_refs", "bakery/shared/knead"),
    "missing MCP server": ref("package_mcp_tool_refs", "bakery/shared/oven/tool/heat"),
    "another agent's skill": ref(
        "package_skill_refs", "bakery/miller/knead", {"agents/miller/skills/knead/SKILL.md": SKILL}
    ),
}
