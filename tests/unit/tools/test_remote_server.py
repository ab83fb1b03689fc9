import httpx
import pytest

from opencorvus import OpenCorvus, UnsupportedError
from opencorvus.tools._host.host import listen_address


def remote(**options):
    def fail(request):
        pytest.fail(f"nothing should be sent, but {request.url.path} was")

    return OpenCorvus("https://agents.invalid", directory="/srv/app", transport=httpx.MockTransport(fail), **options)


def ping(): ...


def test_a_remote_server_needs_a_public_url_before_anything_is_sent():
    with remote(kind="opencorvus") as client, pytest.raises(UnsupportedError, match="tool_url="):
        client.threads.start(tools=[ping])


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("tools.invalid:8765", "http"),
        ("http://user:s3cret@tools.invalid:8765", "no credentials"),
        ("http://tools.invalid:8765?token=s3cret", "no credentials or query"),
        ("https://tools.invalid", "tool_bind="),
    ],
)
def test_an_unusable_public_url_is_refused(url, reason):
    with remote(tool_url=url) as client, pytest.raises(ValueError, match=reason) as raised:
        client.threads.start(tools=[ping])
    assert "s3cret" not in str(raised.value)


def test_the_endpoint_listens_where_the_url_points_unless_told_otherwise():
    with remote(tool_url="http://192.0.2.5:8765") as client:
        assert listen_address(client._runtime) == ("192.0.2.5", 8765)
    with remote(tool_url="https://tools.invalid", tool_bind=("127.0.0.1", 8765)) as client:
        assert listen_address(client._runtime) == ("127.0.0.1", 8765)
