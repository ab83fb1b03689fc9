"""Starting threads, and finding them again."""

import json
import subprocess
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from opencorvus import OpenCorvus, OpenCorvusError, ThreadNotFoundError, UnsupportedError
from tests.support.bare import new_session, session_path
from tests.support.runs import delegate

CHILD = """
import json, sys
from opencorvus import OpenCorvus, OpenCorvusError, OpenCorvus

key, access = json.load(sys.stdin)
with OpenCorvus(**access) as client:
    thread = client.threads.get_or_create(key)
    print(json.dumps([thread.id, thread.run("Second.").text]))
"""


@pytest.fixture
def key():
    return f"Ticket #7 / Größe 100% & 日本 {uuid.uuid4()}"


def ids(threads):
    return [thread.id for thread in threads]


def test_a_resumed_thread_has_its_settings_and_its_history(client, connect, model):
    thread = client.threads.start(title="Größe", model="scripted/backup", instructions="Answer in Latin.")
    model.script("Unus.", "Duo.")
    thread.run("First.")
    again = connect().threads.resume(thread.id)
    assert (again.id, again.title, again.model, again.key) == (thread.id, "Größe", "scripted/backup", None)
    assert again.run("Second.").text == "Duo."
    request = model.requests[-1]
    assert (request.model, request.prompts) == ("scripted/backup", ["First.", "Second."])
    assert "Answer in Latin." in request.system


def test_instructions_given_to_resume_do_not_stay_with_a_thread_that_has_none(connect, model):
    thread = connect().threads.start(title="Plain")
    model.respond("Fine.")
    thread.run("Before.")
    for plain in (lambda: thread, lambda: connect().threads.resume(thread.id)):
        connect().threads.resume(thread.id, instructions="Answer in Greek.").run("Once.")
        plain().run("After.")
    assert ["in Greek" in request.system for request in model.requests] == [False, True, False, True, False]
    assert len({request.system[:200] for request in model.requests[::2]}) == 1


def test_options_given_to_resume_hold_for_that_object(client, model):
    thread = client.threads.start(model="scripted/backup", instructions="Answer in Latin.")
    model.respond("Fine.")
    client.threads.resume(thread.id, model="scripted/main", instructions="Answer in Greek.").run("One.")
    thread.run("Two.")
    assert [(r.model, "in Greek" in r.system, "in Latin" in r.system) for r in model.requests] == [
        ("scripted/main", True, False),
        ("scripted/backup", False, True),
    ]


def test_an_untitled_session_from_elsewhere_can_be_resumed(client, http, model):
    model.script("Hello.")
    assert client.threads.resume(new_session(http)).run("Hi.", timeout=120).text == "Hello."


@pytest.mark.parametrize("id", ["ses_00000000000000000000000000", "my-key", "", "ses_x/../y"])
def test_resuming_no_thread_is_an_error(client, id):
    with pytest.raises(ThreadNotFoundError):
        client.threads.resume(id)


def test_a_thread_of_a_newer_sdk_is_refused_and_hides_no_other(connect, sandbox, http):
    client = connect(directory=(directory := sandbox.project()))
    http.params = {"directory": str(directory)}
    newer = new_session(http, metadata={"opencorvus_sdk": {"version": 3}})
    with pytest.raises(UnsupportedError, match="newer version"):
        client.threads.resume(newer)
    thread = client.threads.start()
    assert ids(client.threads.list()) == [thread.id]


def test_another_process_finds_the_thread_by_its_key(client, server, project, model, key):
    thread = client.threads.get_or_create(key, model="scripted/backup")
    assert (thread.key, thread.title) == (key, key)
    model.script("One.", "Two.")
    thread.run("First.")
    access = {"base_url": server.url, "kind": server.kind, "password": server.password, "directory": str(project)}
    command = [sys.executable, "-c", CHILD]
    child = subprocess.run(command, input=json.dumps([key, access]), capture_output=True, text=True, timeout=200)
    assert child.returncode == 0, child.stderr
    assert json.loads(child.stdout) == [thread.id, "Two."]
    assert (model.requests[-1].model, model.requests[-1].prompts) == ("scripted/backup", ["First.", "Second."])


def test_a_key_outlasts_renaming_archiving_and_forking_but_not_deletion(client, http, key):
    thread = client.threads.get_or_create(key, title="Before")
    http.patch(session_path(http, thread.id), json={"title": "After"}).raise_for_status()
    assert (thread.title, thread.refresh().title) == ("Before", "After")
    thread.archive()
    assert thread.fork().key is None
    assert client.threads.get_or_create(key).id == thread.id
    assert client.threads.get_or_create(key.upper()).id != thread.id
    thread.delete(with_forks=True)
    assert client.threads.get_or_create(key).id != thread.id


def test_each_folder_has_its_own_keys(client, connect, project, tmp_path, key):
    folders = [project / "package", tmp_path / "a", tmp_path / "b"]  # the last two are no git repositories
    for folder in folders:
        folder.mkdir(exist_ok=True)
    clients = [client, *(connect(directory=folder) for folder in folders)]
    made = [each.threads.get_or_create(key).id for each in clients]
    assert len(set(made)) == 4
    assert [each.threads.get_or_create(key).id for each in clients] == made


def test_clients_that_race_for_a_key_get_one_thread(sandbox, project, key):
    racers = 6
    nobody_has_found_one = threading.Barrier(racers, timeout=120)

    class Racing(httpx.HTTPTransport):
        def handle_request(self, request):
            if (request.method, request.url.path.removeprefix("/api")) == ("POST", "/session"):
                nobody_has_found_one.wait()
            return super().handle_request(request)

    def race(_):
        with sandbox.client(project, transport=Racing()) as client:
            return client.threads.get_or_create(key).id

    with ThreadPoolExecutor(racers) as pool, sandbox.client(project) as client:
        (winner,) = set(pool.map(race, range(racers)))
        assert ids(thread for thread in client.threads.list() if thread.key == key) == [winner]


def test_an_old_thread_is_found_behind_more_than_a_page_of_newer_ones(sandbox, key, http):
    http.params = {"directory": str(directory := sandbox.project())}
    with sandbox.client(directory) as client:
        old = client.threads.get_or_create(key)
        for _ in range(205):
            new_session(http, title="Filler")
        assert client.threads.get_or_create(key).id == old.id
        listed = ids(client.threads.list())
    assert (len(set(listed)), len(listed), listed[-1]) == (206, 206, old.id)


def test_the_list_has_threads_and_forks_by_last_use(client, model, kind):
    first, second = client.threads.start(on_approval=lambda request: True), client.threads.start()
    fork = second.fork()
    model.script(delegate(kind, "Help."), "Helped.", "Done.")
    assert first.run("Go.").steps == 3
    listed = client.threads.list()
    assert ids(listed[:3]) == [first.id, fork.id, second.id]
    model.script("Again.")
    assert listed[0].run("Go on.").text == "Again."


def test_bad_options_start_no_thread(client):
    before = ids(client.threads.list())
    with pytest.raises(TypeError, match=r"threads\.start has no option system; it takes"):
        client.threads.start(system="Be brief.")
    with pytest.raises(TypeError, match=r"threads\.get_or_create has no option system"):
        client.threads.get_or_create("brief", system="Be brief.")
    with pytest.raises(ValueError, match="provider/model"):
        client.threads.start(model="sonnet")
    with pytest.raises(UnsupportedError, match="no mode 'poet'"):
        client.threads.start(mode="poet")
    with pytest.raises(TypeError, match="instructions must be a string, not list"):
        client.threads.start(instructions=["Be brief."])
    with pytest.raises(ValueError, match="instructions is empty"):
        client.threads.start(instructions=" ")
    with pytest.raises(ValueError, match="key is a string"):
        client.threads.get_or_create(7)
    assert ids(client.threads.list()) == before


@pytest.mark.only("opencode")
def test_a_project_folder_that_is_missing_is_named(sandbox, server, model):
    model.script("Hello.")
    folder = sandbox.project()
    with sandbox.client(folder) as client:
        thread = client.threads.start()
        thread.run("Go.")
    with (
        sandbox.client(folder.rename(f"{folder}-renamed")) as client,
        pytest.raises(UnsupportedError, match=f"{folder}: OpenCode finds no such folder"),
    ):
        client.threads.resume(thread.id).run("Go.")
    with (
        OpenCorvus(server.url, password=server.password, kind=server.kind, directory=f"{folder}-typo") as client,
        pytest.raises(OpenCorvusError, match=f"{folder}-typo") as raised,
    ):
        client.threads.start().run("Go.")
    assert ("bunfs" in str(raised.value), len(model.requests)) == (False, 1)
