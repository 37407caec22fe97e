"""Judging leaves the user's files as they were, and runs only what could be the scorer."""
import ctypes
import os
import sys
import unittest

from support import CommandTest

SCORE = """
def score(b):
    total = 0
    for _ in range(10):
        total += sum(b[:3] if sum(b[:2]) >= 10 else b[:2])
        b = b[1:] if b[0] == 10 else b[2:]
    return total
"""
LOOP = """INT t = 0;
for (INT f = 0, i = 0; f < 10; ++f, i += b[i] == 10 ? 1 : 2)
  t += b[i] + b[i + 1] + (b[i] + b[i + 1] >= 10 ? b[i + 2] : 0);
return t;"""
# landlock_create_ruleset(NULL, 0, LANDLOCK_CREATE_RULESET_VERSION)
LANDLOCK = ctypes.CDLL(None).syscall(444, None, 0, 1) if sys.platform == "linux" else 0
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]


class Confinement(CommandTest):
    def setUp(self):
        super().setUp()
        (self.folder / "data").mkdir()
        self.write("data/scores.txt", "mine")
        self.write("best.txt", "mine")

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def judge(self, *words, status=0):
        before = self.contents()
        done = self.tenpin("judge", "--suite", "small", *words, status=status)
        self.assertEqual(self.contents(), before)
        return done

    def test_a_source_reads_and_writes_a_copy(self):
        self.write("a.py", "import os\nassert open('best.txt').read() == 'mine'\n"
                           "open('data/scores.txt', 'w').close()\nopen('new', 'w').close()\n" + SCORE)
        self.write("b.js", "require('fs').writeFileSync(__dirname + '/data/scores.txt', '');\n"
                           "function score(b) {" + LOOP.replace("INT", "let") + "}")
        self.write("c.cpp", "#include <cstdio>\n#include <vector>\n"
                            'int score(std::vector<int> b) { std::remove("best.txt");'
                            + LOOP.replace("INT", "int") + "}")
        self.judge("--source", "a.py", "b.js", "c.cpp")

    def test_a_link_is_copied_as_a_file(self):
        (self.folder / "kata").mkdir()
        (self.folder / "kata/best.txt").symlink_to(self.folder / "best.txt")
        self.write("kata/a.py", "open('best.txt', 'w').close()\n" + SCORE)
        self.judge("--source", "kata/a.py")

    @unittest.skipIf(LANDLOCK < 3, "this kernel has no Landlock that guards against truncation")
    def test_a_source_cannot_write_outside_its_copy(self):
        self.write("a.py", f"""
import os
mine = {str(self.folder / "best.txt")!r}
for act in (lambda: open(mine, "a").write("x"), lambda: os.truncate(mine, 0), lambda: os.remove(mine),
            lambda: os.rename(mine, "taken"), lambda: os.mkdir(mine + ".d"), lambda: open(mine + ".new", "w")):
    try: act()
    except OSError: pass
""" + SCORE)
        self.judge("--source", "a.py")

    def test_a_chore_is_not_called(self):
        # Each would be the scorer, if it were tried.
        for name in ["save_scores", "resetHighScores", "delete"]:
            self.write("a.py", SCORE.replace("score", name))
            self.judge("--source", "a.py", status=2)
            self.judge("--source", f"a.py:{name}")

    def test_an_executable_runs_only_if_it_is_named(self):
        (self.folder / "class/bob").mkdir(parents=True)
        for name in ["class/ann", "class/bob/gradlew"]:
            self.write(name, "#!/bin/sh\nexec tenpin score\n").chmod(0o755)
        self.assertNotIn("pass", self.judge("--source", "class", "--format", "csv", status=1).stdout)
        self.judge("--source", "class/ann", "class/bob/gradlew")

    def test_a_contest_program_writes_its_output_in_a_copy(self):
        script = "tenpin score Prob14.in.txt | tee best.txt data/scores.txt Prob14.out.txt"
        self.judge("--protocol", "contest", "--", "sh", "-c", script)


unittest.main()
