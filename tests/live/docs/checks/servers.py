"""The checks of docs/servers.md."""

from tests.support.manual_checks import block


@block("client.process.kind")
def the_embedded_server_is_described(page):
    kind, url, version = page.run().split()
    assert kind == page.kind
    assert url.startswith("http://127.0.0.1:")
    if page.line == "opencorvus":  # A build from source gives its version as "local".
        with page.sandbox.client(page.project) as client:
            assert version == client.request("GET", "/global/health")["version"]
    else:
        assert version.startswith({"opencode1": "1.", "opencode2": "2."}[page.line])


@block("local_server.status()")
def the_shared_server_starts_and_stops(page):
    assert "http://127.0.0.1:" in page.run()
    assert page.value("local_server.status()") is None
