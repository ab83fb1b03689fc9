"""OpenCode 2 leaves out a malformed setting of a project that it opens after its start, and only logs that."""

from contextlib import suppress

import pytest

from opencorvus import OpenCorvus, ServerStartError, local_server
from opencorvus.testing import ScriptedModel, isolated_env
from tests.support.runs import eventually

pytestmark = pytest.mark.only("opencode2")

BAD_RULE = '{"permission": {"bash": "denny"}}'
BAD_JSON = '{"permission": {'


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    env, project = isolated_env(tmp_path_factory.mktemp("home")), tmp_path_factory.mktemp("project")
    with ScriptedModel() as model:
        options = {"kind": "opencode", "directory": project, "config": model.config(), "env": env}
        with OpenCorvus.embedded(trust_project=True, **options) as client:
            yield client, model


def project_with(folder, name, text):
    (file := folder / name).parent.mkdir(parents=True)
    file.write_text(text)
    return folder


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("opencode.json", BAD_RULE, "permission.bash"), (".opencode/opencode.jsonc", BAD_JSON, "everything")],
    ids=["setting", "file"],
)
def test_a_run_is_refused_until_the_file_is_corrected(embedded, tmp_path, name, text, cause):
    client, model = embedded
    model.reset()
    project = project_with(tmp_path / 'a "b"', name, text)
    thread = client.with_options(directory=project).threads.start()
    with pytest.raises(ServerStartError, match=f"finds invalid: {cause} in {project / name}"):
        thread.run("Go.")
    assert model.requests == []
    model.script("Elsewhere.", "Corrected.")
    assert client.threads.start().run("Go.").text == "Elsewhere."

    def correct_and_run():
        (project / name).write_text("{}")
        with suppress(ServerStartError):  # The server may have been reading the old text at that very moment.
            return thread.run("Go.").text

    assert eventually(correct_and_run) == "Corrected."


def test_the_shared_server_refuses_only_that_project(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    options = {"kind": "opencode", "env": isolated_env(tmp_path / "home"), "trust_project": True}
    try:
        with pytest.raises(ServerStartError, match=r"finds invalid: permission\.bash in .*bad/opencode\.json"):
            OpenCorvus.local(directory=project_with(tmp_path / "bad", "opencode.json", BAD_RULE), **options)
        OpenCorvus.local(directory=project_with(tmp_path / "bad-not", "opencode.json", "{}"), **options).close()
    finally:
        local_server.stop()


def test_a_server_that_the_client_did_not_start_refuses_a_file_that_is_not_json(embedded, tmp_path):
    server, project = embedded[0].process, project_with(tmp_path / "bad", "opencode.json", BAD_JSON)
    with (
        OpenCorvus(server.url, kind="opencode", password=server.password, directory=project) as client,
        pytest.raises(ServerStartError, match=r"bad/opencode\.json is not valid JSON"),
    ):
        client.threads.start().run("Go.")
