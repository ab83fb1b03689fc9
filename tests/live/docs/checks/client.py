"""The checks of docs/client.md."""

from tests.support.manual_checks import block


@block("client.session.prompt(")
def the_reply_has_the_models_text(page):
    assert page.run("Hello to you.") == "['Hello to you.']\n"


@block(".with_response(")
def a_missing_session_gives_its_status(page):
    page.run()
    assert page.value("response.status_code") == 404


@block("list_global.iter(")
def the_session_is_listed(page):
    assert page.value("session.id") in page.run()


@block("client.opencode.event.subscribe(")
def the_text_comes_as_an_event(page):
    assert page.run("Hello.") == "Hello.\n"


@block("RefreshingToken(")
def the_client_is_made_without_a_request(page):
    page.run()
    assert page.value("gateway.directory") == "/srv/repo"


@block("except NotFoundError")
def the_error_has_its_status(page):
    assert " 404 " in page.run()
