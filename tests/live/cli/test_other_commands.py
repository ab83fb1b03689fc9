import json

import pytest

from opencorvus.testing import fail


def checks(done):
    return {each["check"]: each for each in json.loads(done.stdout)["checks"]}


@pytest.mark.only("opencode2")
def test_api_calls_the_operations_of_opencode2(corvus):
    made = json.loads(corvus("api", "opencode.session.create", "title=2024").stdout)
    read = json.loads(corvus("api", "opencode.session.get", f"sessionID={made['id']}").stdout)
    assert read["title"] == "2024"
    assert json.loads(corvus("api", "opencode.event.subscribe", "--count", 1).stdout)["type"] == "server.connected"
    missing = corvus("api", "opencode.session.get", "session_id=ses_missing")
    assert (missing.returncode, missing.stdout, "404" in missing.stderr) == (1, "", True)
    other_api = corvus("api", "session.list")
    assert (other_api.returncode, "opencode." in other_api.stderr) == (6, True), other_api.stderr


@pytest.mark.only("opencode1", "opencorvus")
def test_api_calls_reads_and_streams(corvus, project):
    made = json.loads(corvus("api", "session.create", "kind=assistant", "title=2024").stdout)
    read = json.loads(corvus("api", "session.get", f"sessionID={made['id']}").stdout)
    assert (read["title"], read["directory"]) == ("2024", str(project))
    assert json.loads(corvus("api", "event.subscribe", "--count", 1).stdout)["type"] == "server.connected"
    missing = corvus("api", "session.get", "session_id=ses_missing")
    assert (missing.returncode, missing.stdout) == (1, "")
    assert "404" in missing.stderr


@pytest.mark.only("opencorvus")
def test_api_walks_all_pages(corvus):
    lines = corvus("api", "expertSquad.market", "limit=2", "--all", "--count", 5).stdout.splitlines()
    assert len({json.loads(line)["id"] for line in lines}) == 5


def test_doctor_passes_a_good_server_without_calling_the_model(corvus, model, kind, server):
    done = corvus("doctor", "--json")
    found = checks(done)
    assert (done.returncode, model.requests) == (0, [])
    assert {name: each["status"] for name, each in found.items()} == dict.fromkeys(
        ("server", "auth", "project", "approvals", "models", "model"), "ok"
    )
    assert found["server"]["detail"].startswith(kind)
    assert server.password not in done.stdout


def test_doctor_finds_a_wrong_password_and_a_wrong_model(corvus):
    refused = corvus("doctor", OPENCORVUS_SERVER_PASSWORD="not-the-password")
    assert refused.returncode == 4
    assert "Correct OPENCORVUS_SERVER_PASSWORD" in refused.stdout
    unknown = corvus("doctor", "--model", "scripted/none")
    assert unknown.returncode == 1
    assert "cannot use scripted/none" in unknown.stdout


def test_doctor_tries_the_model_and_leaves_no_thread(corvus, model):
    model.script("ready", fail(401, "the key is wrong"))
    before = corvus("threads", "--archived").stdout
    assert "scripted/main answered" in corvus("doctor", "--try").stdout
    failed = corvus("doctor", "--try", "--json")
    assert failed.returncode == 1
    assert "the key is wrong" in checks(failed)["model"]["detail"]
    assert corvus("threads", "--archived").stdout == before


def test_the_shared_server_starts_once_and_stops(alone, model, kind):
    model.respond("Hello.")
    first, second = alone("run", "One", "--kind", kind), alone("run", "Two")
    assert (first.stdout, second.stdout) == ("Hello.\n", "Hello.\n"), first.stderr
    assert ["corvus server stop" in each.stderr for each in (first, second)] == [True, False]
    status = json.loads(alone("server", "status", "--json").stdout)
    assert (status["running"], status["kind"], "password" in status) == (True, kind, False)
    assert status["url"] in alone("server", "status").stdout
    assert "the shared server" in checks(alone("doctor", "--json"))["server"]["detail"]
    assert alone("server", "stop").stdout == "Stopped the shared server.\n"
    assert alone("server", "status").returncode == 3


def test_doctor_finds_no_models_and_leaves_no_server(alone, kind):
    done = alone("doctor", "--kind", kind, "--json", **{f"{kind.upper()}_CONFIG_CONTENT": '{"enabled_providers": []}'})
    assert (done.returncode, checks(done)["models"]["status"]) == (1, "fail")
    assert "ANTHROPIC_API_KEY" in checks(done)["models"]["fix"]
    assert alone("server", "status").returncode == 3


@pytest.mark.only("opencode1")
def test_sync_is_unsupported_on_opencode1(corvus, project, tmp_path):
    done = corvus("sync", tmp_path, "-C", project)
    assert done.returncode == 6
    assert "needs OpenCorvus" in done.stderr


@pytest.mark.only("opencode2", "opencorvus")
def test_sync_shows_a_bar_and_reports_conflicts(corvus, project, tmp_path):
    (local := tmp_path / "local").mkdir()
    for name in "abc":
        (local / f"{name}.txt").write_text(name)
    terminal = corvus.on_terminal("sync", local, "-C", project)
    assert terminal.wait() == 0
    assert all(text in terminal.screen for text in ("Uploading", "━", "3/3", "3 uploaded, 0 deleted"))

    (local / "a.txt").write_text("mine")
    (project / "a.txt").write_text("theirs")
    (local / "b.txt").unlink()
    done = corvus("sync", local, "-C", project, "--delete", "--json")
    outcome = json.loads(done.stdout)
    assert (done.returncode, outcome["conflicts"], outcome["deleted"]) == (7, ["a.txt"], ["b.txt"])
    done = corvus("sync", local, "-C", project, "--overwrite")
    assert (done.returncode, done.stderr, (project / "a.txt").read_text()) == (0, "", "mine")
