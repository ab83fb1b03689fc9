import pytest

from scripts.contract.build import data
from scripts.release.report import compare, markdown
from tests.unit.importing.documents import NUMBER, TEXT, imported, obj, op, tagged

PET = obj(name=TEXT)
CAT, DOG, FISH = tagged("cat"), tagged("dog"), tagged("fish")
NAMED, EITHER = {"anyOf": [{**TEXT, "const": "boss"}, TEXT]}, {"anyOf": [TEXT, NUMBER]}
SHORT = {**TEXT, "maxLength": 3}


def keyed(keys):
    return obj(ages={"type": "object", "propertyNames": keys, "additionalProperties": NUMBER})


def many(items):
    return {"type": "array", "items": items}


def report(folder, old, new, **options):
    previous = imported(folder, old, **options)
    return compare(previous, imported(folder, new, previous, version="1.1.0", **options))


def choice(*values):
    return obj(size={**TEXT, "enum": list(values)})


def test_nothing_changed(tmp_path):
    found = report(tmp_path, {"pet.get": op(PET)}, {"pet.get": op(PET)})
    assert found.operations == found.models == ([], [], {})


def test_added_and_removed(tmp_path):
    text = markdown(report(tmp_path, {"pet.get": op(PET)}, {"toy.get": op(obj(price=NUMBER))}))
    assert [line for line in text.splitlines() if line] == [
        "# OpenCorvus 1.0.0 to 1.1.0",
        "## Operations: 1 added, 1 removed, 0 changed; 1 breaking",
        "- Added `toy.get`",
        "- **Breaking:** removed `pet.get`",
        "## Models: 1 added, 1 removed, 0 changed; 1 breaking",
        "- Added `ToyResult`",
        "- **Breaking:** removed `PetResult`",
    ]


@pytest.mark.parametrize(
    ("old", "new", "text", "breaking"),
    [
        (op(PET), op(PET, query=["dry?"]), "new optional parameter `dry`", False),
        (op(PET), op(PET, query=["dry"]), "new required parameter `dry`", True),
        (op(PET, query=["dry"]), op(PET), "parameter `dry` was removed", True),
        (op(PET, PET), op(PET, obj(name=TEXT, age=NUMBER)), "new required body field `age`", True),
        (op(PET), op(obj(name=TEXT, age=NUMBER)), "field `age`, which older servers may not send", True),
        (op(obj(["name"], name=TEXT)), op(PET), "is now required, which older servers may not send", True),
        (op(PET), op(obj(["age"], name=TEXT, age=NUMBER)), "new optional field `age`", False),
        (op(PET), op(obj(["name"], name=TEXT)), "field `name` is now optional", True),
        (op(PET), op(obj(name=NUMBER)), "field `name` is now number, and was string", True),
        (op(obj(name=TEXT)), op(obj(name=NAMED)), 'is now "boss" or string, and was string', False),
        (op(PET, obj(name=TEXT)), op(PET, obj(name=NAMED)), 'is now "boss" or string, and was string', False),
        (op(PET, obj(size=TEXT)), op(PET, obj(size=EITHER)), "is now string or number", False),
        (op(PET, obj(size=EITHER)), op(PET, obj(size=TEXT)), "is now string, and was string or number", True),
        (op(obj(size=TEXT)), op(obj(size=EITHER)), "is now string or number", True),
        (op(obj(size=EITHER)), op(obj(size=TEXT)), "is now string, and was string or number", False),
        (op(obj(all=many(TEXT))), op(obj(all=many(NAMED))), 'is now array of "boss" or string', False),
        (op(obj(all=many(TEXT))), op(obj(all=many(NUMBER))), "is now array of number", True),
        (op(PET, keyed(SHORT)), op(PET, keyed({"anyOf": [*NAMED["anyOf"][:1], SHORT]})), "has other limits", False),
        (op(PET, keyed(SHORT)), op(PET, keyed({**TEXT, "maxLength": 2})), "has other limits", True),
        (op(choice("s")), op(choice("s", "m")), 'can also be "m"', False),
        (op(PET, choice("s", "m")), op(PET, choice("s")), 'no longer lists "m"', True),
        (op({"anyOf": [CAT, DOG]}), op({"anyOf": [CAT, DOG, FISH]}), "new member `PetFish`", False),
        (op({"anyOf": [CAT, DOG, FISH]}), op({"anyOf": [CAT, DOG]}), "lost the member `PetFish`", True),
    ],
)
def test_a_change_is_marked_when_it_would_break_a_caller(tmp_path, old, new, text, breaking):
    found = report(tmp_path, {"pet.get": old}, {"pet.get": new})
    assert text in markdown(found)
    assert list(found.operations.changed) == ["pet.get"]
    assert found.operations.breaking == ["pet.get"] * breaking


def test_a_new_error_is_reported_although_all_errors_share_one_body(tmp_path):
    def failing(*names):
        errors = op({"anyOf": [obj(name={"const": name}) for name in names]})["responses"]["200"]
        return {"pet.get": {**op(PET), "responses": {**op(PET)["responses"], "409": errors}}}

    one_body = [correction for correction in data("corrections.yaml")["corrections"] if "errors" in correction]
    found = report(tmp_path, failing("Busy"), failing("Busy", "Asleep"), corrections=one_body)
    assert found.operations.changed == {"pet.get": [("can fail with `Asleep`", False)]}
