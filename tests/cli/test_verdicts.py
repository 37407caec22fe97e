"""A verdict is about the right code, in the notation that it reads, or there is none."""
import json
import os
import pathlib
import shutil
import subprocess
import sys
import unittest

from support import PERFECT, CommandTest

TOTAL = """
def NAME(b):
    total = 0
    for _ in range(10):
        total += sum(b[:3] if sum(b[:2]) >= 10 else b[:2])
        b = b[1:] if b[0] == 10 else b[2:]
    return total
"""
RIGHT = TOTAL.replace("NAME", "score")
NINE = RIGHT.replace("range(10)", "range(9)")
STUB = "def score(rolls):\n    return 0\n"
# MISS is the pins of a mark that is neither a strike nor a spare.
MARKS = TOTAL.replace("NAME", "_total") + """
def score(line):
    b = []
    for c in line:
        b.append(10 if c == "X" else 10 - b[-1] if c == "/" else MISS)
    return _total(b)
"""
LINES = "\nimport sys\nfor line in sys.stdin:\n    print(score(line.strip()), flush=True)\n"
LOOP = """{ int t = 0;
  for (int f = 0, i = 0; f < 10; ++f, i += b[i] == 10 ? 1 : 2) t += b[i] + b[i+1] + (b[i] + b[i+1] >= 10 ? b[i+2] : 0);
  return t; }"""
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]


class VerdictTest(CommandTest):
    def files(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(name, text)
        return next(iter(files))

    def judge(self, *words, status):
        return json.loads(self.tenpin("judge", "--suite", "small", "--format", "json", *words, status=status).stdout)

    def source(self, text, status, name="a.py"):
        return self.judge("--source", self.files({name: text}), status=status)

    def refusal(self, source):
        [message] = self.tenpin("judge", "--suite", "small", "--source", source, status=2).stderr.splitlines()
        return message


class Spellings(VerdictTest):
    def test_each_mark_for_a_miss_that_is_read_is_judged(self):
        for bad, good in ["-0", "0-"]:
            text = MARKS.replace("MISS", f'int(c == "{bad}" and b[-2:] == [10, 10]) if c in "-0" else int(c)')
            self.files({"program.py": text + LINES})
            only = ["--only", "--,--,--,--,--,--,--,X,X,--"]
            for report in [self.source(text, 1), self.judge(*only, "--", "python3", "-S", "program.py", status=1)]:
                cause = report["failures"][0]
                self.assertEqual((bad in cause["sent"], good in cause["sent"]), (True, False))
                again = subprocess.run(cause["command"], shell=True, cwd=self.folder, capture_output=True, text=True)
                self.assertIn(str(cause["actual"]), again.stdout)

    def test_marks_are_judged_though_pin_counts_would_pass(self):
        text = MARKS.replace("MISS", "int(c)").replace("10 - b[-1]", "10 - max(b[-1], 1)")
        self.assertIn("0/", self.source(text, 1)["failures"][0]["sent"])

    def test_a_mark_that_is_not_read_is_no_fault(self):
        self.assertIn("does not read '-'", self.source(MARKS.replace("MISS", "int(c)"), 0)["notes"][0])
        both = MARKS.replace("MISS", "int(c.replace('-', '0'))")
        self.assertIn("and again with '0'", self.source(both, 0)["notes"][0])
        self.source(both.replace("in line:", "in line.replace('10', 'X'):"), 0)

    def test_fill_balls_are_written_where_they_are_asked_for(self):
        cards = [PERFECT, *(f"11,11,11,11,11,11,11,11,11,{tenth}" for tenth in ["X45", "5/5", "XX-", "12"])]
        for flags, endings in [
            ("spaced --fill after-strike", ["X " * 11 + "X", "11 X 45", "11 5/5", "11 X X -", "11 12"]),
            ("card --fill frames --strike x", ["x," * 11 + "x", "11,x,45", "11,5/,5", "11,x,x,-", "11,12"]),
            ("padded --fill frames", ["10 0 " * 11 + "10 0", "1 10 0 4 5", "1 5 5 5 0", "1 10 0 10 0 0 0", "1 1 1 2"]),
            ("padded --fill box", ["10 0 10 10 10", "1 10 4 5", "1 5 5 5", "1 10 10 0", "1 1 2 0"]),
        ]:
            script = ["sh", "-c", "read game; echo $game >> sent; echo $$"]
            self.write("sent", "")
            self.judge("--notation", *flags.split(), "--protocol", "each", "--only", ";".join(cards), "--", *script,
                       status=1)
            sent = (self.folder / "sent").read_text().splitlines()
            self.assertEqual([end for end in endings if not any(line.endswith(end) for line in sent)], [], flags)

    def test_fill_balls_as_frames_are_found(self):
        text = MARKS.replace("MISS", "int(c.replace('-', '0'))").replace(
            "in line:", "in ''.join(f[:1] if f[0] == 'X' else f for f in line.split()):")
        text = text.replace("    b = []", "    b = []\n    assert 10 <= len(line.split()) <= 12")
        self.assertIn("(spaced --fill after-strike)", self.source(text, 0)["judged"])
        self.files({"program.py": text + LINES})
        self.assertIn("--fill after-strike", self.judge("--", "python3", "-S", "program.py", status=0)["flags"])
        self.judge("--notation", "spaced", "--", "python3", "-S", "program.py", status=1)

    def test_a_notation_that_cannot_be_sent_gets_no_verdict(self):
        text = MARKS.replace('10 - b[-1] if c == "/" else MISS', "int(c) if c.isdigit() else 0")
        text = text.replace("in line:", "in line.replace(' ', ''):")
        self.assertIn("as in 46", self.refusal(self.files({"a.py": text})))
        boxes = "in ''.join(line[i:i + 2].replace('X-', 'X') for i in range(0, 18, 2)) + line[18:]:"
        text = MARKS.replace("MISS", "int(c.replace('-', '0'))").replace("in line:", boxes)
        text = text.replace("    b = []", "    b = []\n    assert len(line) > 19")
        self.assertIn("strike as X-", self.refusal(self.files({"a.py": text})))

    def test_none_may_fill_the_box_after_a_strike(self):
        self.source(TOTAL.replace("NAME", "_total") + """
def score(frames):
    return _total([pins for a, b in frames[:9] for pins in (a, b) if pins is not None] + frames[9])
""", 0)

    def test_a_slow_start_changes_nothing(self):
        report = self.judge("--notation", "rolls", "--only", PERFECT, "--", "sh", "-c", "sleep 1.5; tenpin score",
                            status=0)
        self.assertEqual(report["flags"], "--protocol lines --notation rolls")

    def test_a_program_that_prompts_for_ever_on_the_wrong_notation_is_found(self):
        self.files({"a.py": RIGHT + """
import sys
sys.stdin.readline()
while True:
    print("Pins, with commas?")
    words = sys.stdin.readline().strip().split(",")
    if len(words) > 11 and all(map(str.isdigit, words)):
        sys.exit(print(score([int(word) for word in words])))
"""})
        self.judge("--template", r"Ann\n{}", "--protocol", "each", "--only", PERFECT, "--", "python3", "a.py", status=0)


class Blame(VerdictTest):
    def test_a_helper_is_never_blamed(self):
        real = RIGHT.replace("score(b):", "play(lane, b, rules):")
        for helper in ["def total(rolls):\n    return sum(rolls)\n",
                       "def _score(rolls):\n    return sum(rolls)\n",
                       "class Tally:\n    score = 0\n    def add(self, pins):\n        self.score += pins\n"]:
            message = self.refusal(self.files({"a.py": helper + real}))
            self.assertIn("answers 88", message)  # The pins of the game that it shows.
            self.assertIn("tenpin adapter python", message)

    def test_scores_of_frames_and_demonstrations_are_no_wrong_totals(self):
        self.refusal(self.files({"a.py": "def score(frames):\n    return [sum(frame) for frame in frames]\n"}))
        self.files({"b.py": "import sys\ndef score(a, b, c):\n    return a\nprint(len(sys.argv), 300)\n"})
        self.tenpin("judge", "--notation", "rolls", "--source", "b.py", status=2)

    def test_the_only_entry_point_and_a_named_one_are(self):
        adds = "def is_strike(pins):\n    return pins == 10\ndef score(rolls):\n    return sum(rolls)\n"
        self.assertEqual(self.source(adds, 1)["failures"][0]["diagnosis"], "no-bonuses")
        self.write("b.py", adds + "def play(a, b, c):\n    return a\n")
        self.judge("--source", "b.py:score", status=1)

    def test_exported_code_comes_before_a_right_helper(self):
        wrapper = "def score(rolls):\n    return min(_total(rolls), 299)\n"
        self.assertRegex(self.source(TOTAL.replace("NAME", "_total") + wrapper, 1)["judged"], "^score,")

    def test_a_right_example_in_the_file_hides_nothing(self):
        for own in [NINE, STUB]:
            self.assertIn("differ", self.refusal(self.files({"a.py": TOTAL.replace("NAME", "example") + own})))

    def test_a_function_that_hangs_or_dies_on_some_games_is_told_which(self):
        text = RIGHT.replace("        b = b", "        if b[:3] == [10] * 3:\n            ACTION\n        b = b")
        for verdict, action in [("timeout", "while True: pass"), ("crash", "__import__('os').abort()")]:
            self.write("a.py", text.replace("ACTION", action))
            cause = self.judge("--source", "a.py", "--timeout", 2, "--only", PERFECT, status=1)["failures"][0]
            self.assertEqual((cause["verdict"], cause["card"].count("X") >= 3), (verdict, True))

    def test_javascript_that_finds_no_balls_in_its_argument_is_no_stub(self):
        self.refusal(self.files({"a.js": """function score(frames) {
  const b = [...frames].flatMap((frame) => frame.rolls ?? []);
  if (b.length === 0) return 0;""" + LOOP.replace("int", "let") + "}"}))

    def test_a_name_may_be_in_any_script(self):
        self.source(TOTAL.replace("NAME", "счёт") + "def сумма(rolls):\n    return sum(rolls)\n", 0)

    def test_a_library_is_not_probed(self):
        self.files({"a.js": "const { execSync } = require('child_process');\nmodule.exports = { score: execSync };"})
        self.assertIn("no function or class", self.refusal("a.js"))

    def test_a_stub_gets_one_sentence(self):
        report = self.tenpin("judge", "--suite", "small", "--source", self.files({"a.py": STUB}), status=1).stdout
        self.assertEqual([line for line in report.splitlines() if line.startswith(" ")],
                         ["  The scorer always answers 0."])
        self.assertTrue(report.startswith("Judged a.py: score, given"))

    def test_one_exception_is_one_cause(self):
        # The balls are paired off as if no strike ever put them out of step.
        check = "    assert all(x == 10 or x + y <= 10 for x, y in zip(b[::2], b[1::2]))\n    total = 0"
        self.assertEqual(len(self.source(RIGHT.replace("    total = 0", check), 1)["failures"]), 1)

    def test_one_fault_is_one_cause(self):
        # Ten pins with a second ball are taken for a strike as well, and so a frame too many is counted.
        report = self.source("""
def score(b):
    total = frames = 0
    for _ in range(10):
        if b[:2] == [0, 10]:
            total, frames = total + sum(b[1:4]), frames + 1
        if frames < 10:
            total, frames = total + sum(b[:3] if sum(b[:2]) >= 10 else b[:2]), frames + 1
        b = b[1:] if b[0] == 10 else b[2:]
    return total
""", 1)
        self.assertEqual([cause["when"][:9] for cause in report["failures"]], ["0 then 10"])


class Projects(VerdictTest):
    def test_a_repository_is_one_scorer(self):
        for number, files in enumerate([
            {"src/bowling.py": RIGHT, "LICENSE": "", "tests/test_bowling.py": STUB},
            {"bowling.py": RIGHT, "LICENSE": "", "test_bowling.py": STUB},
            {"bowling.py": "import frame\n" + RIGHT, "frame.py": "def score(rolls):\n    return sum(rolls[:2])\n",
             "main.py": "from bowling import score\nprint('Frame 1', input())\n"},
        ]):
            name = self.files({f"{number}/{name}": text for name, text in files.items()})
            self.assertEqual(self.judge("--source", number, status=0)["file"], name)

    def test_a_helper_in_a_file_of_its_own_is_not_blamed(self):
        self.files({"src/tally.py": "def total(rolls):\n    return sum(rolls)\n",
                    "src/lane.py": RIGHT.replace("score(b):", "play(lane, b, rules):")})
        self.assertIn("lane.py", self.refusal("."))

    def test_a_class_with_a_licence_is_still_a_class(self):
        self.files({"ann.py": RIGHT, "bob.py": STUB, "LICENSE": "", "tests/test_all.py": "", ".git/HEAD": ""})
        rows = self.json_lines("judge", "--suite", "small", "--source", ".", status=1)
        self.assertEqual([row["verdict"] for row in rows], ["pass", "wrong"])

    def test_a_right_example_beside_the_work_hides_nothing(self):
        for work in [NINE, STUB, "def score(:", "def score(rolls):\n    raise NotImplementedError\n"]:
            self.files({"src/bowling.py": work, "src/example.py": RIGHT})
            self.assertRegex(self.refusal("."), "example.py.* bowling.py|example.py.*src/bowling.py")

    def test_cpp_with_its_headers_elsewhere_and_in_an_older_standard(self):
        self.files({"src/game.cpp": "#include <kata/game.h>\nint score(int* b) " + LOOP,
                    "include/kata/game.h": "int score(int* b);\nconst int concept = 17;\n"})
        self.judge("--source", "src/game.cpp", status=0)

    def test_a_module_of_a_crate_that_includes_its_readme(self):
        self.need("rustc")
        self.files({"Cargo.toml": '[package]\nedition = "2021"\n', "README.md": "",
                    "src/lib.rs": '#![doc = include_str!("../README.md")]\npub mod game;\nconst ALL: u32 = 10;\n',
                    "src/game.rs": """pub fn score(mut b: &[u32]) -> u32 { (0..10).map(|_| {
    let worth = b[0] + b[1] + if b[0] + b[1] >= crate::ALL { b[2] } else { 0 };
    b = &b[if b[0] == 10 { 1 } else { 2 }..];
    worth }).sum() }"""})
        self.assertEqual(self.judge("--source", ".", status=0)["file"], "src/game.rs")

    def test_a_missing_library_is_named(self):
        for name, text in {"a.py": "import no_such_lib", "b.js": "require('no_such_lib')",
                           "c.cpp": "#include <no_such_lib>", "d.rs": "use no_such_lib::x;",
                           "e.java": "import no_such_lib.X;", "f.rb": "require 'no_such_lib'",
                           "g.cs": "using no_such_lib;", "h.kt": "import no_such_lib.X"}.items():
            with self.subTest(name):
                tools = {".rs": "rustc", ".java": "javac", ".rb": "ruby", ".cs": "dotnet", ".kt": "kotlinc"}
                self.need(tools.get(pathlib.Path(name).suffix))
                self.assertIn("needs the library no_such_lib,", self.refusal(self.files({name: text})))

    def test_a_version_that_is_too_new_is_named(self):
        self.files({"pyproject.toml": 'requires-python = ">=3.99"', "a.py": "def score(rolls) => 0"})
        self.assertIn("needs Python 3.99, and python3 is 3.", self.refusal("a.py"))

    def test_a_missing_toolchain_says_what_to_install(self):
        done = subprocess.run([shutil.which("tenpin"), "judge", "--source", self.files({"a.kt": ""})], cwd=self.folder,
                              env={**os.environ, "PATH": str(self.folder)}, capture_output=True, text=True)
        self.assertEqual((done.returncode, len(done.stderr.splitlines())), (2, 1))
        self.assertIn("install the Kotlin compiler", done.stderr)

    def test_a_row_is_printed_before_the_next_submission_ends(self):
        go = self.folder / "go"
        self.files({"ann.py": RIGHT, "bob.py": f"import os\nwhile not os.path.exists({str(go)!r}): pass\n" + RIGHT})
        command = ["tenpin", "judge", "--suite", "small", "--timeout", "250", "--source", "ann.py", "bob.py"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True) as judge:
            next(line for line in judge.stdout if line.startswith("ann.py"))
            go.touch()
            self.assertIn("2 submissions: 2 pass", judge.stdout.read())


unittest.main()
