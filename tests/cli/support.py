"""What the command-line tests share. They find `tenpin` on PATH, where ctest puts it."""
import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "corpus/examples"
CARD = "X,13,X,81,5/,X,18,33,X,X36"  # 142
PERFECT = "X,X,X,X,X,X,X,X,X,XXX"
GUTTER = "--,--,--,--,--,--,--,--,--,--"


class CommandTest(unittest.TestCase):
    """Gives each test a scratch folder, in which the command runs."""

    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = pathlib.Path(scratch.name)

    def need(self, tool):
        """Skips a test of a toolchain that this run leaves out. tests/toolchains/check.sh runs them all."""
        if os.environ.get("TENPIN_ALL_TOOLCHAINS"):
            return
        if tool in ("javac", "rustc", "ruby", "tsc") and os.environ.get("TENPIN_SKIP_SLOW"):
            self.skipTest(f"{tool} is slow")
        if tool in ("kotlinc", "dotnet", "go", "php") or (tool in ("ruby", "tsc") and not shutil.which(tool)):
            self.skipTest(f"{tool} is for tests/toolchains/check.sh")

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def tenpin(self, *args, stdin="", status=0):
        """Runs the command, checks its exit status, and returns it with its output as text."""
        done = subprocess.run(["tenpin", *map(str, args)], cwd=self.folder, capture_output=True,
                              input=stdin.encode() if isinstance(stdin, str) else stdin, timeout=300)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        self.assertEqual(done.returncode, status, f"{args}\n{done.stdout[:2000]}{done.stderr[:2000]}")
        return done

    def json_lines(self, *args, **options):
        output = self.tenpin(*args, "--format", "json", **options).stdout
        return [json.loads(line) for line in output.splitlines()]
