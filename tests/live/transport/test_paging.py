"""Every paged list, walked in small pages, must give what one large page holds."""

import pytest

from opencorvus.squads import Agent, Squad, Step, Workflow
from tests.support.tasks import completing_tasks
from tests.support.twins import clients

pytestmark = pytest.mark.only("opencorvus")


@pytest.fixture
def build():
    """One flavour is enough here: the unit tests page with both."""
    with clients("sync") as build:
        yield build


@pytest.fixture
def walk(connect, relay):
    """Walks a list with `limit=1` unless told otherwise, and checks that it took several pages."""
    client = connect(base_url=relay.url)

    def walk(pick, *args, **options):
        before = len(relay.requests)
        items = list(pick(client).iter(*args, **{"limit": 1, **options}))
        assert len(relay.requests) - before > 1 and len(items) > 1
        return items

    return walk


def test_sessions_and_missions(client, walk, project):
    chats = [client.coding.chat.session.create().session.id for _ in range(3)]
    works = [client.coding.work.session.create().session.id for _ in range(3)]
    drafts = [client.mission.create_draft(title=name, request=name, product_pillar="code") for name in "abc"]
    here = {"directory": project}

    assert [each.id for each in walk(lambda c: c.coding.chat.sessions.list)] == chats[::-1]
    assert [each.id for each in walk(lambda c: c.coding.work.sessions.list)] == works[::-1]
    assert [each.mission_id for each in walk(lambda c: c.mission.list, **here)] == [d.mission_id for d in drafts[::-1]]
    assert walk(lambda c: c.session.list_global, **here) == client.session.list_global(**here)
    assert walk(lambda c: c.work_ledger.list, **here) == client.work_ledger.list(**here).rows
    for id in chats:
        client.coding.chat.session.set_archived(id, archived=True)
    assert walk(lambda c: c.work_ledger.list_archived, **here) == client.work_ledger.list_archived(**here).rows


def test_squads(client, walk, connect, project):
    assert walk(lambda c: c.expert_squad.search) == client.expert_squad.search(limit=20).entries
    assert walk(lambda c: c.global_.composer_expert_squads) == client.global_.composer_expert_squads(limit=20).entries
    market = walk(lambda c: c.expert_squad.market, limit=20)
    assert len({repr(entry) for entry in market}) == len(market) == client.expert_squad.market().total_count

    flows = [Workflow(f"flow-{number:02}", [Step("bake", "baker")]) for number in range(25)]
    squad = Squad("bakery", summary="Bakes.", version="2026.01.15.1", agents=[Agent("baker")], workflows=flows)
    client.squads.install(squad)
    place = {"id": "bakery", "namespace": "local", "installation_scope": "project"}
    assert len(client.expert_squad.inspect(**place).workflows) < 25
    assert [each.id for each in connect().expert_squad.inspect.iter(**place)] == [flow.id for flow in flows]
    # Only an evolution campaign makes a record, so this list is empty.
    assert list(connect().expert_squad.evolution_history.iter(**place)) == []


def test_squad_diagnostics(client, walk, project):
    for name in "abc":
        folder = project / ".opencorvus/expert-squads/local" / name
        folder.mkdir(parents=True)
        (folder / "expert-squad.jsonc").write_text("{}")
    assert walk(lambda c: c.expert_squad.diagnostics) == client.expert_squad.diagnostics(limit=20).entries


def before(page):
    place = page.history
    return {"before": place.oldest_timestamp, "before_order_key": place.oldest_order_key}


def ids(messages):
    return [message.info.id for message in messages]


def test_a_sessions_history(client, walk, model):
    model.respond(lambda request: "Hello.")
    session = client.session.create(kind="assistant", title="Demo")
    for text in "abc":
        client.session.prompt(session.id, parts=[{"type": "text", "text": text}])
    tail = client.session.conversation(session.id, tail_limit=1)
    older = walk(lambda c: c.session.conversation.history, session.id, limit=2, **before(tail))
    whole = ids(client.session.messages(session.id))
    assert ids(tail.transcript) == whole[5:]
    assert ids(older) == whole[3:5] + whole[1:3] + whole[:1]  # the pages go back in time, and each is oldest first


def test_tasks(client, walk, model, project):
    model.respond(completing_tasks())
    tasks = []
    for text in ("One", "Two"):
        tasks.append(task := client.tasks.start(text))
        task.wait(timeout=240)
    task.followup("Again")
    task.wait(timeout=240)

    listed = walk(lambda c: c.task.global_.list, directory=project)
    assert [item.task.id for item in listed] == [each.id for each in tasks[::-1]]
    mail = [item.id for item in client.mailbox.list().items]
    assert [item.id for item in walk(lambda c: c.mailbox.list)] == mail
    sequences = [event.sequence for event in walk(lambda c: c.task.conversation.events, task.id, limit=3)]
    whole = [event.sequence for event in client.task.conversation.events(task.id).events]
    assert sequences == whole[: len(sequences)] == sorted(set(sequences))
    tail = client.task.conversation(task.id, tail_limit=1)
    older = walk(lambda c: c.task.conversation.history, task.id, **before(tail))
    assert ids(tail.transcript)[::-1] + ids(older) == ids(client.task.conversation(task.id).transcript)[::-1]
