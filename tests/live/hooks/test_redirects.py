"""A page that the policy allows may redirect to a host that it does not name. Both hosts are the test's own."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from opencorvus import Policy
from opencorvus.testing import call


@pytest.fixture
def site():
    class Pages(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            target = {"/away": f"http://localhost:{site.server_port}/other", "/near": "/page"}.get(self.path)
            self.send_response(302 if target else 200)
            self.send_header(*(("Location", target) if target else ("Content-Type", "text/plain")))
            self.end_headers()
            self.wfile.write(b"" if target else b"A page")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as site:
        site.asked = []
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


def test_a_redirect_is_followed_only_to_a_host_that_the_policy_names(sandbox, model, project, site):
    host = f"127.0.0.1:{site.server_port}"
    model.script(*(call("webfetch", url=f"http://{host}/{page}", format="text") for page in ("near", "away")), "Done.")
    with sandbox.client(project) as client:
        result = client.threads.start(policy=Policy(fetch=[host])).run("Go.")
    assert site.asked == ["/near", "/page", "/away"]
    assert [used.status for used in result.tool_calls] == ["completed", "error"]
    assert result.denied[0].input["url"] == f"http://localhost:{site.server_port}/other"
