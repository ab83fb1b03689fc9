"""Where files are cut."""

import pytest

from opencorvus.search import CodeIndex
from tests.support.search import fill

# Each source, and its definitions as "kind first-last parent.name".
SOURCES = {
    "a.py": (
        "x = 1  # aside\n# Why.\n@cache\nasync def load():\n    def inner():\n        pass\n\nclass Box:\n"
        "    def open(self):\n        pass\n",
        "function 2-6 load, function 5-6 load.inner, class 8-10 Box, function 9-10 Box.open",
    ),
    "a.js": (
        "/** Why. */\nexport function load() {}\nconst save = async (x) =>\n  x;\nclass Box {\n  open() {}\n"
        "  shut = () => {};\n}\nBox.prototype.lift = function () {};\nuse({ drop: () => 1 }, [1].map((x) => x));\n",
        "function 1-2 load, function 3-4 save, class 5-8 Box, function 6-6 Box.open, function 7-7 Box.shut, "
        "function 9-9 Box.lift, function 10-10 drop",
    ),
    "a.ts": (
        "interface Shape { area(): number }\nexport abstract class Box<T> {\n  @log\n  private open(x: T): void {}\n}\n"
        "export const load = <T>(x: T): T => x;\n",
        "class 1-1 Shape, class 2-5 Box, function 3-4 Box.open, function 6-6 load",
    ),
    "a.tsx": ("const Page = () => {\n  return <p>it's</p>;\n};\n", "function 1-3 Page"),
    "a.go": (
        "package a\n\n// Box holds.\ntype Box struct {\n\tn int\n}\n\n// Open opens.\nfunc (b *Box) Open() {}\n"
        "func Load() {\n}\n",
        "class 3-6 Box, function 8-9 Box.Open, function 10-11 Load",
    ),
    "a.rs": (
        "struct Box { n: u8 }\nimpl<T> Show for Box<T> {\n    /// Why.\n    #[inline]\n    fn open(&self) {}\n}\n"
        "pub fn load() {}\n",
        "class 1-1 Box, class 2-6 Box, function 3-5 Box.open, function 7-7 load",
    ),
    "A.java": (
        "class Box {\n  Box() {}\n  /** Why. */\n  @Override\n  public void open() {}\n}\n",
        "class 1-6 Box, function 2-2 Box.Box, function 3-5 Box.open",
    ),
    "a.c": (
        "struct box { int n; };\nint declared(struct box *b);\n#ifdef X\nstatic char **\nload(void) {\n}\n#endif\n",
        "class 1-1 box, function 4-6 load",
    ),
    "a.cpp": (
        "namespace n {\nclass Box {\n  ~Box() {}\n  bool operator==(Box b) { return 1; }\n};\n"
        "const int &Box::open() { return n; }\ntemplate <class T>\nT load() {}\n}\n",
        "class 2-5 Box, function 3-3 Box.~Box, function 4-4 Box.operator==, function 6-6 Box.open, function 7-8 load",
    ),
    "a.h": ("class Box {\n  int open() { return 1; }\n};\n", "class 1-3 Box, function 2-2 Box.open"),
    "a.cs": ("class Box {\n  public void Open() {}\n}\n", "class 1-3 Box, function 2-2 Box.Open"),
    "a.rb": ("class Box\n  def open\n    1\n  end\nend\n", "class 1-5 Box, function 2-4 Box.open"),
    "a.php": ("<?php\nclass Box {\n  function open() {}\n}\n", "class 2-4 Box, function 3-3 Box.open"),
    "a.sh": ("load() {\n  ls\n}\n", "function 1-3 load"),
    "broken.py": ("def load():\n    pass\n\n)))( ???\n", "function 1-2 load"),
    "windows.py": ("\ufeff# é\r\n\r\n\x0c\r\ndef größe():\r\n    pass\r\n", "function 4-5 größe"),
}


@pytest.mark.parametrize("path", SOURCES)
def test_a_file_is_cut_at_its_definitions(tmp_path, embed, path):
    source, expected = SOURCES[path]
    index = CodeIndex(fill(tmp_path / "one", {path: source}), embed=embed)
    hits = sorted(index.search("anything", 100), key=lambda hit: (hit.start_line, -hit.end_line))
    found = [f"{hit.kind} {str(hit).partition(':')[2]}" for hit in hits if hit.kind != "text"]
    assert ", ".join(found) == expected
    lines = source.removeprefix("\ufeff").replace("\r", "").split("\n")
    assert all(hit.text == "\n".join(lines[hit.start_line - 1 : hit.end_line]) for hit in hits)
    covered = {number for hit in hits for number in range(hit.start_line, hit.end_line + 1)}
    assert covered >= {number for number, line in enumerate(lines, 1) if any(map(str.isalnum, line))}
    assert index.stats().functions == len(index.functions("anything", 100)) == expected.count("function")


def test_the_end_of_a_long_function_is_found_and_gives_one_hit(tmp_path, embed):
    source = "def long():\n" + "    total = total + step\n" * 500 + "    launch_rocket()\n"
    index = CodeIndex(fill(tmp_path / "one", {"a.py": source}), embed=embed)
    assert [str(hit) for hit in index.search("rocket")] == ["a.py:1-502 long"]
    assert any("launch_rocket" in text for text in embed.texts)
    assert max(map(len, embed.texts)) < 1500


def test_other_text_is_cut_by_lines(tmp_path, embed):
    notes = "".join(f"Line {number} is about {'walruses' if number == 700 else 'nothing'}.\n" for number in range(999))
    hit = CodeIndex(fill(tmp_path / "one", {"notes": notes}), embed=embed).search("walrus")[0]
    assert hit.start_line <= 701 <= hit.end_line < hit.start_line + 60
    assert (hit.kind, hit.name, hit.language) == ("text", "", "text")


def test_odd_files_do_not_stop_an_update(index, root):
    odd = {
        "logo.png": b"\x89PNG\0\0",
        "noise.py": bytes(range(128, 256)) * 9,
        "bundle.js": "var a=1;" * 2000,
        "huge.py": "x = 1\n" * 200_000,
        "yarn.lock": "left-pad\n",
        "latin.py": b"def brew():\n    return 'caf\xe9'\n",
        "deep.js": "x = " + "[\n" * 5000 + "]\n" * 5000,
        "nested.js": "function f() {\n" * 300 + "}\n" * 300,
        "empty.py": "",
        "prose.md": "A paragraph on one line. " * 200 + "Walrus.",
    }
    fill(root, odd)
    (root / "dangling.py").symlink_to("nowhere")
    (root / "alias.py").symlink_to("latin.py")
    for result in (index.update(), index.update()):
        assert result.skipped.pop("dangling.py")
        assert result.skipped == {
            "bundle.js": "minified or generated",
            "huge.py": "larger than 1 MiB",
            "logo.png": "binary, or UTF-16",
            "noise.py": "binary",
            "yarn.lock": "minified or generated",
        }
    assert [str(hit) for hit in index.functions("brew") if hit.name == "brew"] == ["latin.py:1-2 brew"]
    assert index.search("walrus")[0].path == "prose.md"


def test_a_long_chain_of_calls_is_cut_without_walking_from_the_root_for_each(tmp_path, embed):
    """In quadratic time, this would take many minutes."""
    source = "start()\n" + ".a(x=>x)\n" * 60_000 + ".use({\n// Why.\nfinish: () => 1\n});\n"
    (hit,) = CodeIndex(fill(tmp_path / "chain", {"a.js": source}), embed=embed).functions("finish")
    assert (hit.name, hit.start_line, hit.end_line) == ("finish", 60_003, 60_004)
