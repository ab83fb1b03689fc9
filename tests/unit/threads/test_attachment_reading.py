import pytest

from opencorvus import UnsupportedError
from opencorvus._values.attachments import read_attachments

TEXT = "Größe\n日本\n"


@pytest.mark.parametrize(
    "saved", [TEXT.encode("utf-8-sig"), TEXT.replace("\n", "\r\n").encode(), TEXT.replace("\n", "\r").encode()]
)
def test_text_reads_the_same_however_it_was_saved(saved):
    (clean,) = read_attachments([TEXT.encode()])
    assert TEXT in clean.text
    assert read_attachments([saved]) == [clean]


def test_every_way_to_give_a_file(tmp_path, monkeypatch):
    (tmp_path / "a.png").write_bytes(b"text after all")
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    data = b"text after all"
    parts = read_attachments(["a.png", "~/a.png", tmp_path / "a.png", ("a.png", data), ("a.png", bytearray(data))])
    assert [part.text for part in parts] == ["<attachment name='a.png'>\ntext after all\n</attachment>"] * 5


@pytest.mark.parametrize(
    ("data", "mime"),
    [
        (b"\x89PNG\r\n", "image/png"),
        (b"\xff\xd8\xff\xe0", "image/jpeg"),
        (b"GIF89a", "image/gif"),
        (b"RIFF\0\0\0\0WEBP", "image/webp"),
        (b"%PDF-1.4 all ASCII", "application/pdf"),
    ],
)
def test_the_content_tells_a_binary_type(data, mime):
    (file,) = read_attachments([("notes.txt", data)])
    assert (file.name, file.mime, file.data) == ("notes.txt", mime, data)


@pytest.mark.parametrize("data", [TEXT.encode("utf-16"), "Größe".encode("cp1252"), b"a\0b", b"RIFF\0\0\0\0WAVE"])
def test_anything_else_is_refused_by_name(data):
    with pytest.raises(UnsupportedError, match="attachment-2: it is not UTF-8 text"):
        read_attachments([b"fine", data])


@pytest.mark.parametrize("attachments", ["notes.md", b"text", [7], [("name", "text")], ("a.txt", b"text")])
def test_misuse_is_refused(attachments):
    with pytest.raises(TypeError, match="attachment"):
        read_attachments(attachments)
