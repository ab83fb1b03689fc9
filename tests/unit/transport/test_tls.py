"""HTTPS, as behind a gateway."""

import os
import ssl
import subprocess

import pytest

from opencorvus import NetworkError
from tests.support.loopback import Loopback, reply, stream, wait_until
from tests.unit.transport.samples import HEALTH, delta, said


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "loopback.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext"
    files = ["-keyout", path.with_suffix(".key"), "-out", path]
    subprocess.run([*command.split(), "subjectAltName=IP:127.0.0.1", *files], check=True, capture_output=True)
    return path


@pytest.fixture
def peer(certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_suffix(".key"))
    with Loopback(reply(HEALTH), tls=context) as peer:
        yield peer


def garble(exchange):
    os.write(exchange.connection.fileno(), b"\x17\x03\x03\x00\x20" + bytes(32))
    exchange.hold()


def test_a_trusted_certificate_is_accepted(client):
    assert client.global_.health().healthy


def test_an_untrusted_certificate_is_refused(client, peer, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    for attempt in (client.event.subscribe().__enter__, client.global_.health):
        with pytest.raises(NetworkError, match="CERTIFICATE_VERIFY_FAILED"):
            attempt()
    assert not peer.requests


def test_a_damaged_record_is_a_network_error(client, peer):
    peer.script(garble)
    with pytest.raises(NetworkError):
        client.global_.health()
    peer.script(stream(then=garble))
    with pytest.raises(NetworkError):
        list(client.event.subscribe(max_retries=0))


def test_closing_wakes_a_reader(client, peer, background):
    peer.script(stream(delta("a")))
    events, seen = client.event.subscribe(idle_timeout=600), []
    loop = background(lambda: [seen.append(event) for event in events])
    wait_until(lambda: seen)
    events.close()
    loop.result(25)
    assert said(seen) == ["a"]
