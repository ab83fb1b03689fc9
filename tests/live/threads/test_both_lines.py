"""OpenCode 1 and OpenCode 2 on one database, where neither sees the turns that the other adds after the import."""

import pytest

from opencorvus import OpenCorvus, UnsupportedError
from opencorvus.testing import ScriptedModel, isolated_env

pytestmark = pytest.mark.only("opencode1")


def test_a_thread_that_went_on_under_the_other_line_is_refused_until_it_is_forked(tmp_path, opencode2_program):
    (project := tmp_path / "project").mkdir()
    with ScriptedModel(*["Done."] * 9) as model:
        env = isolated_env(tmp_path / "home") | {"OPENCODE_DB": "both.db"}
        options = {"directory": project, "config": model.config(), "env": env}
        with OpenCorvus.embedded(kind="opencode", **options) as old:
            for key in ("stays", "moves"):
                old.threads.get_or_create(key).run("Before the import.")
            with OpenCorvus.embedded(executable=opencode2_program, **options) as new:
                new.threads.get_or_create("moves").run("On OpenCode 2.")
                for key in ("stays", "later"):
                    old.threads.get_or_create(key).run("On OpenCode 1.")
                sent = len(model.requests)

                for client, key, cause in [
                    (new, "stays", "it has gone on under OpenCode 1"),
                    (new, "later", "its key 'later' has gone on as thread ses.* under OpenCode 1"),
                    (old, "moves", "it has gone on under OpenCode 2"),
                ]:
                    with pytest.raises(UnsupportedError, match=rf"{cause}.*both\.db.*thread\.fork"):
                        client.threads.get_or_create(key).run("Refused.")
                assert len(model.requests) == sent

                assert new.threads.get_or_create("stays").fork().run("Forked.").text == "Done."
                assert old.threads.get_or_create("moves").fork().run("Forked.").text == "Done."
                assert new.threads.get_or_create("moves").run("Again.").text == "Done."
                assert old.threads.get_or_create("stays").run("Again.").text == "Done."
