"""Where threads differ on OpenCorvus. These also run from recordings."""

import pytest
from pydantic import BaseModel, field_validator

from opencorvus import OutputValidationError, TurnFailedError, UnsupportedError
from opencorvus.testing import call, fail


class City(BaseModel):
    name: str

    @field_validator("name")
    @classmethod
    def no_shouting(cls, name):
        if name.isupper():
            raise ValueError("do not shout")
        return name


def test_output_is_read_from_the_call_that_ends_in_a_500(taped):
    taped.model.script(call("StructuredOutput", name="Oslo"), call("StructuredOutput", name="OSLO"))
    with taped.client() as client:
        thread = client.threads.start()
        assert thread.run("Which?", output=City).output == City(name="Oslo")
        assert [(turn.prompt, turn.status) for turn in thread.turns()] == [("Which?", "completed")]
        with pytest.raises(OutputValidationError, match="do not shout"):
            thread.run("Louder.", output=City)


def test_a_fork_follows_its_thread_and_goes_with_it(taped):
    taped.model.script("Salve.")
    with taped.client() as client:
        thread = client.threads.get_or_create("key", model="scripted/backup", instructions="Answer in Latin.")
        fork = client.threads.resume(thread.fork().id)
        assert (fork.key, fork.model) == (None, "scripted/backup")
        fork.set_mode("chat")
        assert fork.run("Hello.").text == "Salve."
        assert not taped.live or "Answer in Latin." in taped.model.requests[0].system
        with pytest.raises(UnsupportedError, match="instructions of the thread it came from"):
            client.threads.resume(fork.id, instructions="Answer in Greek.").run("Hello.")
        with pytest.raises(UnsupportedError, match=f"{fork.id}.*with_forks=True"):
            thread.delete()
        thread.delete(with_forks=True)
        assert client.threads.list() == []


def test_a_failed_turn_is_not_forked(taped):
    taped.model.script(fail(400))
    with taped.client() as client:
        thread = client.threads.start()
        with pytest.raises(TurnFailedError) as failed:
            thread.run("Go.")
        with pytest.raises(UnsupportedError, match=f"before='{failed.value.result.id}'"):
            thread.fork()


def test_what_opencorvus_cannot_do_sends_nothing(taped):
    with taped.client() as client:
        thread = client.threads.start(allowed_tools=["read"])
        with pytest.raises(UnsupportedError, match="would get every tool"):
            thread.fork()
        with pytest.raises(UnsupportedError, match="only text attachments"):
            thread.run("Look.", attachments=[b"\x89PNG"])
        assert [(each.id, list(each.turns())) for each in client.threads.list()] == [(thread.id, [])]
