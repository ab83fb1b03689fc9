import pytest

from scripts.contract.build import data
from scripts.release.report import compare, markdown
from tests.unit.importing.documents import NUMBER, TEXT, imported, obj, op, tagged

PET = obj(name=TEXT)
CAT, DOG, FISH = tagged("cat"), tagged("dog"), tagged("fish")


def report(folder, old, new, **options):
    released = imported(folder, old, **options)
    return compare(released, imported(folder, new, released, version="1.1.0", **options))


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
        "- **Breaking:** removed `pet.get`, which stays as deprecated",
        "## Models: 1 added, 1 removed, 0 changed; 1 breaking",
        "- Added `ToyResult`",
        "- **Breaking:** removed `PetResult`, which stays as deprecated",
    ]


@pytest.mark.parametrize(
    ("old", "new", "text", "breaking"),
    [
        (op(PET), op(PET, query=["dry?"]), "new optional parameter `dry`", False),
        (op(PET), op(PET, query=["dry"]), "new required parameter `dry`", True),
        (op(PET, query=["dry"]), op(PET), "parameter `dry` was removed", True),
        (op(PET, PET), op(PET, obj(name=TEXT, age=NUMBER)), "new required body field `age`", True),
        (op(PET), op(obj(name=TEXT, age=NUMBER)), "new required field `age`", False),
        (op(PET), op(obj(["name"], name=TEXT)), "field `name` is now optional", True),
        (op(PET), op(obj(name=NUMBER)), "field `name` is now number, and was string", True),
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
