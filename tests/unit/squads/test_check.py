import pytest

from opencorvus.squads import check, validate_package, write_package
from tests.unit.squads.samples import places
from tests.unit.squads.server_rules import AGENT, RULES, bakery


@pytest.mark.parametrize("name", RULES)
def test_server_rule(name):
    squad, place = RULES[name]
    validate_package(squad)
    if place is None:
        assert check(squad).definition == squad.definition
    else:
        assert place in places(check, squad)


def test_lists_what_only_the_server_can_judge(tmp_path):
    squad = bakery(
        {"tools/weigh.ts": "x", "assets/a.txt": "x", "mcp/oven.jsonc": "{}"},
        built_in_tool_ids=["read"],
        default_mcp_tool_refs=["default/mcp/web/tool/get"],
        package_tool_refs=["bakery/shared/weigh"],
        package_mcp_prompt_refs=["bakery/shared/oven/prompt/heat"],
    )
    assert [item.path for item in check(write_package(tmp_path / "bakery", squad).directory).unverified] == [
        "files.assets/a.txt",
        "files.mcp/oven.jsonc",
        "files.tools/weigh.ts",
        f"{AGENT}.built_in_tool_ids",
        f"{AGENT}.default_mcp_tool_refs",
        f"{AGENT}.package_mcp_prompt_refs",
    ]
    assert check(bakery()).unverified == []
