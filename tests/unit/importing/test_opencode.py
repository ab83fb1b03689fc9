"""The steps of the import that only OpenCode's document goes through."""

from scripts.contract import effect, events
from scripts.contract.build import data
from scripts.contract.document import follow, members, ref, routes
from scripts.contract.servers import OPENCODE
from tests.unit.importing.documents import NUMBER, TEXT, obj, op, schemas, upstream


def document_with(operations, **named):
    return upstream(operations) | {"components": {"schemas": named}}


def test_only_a_reply_that_holds_nothing_but_data_is_an_envelope():
    replies = {
        "a.plain": obj(data=TEXT),
        "a.located": obj(data=TEXT, location=TEXT),
        "a.page": obj(data=TEXT, cursor=TEXT),
        "a.optional": obj(["data"], data=TEXT),
    }
    effect.normalize(document := document_with({name: op(reply) for name, reply in replies.items()}))
    wrapped = [name for name, route in routes(document).items() if "x-envelope" in route.operation]
    assert wrapped == ["a.located", "a.plain"]


def test_a_name_loses_its_suffix_unless_another_schema_has_that_name():
    reply = obj(a=ref("PetEncoded"), b=ref("ToyEncoded"))
    effect.normalize(document := document_with({"a.get": op(reply)}, PetEncoded=TEXT, ToyEncoded=TEXT, Toy=NUMBER))
    assert set(schemas(document)) == {"Pet", "Toy", "ToyEncoded"}
    assert reply["properties"] == {"a": ref("Pet"), "b": ref("ToyEncoded")}


def test_events_that_do_not_fit_a_newer_document_are_reported_and_the_rest_are_kept():
    subscribe = op(TEXT)
    subscribe["parameters"] = [{"name": "types", "schema": {"enum": ["session.renamed", "pet.fed"]}}]
    document = document_with({"event.subscribe": subscribe})
    messages = list(events.add_schemas(document, data("events.yaml", OPENCODE)))
    assert [text for text in messages if "has no shape" in text] == [
        "events.yaml: the event pet.fed has no shape, so it is read as `Unknown`"
    ]
    assert any("no schema Model.Ref" in text for text in messages)
    by_type = {each["properties"]["type"]["const"]: each for each in members(follow(document, ref("Event")))}
    assert by_type["session.renamed"]["properties"]["data"] == obj(sessionID=TEXT, title=TEXT)
    assert by_type["session.model.selected"]["properties"]["data"]["properties"]["model"] == {}
