"""Runs the examples of the manual: `pycon` blocks as doctests, and `python` blocks of docs/python.md under pytest."""

import doctest
import pathlib
import re
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]


def blocks(language, *pages):
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    return "\n".join(re.findall(rf"(?ms)^```{language}\n(.*?)^```", text))


def test_sessions_print_what_the_pages_show(tmp_path, monkeypatch):
    (tmp_path / "corpus").symlink_to(ROOT / "corpus")
    monkeypatch.chdir(tmp_path)
    text = blocks("pycon", ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0))
    assert (failed, tried > 5) == (0, True)


def test_the_example_tests_pass(tmp_path):
    (tmp_path / "test_example.py").write_text(blocks("python", ROOT / "docs/python.md"))
    subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, check=True)
