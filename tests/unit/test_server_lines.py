"""What a start does about each line of OpenCode: telling them apart, their database and their default model."""

import json
import os
import subprocess
import sys

import pytest

from opencorvus import OpenCorvus, ServerStartError, UnsupportedError, local_server, start_server
from opencorvus._backends.opencode1 import rules
from opencorvus.testing import ScriptedModel, isolated_env, stall
from tests.support.programs import wrapped

pytestmark = pytest.mark.only("opencode")


@pytest.fixture
def options(line, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    (project := tmp_path / "project").mkdir()
    # If a guard failed, a request to a hosted model would end at this proxy.
    with ScriptedModel() as dead_end:
        env = isolated_env(tmp_path / "home") | dict.fromkeys(("HTTPS_PROXY", "https_proxy"), dead_end.url[:-3])
        env |= {name: None for name in os.environ if name.endswith(("_KEY", "_TOKEN")) or name.startswith("AWS_")}
        yield {"kind": "opencode", "directory": project, "env": env, "startup_timeout": 180}
        local_server.stop()


@pytest.mark.quick
@pytest.mark.parametrize("known", [{}, {"kind": "opencode"}])
def test_a_client_with_a_url_finds_out_the_line(server, model, project, line, known):
    model.script("Hello.")
    with OpenCorvus(server.url, password=server.password, directory=project, **known) as client:
        assert client.threads.start().run("Hi").text == "Hello."
        assert (client.info().kind, client.info().version[0]) == ("opencode", line[-1])


@pytest.mark.parametrize("switched_off", [None, "0"])
def test_with_no_model_and_no_key_nothing_is_sent(options, line, switched_off):
    if switched_off and line == "opencode1":
        options["config"] = {"disabled_providers": ["opencode"]}
    options["env"]["OPENCODE_DISABLE_FREE_MODELS"] = switched_off
    with OpenCorvus.embedded(**options) as client:
        thread = client.threads.start()
        with pytest.raises(UnsupportedError, match=r"prompt was not sent.*ANTHROPIC_API_KEY"):
            thread.run("Hi", timeout=60)
        assert not list(thread.turns())


@pytest.mark.only("opencode2")
@pytest.mark.parametrize("asked", [False, True])
def test_free_models_are_offered_only_if_a_settings_file_names_one(options, tmp_path, asked):
    settings = {"model": "opencode/big-pickle"} if asked else {"$schema": "https://opencode.ai/config.json"}
    (tmp_path / "home/.config/opencode/opencode.json").write_text(json.dumps(settings))
    counter = wrapped(tmp_path, "opencode", 'echo "$@" >> "$0.starts"')
    with OpenCorvus.embedded(executable=counter, **options) as client:
        assert any(model.id.startswith("opencode/") for model in client.models.list()) is asked
    (start,) = (tmp_path / "opencode.starts").read_text().splitlines()
    assert "--stdio" in start


@pytest.mark.only("opencode2")
@pytest.mark.parametrize("asked", [False, True])
def test_the_server_takes_snapshots_only_if_a_settings_file_asks(options, tmp_path, asked):
    (tmp_path / "home/.config/opencode/opencode.json").write_text(json.dumps({"snapshot": True} if asked else {}))
    with OpenCorvus.embedded(**options) as client:
        documents = [entry.get("info") or {} for entry in client.request("GET", "/api/config")]
    assert [each["snapshots"] for each in documents if "snapshots" in each] == [asked]


@pytest.mark.only("opencode2")
def test_a_later_process_does_not_ask_a_program_for_its_version(options, tmp_path, opencode2_program):
    program = """
import sys
from opencorvus import start_server
sys.addaudithook(lambda event, args: event == "subprocess.Popen" and "--version" in args[1] and print("asked"))
start_server(executable=sys.argv[1], directory=sys.argv[2]).close()
"""
    env = os.environ | options["env"] | {"OPENCORVUS_SDK_CACHE_DIR": str(tmp_path / "cache")}
    env = {name: value for name, value in env.items() if value is not None}
    command = [sys.executable, "-c", program, opencode2_program, options["directory"]]
    assert [subprocess.check_output(command, env=env, text=True) for _ in range(2)] == ["asked\n", ""]


@pytest.mark.only("opencode1")
def test_a_database_that_opencode_2_created_is_explained(options, opencode2_program):
    start_server(
        executable=opencode2_program, **options | {"env": options["env"] | {"OPENCODE_DB": "opencode.db"}}
    ).close()
    with pytest.raises(ServerStartError, match=r"OpenCode 2 created that file.*OPENCODE_DB=opencode-1\.db"):
        start_server(**options)
    options["env"]["OPENCODE_DB"] = "opencode-1.db"
    start_server(**options).close()


@pytest.mark.only("opencode1")
def test_a_shared_server_of_an_earlier_sdk_is_replaced_once_it_is_idle(options, tmp_path, monkeypatch):
    """The server is started as commit da7ecac did: without the rule for MCP resources, and with that record."""
    with ScriptedModel([pause := stall(), "Done."], "Hello.") as model:
        options["config"] = model.config()
        with monkeypatch.context() as earlier_sdk:
            earlier_sdk.delitem(rules._POLICY["ask"], "read*")
            OpenCorvus.local(**options).close()
        stored = json.loads((path := tmp_path / "state/local-server/server.json").read_text())
        path.write_text(json.dumps({key: stored[key] for key in stored.keys() - {"launcher", "setup"}}))
        old = local_server.status()
        earlier = OpenCorvus(old.url, password=old.password, directory=options["directory"])
        with earlier, earlier.threads.start().run_streamed("Hi") as run:
            pause.wait()
            with pytest.raises(ServerStartError, match=r"another version of the SDK.*local_server\.restart"):
                OpenCorvus.local(**options)
            pause.release()
            assert run.result().text == "Done."
        with OpenCorvus.local(**options) as client:
            assert client.threads.start().run("Hi").text == "Hello."
        assert local_server.status().pid != old.pid


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process inherit orphans as process 1 does")
def test_a_program_that_inherits_orphans_keeps_no_zombie(line):
    script = """if True:
        import ctypes, subprocess, psutil
        from opencorvus.testing import Sandbox, call

        ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER
        own = [subprocess.Popen("exit 7", shell=True, start_new_session=new) for new in (False, True)]
        with Sandbox(kind="opencode", approvals="allow") as sandbox, sandbox.client() as client:
            line = "(sleep 600 >/dev/null 2>&1 &); (setsid sleep 600 >/dev/null 2>&1 &); (sleep 0.1 &); echo started"
            sandbox.model.script(call("bash", command=line, description="Start"), "Done.")
            client.threads.start().run("Go")
            print(sandbox.model.requests[-1].tool_results[0].strip())
        print([each.wait() for each in own], psutil.Process().children())
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "started\n[7, 7] []\n"
