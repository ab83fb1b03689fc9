import inspect
import re
import subprocess
import sys

import httpx
import pytest

from opencorvus import AsyncOpenCorvus, OpenCorvus, types
from opencorvus_api import models
from opencorvus_api.namespaces import Api
from opencorvus_api.operations import OPERATIONS
from scripts.contract import CONTRACT, ROOT
from scripts.contract.document import load, routes
from scripts.contract.identifiers import CLIENT_NAMES, snake
from tests.support.operations import endpoint

ROUTES = routes(load(CONTRACT))


def answering(**reply):
    seen = []

    def answer(request):
        seen.append(request)
        request.read()
        return httpx.Response(200, **reply)

    return OpenCorvus("http://127.0.0.1", directory="/repo", transport=httpx.MockTransport(answer)), seen


def test_the_package_stays_small_and_every_model_loads():
    classes = [name for name in dir(models) if inspect.isclass(getattr(types, name))]
    assert 1000 < len(classes) <= 1300
    assert [name for name in dir(models) if re.search(r"Type\d|Response\d{3}", name)] == []
    assert max(len(str(path.relative_to(ROOT))) for path in (ROOT / "generated").rglob("*.py")) <= 120


def test_every_operation_is_on_both_clients_with_one_signature():
    assert OPERATIONS.keys() == ROUTES.keys()
    sync, asynchronous = OpenCorvus(), AsyncOpenCorvus()
    for name, route in ROUTES.items():
        pair = [endpoint(client, name).__call__ for client in (sync, asynchronous)]
        assert inspect.signature(pair[0]).parameters == inspect.signature(pair[1]).parameters, name
        assert [call.__doc__ for call in pair] == [route.operation["summary"]] * 2


def test_every_operation_has_a_summary_of_ours():
    bare = [name for name, route in ROUTES.items() if route.operation["summary"].endswith(f" {route.path}")]
    assert bare == [], "describe these in scripts/contract/summaries.yaml"


@pytest.mark.parametrize(
    ("wire", "python"),
    [
        ("messageIDs", "message_ids"),
        ("sessionID", "session_id"),
        ("baseURL", "base_url"),
        ("initGit", "init_git"),
        ("Last-Event-ID", "last_event_id"),
        ("global", "global_"),
        ("import", "import_"),
        ("type", "type"),
        ("$schema", "schema"),
    ],
)
def test_names_become_snake_case(wire, python):
    assert snake(wire) == python


def test_a_name_can_be_both_a_method_and_a_namespace():
    client, seen = answering(json={})
    for call in (client.project.current, client.project.current.init_git):
        with pytest.raises(Exception, match="missing"):
            call()
    assert [(request.method, request.url.path) for request in seen] == [
        ("GET", "/project/current"),
        ("POST", "/project/current/init-git"),
    ]


def test_the_importer_knows_every_name_that_the_client_uses():
    assert {name for name in dir(OpenCorvus) if not name.startswith("_")} - set(dir(Api)) == CLIENT_NAMES


def test_a_binary_reply_is_bytes():
    client, _ = answering(content=b"PK\x03\x04\xff", headers={"content-type": "application/zip"})
    assert client.task.project_archive("tsk_1") == b"PK\x03\x04\xff"


def test_a_call_loads_only_what_it_uses():
    code = """
import sys, httpx, opencorvus
reply = lambda request: httpx.Response(200, json=[])
opencorvus.OpenCorvus(transport=httpx.MockTransport(reply)).session.list()
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert len([name for name in loaded if name.startswith("opencorvus_api")]) < 15
    assert {"pydantic", "filelock", "psutil", "jsonschema", "opencorvus.runs"}.isdisjoint(loaded)


def test_threads_can_race_to_load_the_package():
    code = """
import sys
from concurrent.futures import ThreadPoolExecutor
from opencorvus import OpenCorvus, types
from opencorvus_api.operations import OPERATIONS
from operator import attrgetter
sys.setswitchinterval(1e-5)
client = OpenCorvus()
jobs = [(types, name) for name in ("Event", "Part", "TextPart", "Session") for _ in range(4)]
jobs += [(client, path) for path in OPERATIONS.values() if path.startswith(("session.", "task.")) for _ in range(4)]
with ThreadPoolExecutor(8) as pool:
    list(pool.map(lambda job: attrgetter(job[1])(job[0]), jobs))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr == ""
