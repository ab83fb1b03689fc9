"""The checks of docs/streams.md."""

from tests.support.manual_checks import block


@block('"session.created"')
def the_new_session_is_an_event(page):
    assert page.run() == "Demo\n"
