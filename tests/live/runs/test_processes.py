"""Runs across forks, threads, event loops and copies of a client."""

import asyncio
import contextvars
import os
import pickle
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from opencorvus import ApprovalWarning, UnsupportedError
from opencorvus.testing import call, stall
from tests.support.forks import in_child, in_children, needs_fork
from tests.support.runs import shell

USER = contextvars.ContextVar("user", default="nobody")


async def whose() -> int:
    return os.getpid()


@pytest.fixture
def obedient(model):
    """A model that calls the tool which the prompt names, and answers with its result."""
    model.respond(lambda request: request.tool_results[-1] if request.tool_results else call(request.prompt))


@pytest.mark.usefixtures("obedient")
class TestForks:
    pytestmark = needs_fork

    def test_children_run_threads_and_tools_of_their_own(self, sandbox, project):
        with sandbox.client(project) as client:
            threads = [client.threads.start(tools=[whose]) for _ in range(2)]
            assert threads[0].run("whose").text == str(os.getpid())

            def work(thread):
                with client:
                    return thread.run("whose").text, str(os.getpid())

            for thread in threads:
                answer, pid = in_children(work, thread)[0]
                assert answer == pid
            assert threads[1].run("whose").text == str(os.getpid())

    def test_closing_in_a_child_ends_nothing_of_the_parents(self, sandbox, project, model):
        model.script([gate := stall(), call("whose")])
        with sandbox.client(project) as client, client.threads.start(tools=[whose]).run_streamed("whose") as run:
            gate.wait()
            assert isinstance(in_child(run.result), UnsupportedError)
            assert in_child(lambda: (run.interrupt(), client.close())) == (None, None)
            gate.release()
            assert run.result().text == str(os.getpid())

    def test_an_async_tool_works_on_a_new_client_after_a_fork(self, sandbox, project):
        def work():
            with sandbox.client(project) as client:
                return client.threads.start(tools=[whose]).run("whose").text == str(os.getpid())

        assert work()
        assert in_child(work) is True

    def test_an_embedded_server_is_alive_to_a_child(self, server):
        assert in_child(lambda: server.returncode) is None


def test_tools_and_handlers_see_the_callers_context_variables(sandbox, project, model):
    def now() -> str:
        return USER.get()

    async def later() -> str:
        return USER.get()

    def work(name):
        USER.set(name)
        model.script([call("now"), call("later")], shell("true"), "Done.")
        seen = []
        result = thread.run("Go.", on_approval=lambda request: not seen.append(USER.get()))
        return seen + [each.output for each in result.tool_calls[:2]]

    with sandbox.client(project) as client:
        thread = client.threads.start(tools=[now, later])
        for name in ("ada", "grace"):
            assert contextvars.copy_context().run(work, name) == [name] * 3


@pytest.mark.usefixtures("obedient")
def test_an_async_tool_of_the_sync_client_may_start_a_run_with_an_async_tool(sandbox, project):
    async def outer() -> str:
        return client.threads.start(tools=[whose]).run("whose", timeout=60).text

    with sandbox.client(project) as client:
        assert client.threads.start(tools=[outer]).run("outer", timeout=90).text == str(os.getpid())


@pytest.mark.usefixtures("obedient")
@pytest.mark.parametrize("loops_at_once", [1, 2])
def test_one_async_client_serves_many_event_loops(sandbox, project, loops_at_once):
    client = sandbox.async_client(project)

    async def one():
        return (await (await client.threads.start(tools=[whose])).run("whose", timeout=90)).text

    async def several():
        return await asyncio.gather(one(), one(), one())

    with ThreadPoolExecutor(loops_at_once) as pool:
        texts = list(pool.map(lambda _: asyncio.run(several()), range(2)))
    asyncio.run(client.close())
    assert texts == [[str(os.getpid())] * 3] * 2


@pytest.mark.usefixtures("obedient")
def test_each_copy_has_its_own_headers_and_tool_address(sandbox, project, unused_port):
    sent = []
    with (
        httpx.Client(event_hooks={"request": [sent.append]}, trust_env=False) as http,
        sandbox.client(project, http_client=http) as client,
    ):
        client.with_options(headers={"x-user": "a"}).threads.start(tools=[whose]).run("whose")
        sent.clear()
        copy = client.with_options(headers={"x-user": "b"}, tool_bind=("127.0.0.1", unused_port))
        assert copy.threads.start(tools=[whose]).run("whose").text == str(os.getpid())
        assert {request.headers["x-user"] for request in sent} == {"b"}
        assert "/event" in {request.url.path.removeprefix("/api") for request in sent}
        assert any(f"127.0.0.1:{unused_port}/".encode() in request.content for request in sent)


@pytest.fixture
def unused_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_a_result_pickles_whatever_its_handler_raised(thread, model):
    def handler(request):
        httpx.Response(403, request=httpx.Request("GET", "http://localhost/policy")).raise_for_status()

    model.script(shell("true"), "Very well.")
    with pytest.warns(ApprovalWarning):
        result = thread.run("Go.", on_approval=handler)
    (denial,) = pickle.loads(pickle.dumps(result)).denied
    assert isinstance(result.denied[0].error, httpx.HTTPStatusError)
    assert (denial.tool, str(denial.error)) == ("bash", str(result.denied[0].error))


@pytest.mark.usefixtures("obedient")
def test_closing_the_async_client_leaves_no_task(sandbox, project):
    async def main():
        async with sandbox.async_client(project) as client:
            await (await client.threads.start(tools=[whose])).run("whose")
        return asyncio.all_tasks() - {asyncio.current_task()}

    assert asyncio.run(main()) == set()


@pytest.mark.parametrize(("directory", "works"), [("'.'", True), ("os.path.abspath('../caf\\xe9')", False)])
def test_a_folder_with_an_accent_in_the_c_locale(server, model, tmp_path, directory, works):
    (folder := tmp_path / "café").mkdir()
    program = (
        f"import os, opencorvus; client = opencorvus.OpenCorvus(directory={directory}, kind={server.kind!r}); "
        "print(client.threads.start().run('Go.').text, len(client.threads.list()) > 0)"
    )
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env |= {"OPENCORVUS_SERVER_URL": server.url, "OPENCORVUS_SERVER_PASSWORD": server.password}
    if works:
        model.script("Done.")
    done = subprocess.run([sys.executable, "-c", program], cwd=folder, env=env, capture_output=True, text=True)
    assert done.stdout == ("Done. True\n" if works else ""), done.stderr
    assert works or "set PYTHONUTF8=1" in done.stderr
