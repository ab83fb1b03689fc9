"""The config and the environment that a server is given."""

import json
from types import MappingProxyType

import pytest

from opencorvus import ServerStartError
from opencorvus._backends import launcher_for
from opencorvus._launch.servers import LAUNCHERS
from opencorvus._server.plan import make_plan
from tests.support.programs import program


@pytest.fixture
def plan(tmp_path):
    return lambda kind="opencorvus", **options: make_plan(
        LAUNCHERS, {"executable": program(tmp_path / kind), **options}
    )


def given_to_server(plan):
    env = plan.environment(plan.launcher.start_config(plan.approvals, plan.config))
    return json.loads(env[f"{plan.kind.upper()}_CONFIG_CONTENT"])


def test_only_the_policy_is_added_so_the_browser_server_stays(plan):
    config = MappingProxyType({"model": "a/b", "experimental": MappingProxyType({"other": 1})})
    assert given_to_server(plan(config=config)) == {
        "model": "a/b",
        "experimental": {"other": 1, "continue_loop_on_deny": True},
        "permission_mode": "ask",
    }
    assert given_to_server(plan(approvals="allow"))["permission_mode"] == "full_access"


@pytest.mark.parametrize(
    "text",
    ['{"username": "Zoë"}', '\ufeff{\r\n  // who\r\n  "username": "Zoë",\r\n}\r\n'],
    ids=["plain", "as-saved"],
)
def test_the_inline_config_of_the_environment_is_kept(plan, monkeypatch, text):
    monkeypatch.setenv("OPENCORVUS_CONFIG_CONTENT", text)
    assert plan(config={"model": "a/b"}).config == {"username": "Zoë", "model": "a/b"}


@pytest.mark.parametrize(("text", "message"), [("{", "is not valid JSON"), ("[]", "must hold a JSON object")])
def test_a_bad_inline_config_names_its_variable(plan, text, message):
    with pytest.raises(ServerStartError, match=f"OPENCODE_CONFIG_CONTENT {message}"):
        plan("opencode", env={"OPENCODE_CONFIG_CONTENT": text})


def test_a_conflict_names_the_setting_but_not_its_values(plan):
    first, second = ({"provider": {"p": {"options": {"apiKey": key}}}} for key in ("sk-one", "sk-two"))
    with pytest.raises(ServerStartError, match=r"provider\.p\.options\.apiKey") as caught:
        plan(config=first, env={"OPENCORVUS_CONFIG_CONTENT": json.dumps(second)})
    assert "sk-" not in str(caught.value)


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("opencorvus", {"config": {"permission_mode": "full_access"}}, "approvals='ask' over permission_mode"),
        ("opencorvus", {"config": {"permission": {"bash": "deny"}}}, "would ignore"),
        ("opencode", {"config": {"permission": "allow"}}, r"permission\.\* is 'allow'"),
        ("opencode", {"config": {"agent": {"build": {"permission": {"edit": "allow"}}}}}, r"agent\.build\."),
        ("opencode", {"env": {"OPENCODE_PERMISSION": '{"bash": "allow"}'}}, "bash is 'allow'"),
        ("opencode", {"approvals": "allow", "config": {"permission": {"bash": "ask"}}}, "bash is 'ask'"),
    ],
)
def test_a_config_that_contradicts_approvals_is_refused(plan, kind, options, message):
    with pytest.raises(ServerStartError, match=message):
        plan(kind, **options)


@pytest.mark.parametrize("kind", ["opencorvus", "opencode1"])
def test_a_server_that_reports_another_policy_is_noticed(kind):
    assert launcher_for(kind).enforces_approvals("ask", {}, launcher_for(kind).start_config("ask", {}))
    assert not launcher_for(kind).enforces_approvals("ask", {}, launcher_for(kind).start_config("allow", {}))
    assert not launcher_for(kind).enforces_approvals("ask", {}, {})


def test_env_adds_to_the_callers_and_none_removes(plan, monkeypatch):
    monkeypatch.setenv("KEPT", "1")
    monkeypatch.setenv("REMOVED", "1")
    env = plan(env={"ADDED": "2", "REMOVED": None}).environment({})
    assert (env["KEPT"], env["ADDED"], env.get("REMOVED")) == ("1", "2", None)


@pytest.mark.parametrize(
    ("lower", "upper", "expected"),
    [
        (None, None, "127.0.0.1,localhost,::1"),
        ("a.test, localhost", "b.test", "a.test,localhost,b.test,127.0.0.1,::1"),
        (None, "*", "*"),
    ],
)
def test_loopback_joins_the_hosts_that_bypass_a_proxy(plan, lower, upper, expected):
    env = plan(env={"no_proxy": lower, "NO_PROXY": upper}).environment({})
    assert env["no_proxy"] == env["NO_PROXY"] == expected


def test_each_password_is_new_and_appears_only_in_the_environment(plan):
    first, second = plan(env={"OPENCORVUS_SERVER_PASSWORD": ""}), plan()
    assert len({"", first.password, second.password}) == 3
    assert first.password not in f"{first!r} {first.launcher.arguments(first.hostname, 1, None, owned=True)}"
    assert first.environment({})["OPENCORVUS_SERVER_PASSWORD"] == first.password
