"""Read by mypy and pyright, never run. Each line that ends in `# wrong` must be flagged, and no other."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, assert_type

from opencorvus import AsyncOpenCorvus, OpenCorvus, approve_all, tool, types


@dataclass
class Verdict:
    safe: bool


@tool
def double(number: int) -> int:
    """Double a number."""
    return number * 2


def raw(client: OpenCorvus) -> None:
    session = client.session.create(kind="assistant", title="Demo", directory=Path("repo"))
    assert_type(session, types.Session)
    assert_type(session.parent_id, str | None)
    assert_type(client.session.list(), list[types.Session])
    assert_type(client.session.get.with_response(session.id).data, types.Session | None)
    assert_type(client.task.project_archive("tsk_1"), bytes)
    client.session.prompt(session.id, parts=[{"type": "text", "text": "hi"}])
    client.project.current()
    client.project.current.init_git()
    with client.event.subscribe(idle_timeout=30) as stream:
        for event in stream:
            if isinstance(event, types.EventMessagePartDelta):
                assert_type(event.properties.delta, str)

    client.session.create(kind="assistant", titel="Demo")  # wrong
    client.session.create(title="Demo")  # wrong
    client.session.get(3)  # wrong
    client.sesion.list()  # wrong
    print(session.titel)  # wrong
    client.event.subscribe(idle_timeot=30)  # wrong
    OpenCorvus(pasword="secret")  # wrong


def helpers() -> None:
    assert_type(double(2), int)
    with OpenCorvus.embedded(directory=".", approvals="ask", timeout=10) as client:
        thread = client.threads.start(tools=[double], on_approval=approve_all)
        assert_type(thread.run("Is it safe?", output=Verdict).output, Verdict)
        assert_type(thread.run("Is it safe?", output={"type": "boolean"}).output, Any)
        with thread.run_streamed("Go on.", max_steps=3) as run:
            assert_type(next(run.text_stream), str)
        thread.run("Go on.", max_step=3)  # wrong
    double("two")  # wrong


async def asynchronous() -> None:
    async with AsyncOpenCorvus.embedded(directory=".") as client:
        assert_type(await client.session.get("ses_1"), types.Session)
        thread = await client.threads.start()
        assert_type((await thread.run("Is it safe?", output=Verdict)).output, Verdict)
        print(client.session.get("ses_1").id)  # wrong
