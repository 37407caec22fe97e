"""Workbooks from other programs, the summary, and what a repository's CI uses."""

import json
import os
import resource
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as xml
import zipfile

from support import CARD, EXAMPLES, ROOT, CommandTest

SECOND = "9-,-/,X,X,72,8/,-9,X,7/,9/X"  # 162
FAULTY = "56" + CARD[1:]
# Debian's openpyxl is for Debian's Python, which may not be the first on the PATH.
PYTHON = shutil.which("python3", path="/usr/bin") or "python3"


class Base(CommandTest):
    def run_here(self, *command, status=0, **options):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=300, **options)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout


class Workbooks(Base):
    def test_a_season_gets_exactly_its_slips_whoever_saved_it(self):
        slips = self.run_here(PYTHON, "-B", ROOT / "tests/cli/season.py", "season.xlsx", "40").splitlines()
        forms = [] if os.environ.get("TENPIN_SKIP_SLOW") else ["xlsx", "ods"]
        for form in forms:
            profile = f"-env:UserInstallation=file://{self.folder}/profile"
            self.run_here("soffice", profile, "--headless", "--convert-to", form, "--outdir", "saved", "season.xlsx")
        for path in ["season.xlsx", *(f"saved/season.{form}" for form in forms)]:
            records = self.json_lines("validate", path, status=1)
            cells = [f"{error['sheet']}!{error['cell']}" for record in records for error in record["errors"]]
            self.assertCountEqual(cells, slips, path)
            games = [record for record in records if record["name"]]
            self.assertEqual(len(games), 24 * 30 * 3)
            self.assertEqual([games[-1][key] for key in ["name", "date", "game"]], ["Bowler X", "2026-08-04", 3])

    def test_one_that_unpacks_past_the_limit_is_refused(self):
        with zipfile.ZipFile(self.folder / "big.ods", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("content.xml", b" " * (257 << 20))
        self.assertIn("limit of 256 MiB", self.tenpin("validate", "big.ods", status=2).stderr)

    def test_a_sheet_of_sums_is_valid_with_no_balls(self):
        self.write("week.csv", "Name,G1,G2,Series\nAnn,142,162,304")
        self.assertIn("no balls", self.tenpin("validate", "week.csv").stdout)
        self.assertIn("no balls", self.tenpin("score", "week.csv").stderr)


class Summary(Base):
    def test_an_average_is_never_rounded_up_to_a_whole_number(self):
        table = f'name,card,total\nBo,"{CARD}",\n' + "Ann,,200\n" * 299 + "Ann,,199\n"
        self.assertRegex(self.tenpin("score", "--summary", stdin=table).stdout, r"Ann +300 +199\.9 +199 ")
        self.assertIn("Ann,300,199.99,", self.tenpin("score", "--summary", "--format", "csv", stdin=table).stdout)

    def test_teams_and_dates_divide_bowlers_and_series(self):
        rows = [("Owls", 1, 2, CARD), ("Owls", 1, 3, SECOND), ("Bats", 1, 2, CARD), ("Owls", 8, 2, SECOND)]
        table = "Team;Date;Game;Name;Card\n" + "".join(f"{t};2026-09-0{d};{n};Ann;{card}\n" for t, d, n, card in rows)
        owl, bat = self.json_lines("score", "--summary", "--handicap", "90%230", stdin=table)
        keys = ["team", "games", "league_average", "low", "high_series", "handicap"]
        # 466 / 3 is 155, and 90% of 75 is 67.
        self.assertEqual([owl[key] for key in keys], ["Owls", 3, 155, 142, 304, 67])
        # The first balls are 10 1 10 8 5 10 1 3 10 10.
        self.assertEqual((bat["games"], bat["first_ball_average"]), (1, 6.8))
        game = self.json_lines("score", stdin=table)[0]
        self.assertEqual((game["date"], game["team"], game["game"]), ("2026-09-01", "Owls", 2))
        output = self.tenpin("score", "--format", "csv", "--all-columns", stdin=table).stdout
        self.assertIn(",142,2026-09-01,Owls,2,", output)
        self.assertEqual(self.tenpin("score", stdin=output).stdout, "Ann\t142\nAnn\t162\nAnn\t142\nAnn\t162\n")
        self.tenpin("score", "--handicap", "90", status=2)


class Repository(Base):
    def setUp(self):
        super().setUp()
        (self.folder / "scores/.hidden").mkdir(parents=True)
        for name, text in [("a.txt", CARD), ("b,%.txt", FAULTY), ("README.md", "hello"), (".hidden/c.txt", FAULTY)]:
            self.write("scores/" + name, text)

    def test_a_folder_is_read_in_order_and_quiet_prints_only_findings(self):
        self.assertEqual(self.tenpin("score", "scores", status=1).stdout, "142\ninvalid\n")
        self.assertEqual(self.tenpin("validate", "--quiet", "scores/a.txt").stdout, "")

    def test_an_annotation_escapes_what_would_end_it(self):
        [line] = self.tenpin("validate", "--format", "github", "scores", status=1).stdout.splitlines()
        self.assertTrue(line.startswith("::error file=scores/b%2C%25.txt,line=1,col=2,title=too-many-pins::"), line)

    def test_a_refused_file_gets_an_annotation(self):
        self.write("old.csv", f"Zoë: {CARD}".encode("cp1252"))
        [line] = self.tenpin("validate", "--format", "github", "old.csv", status=2).stdout.splitlines()
        self.assertTrue(line.startswith("::error file=old.csv,title=not-checked::line 1 is not UTF-8"), line)

    def test_an_unreadable_folder_is_one_refusal(self):
        (self.folder / "scores/a").mkdir(mode=0)
        # Root can read any folder, until it gives up these two rights.
        limited = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
        done = subprocess.run([*limited, "tenpin", "score", "scores"], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stdout), (2, "142\ninvalid\n"))
        self.assertIn("tenpin: scores/a: Permission denied\n", done.stderr)

    def test_junit_has_a_case_a_file_and_stays_well_formed(self):
        self.write("scores/c.txt", f"A\uffff\x1b<nn: {FAULTY}")
        report = self.tenpin("validate", "--lenient", "--format", "junit", "scores", "missing", status=2).stdout
        cases = xml.fromstring(report).iter("testcase")
        self.assertEqual([case[0].tag for case in cases], ["system-out", "failure", "failure", "error"])

    def test_a_diff_applies_to_give_what_write_does(self):
        text = f"{CARD.lower()}\n" + f"{CARD}\n" * 9 + f"\n{CARD},\n{CARD}\n"
        paths = [self.write(name, text) for name in ["patched.txt", "written.txt"]]
        done = self.tenpin("fmt", "--diff", "patched.txt", status=1)
        self.assertIn("patched.txt: not formatted", done.stderr)
        self.run_here("git", "apply", "-p0", input=done.stdout)
        self.tenpin("fmt", "--write", "written.txt")
        self.assertEqual(paths[0].read_text(), paths[1].read_text())
        self.assertEqual(self.tenpin("fmt", "--diff", "patched.txt").stdout, "")

    def test_pre_commit_runs_the_hooks(self):
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        shutil.copy(ROOT / ".pre-commit-hooks.yaml", self.folder)
        shutil.copy(EXAMPLES / "shapes/weeks.xlsx", self.folder)
        for name in ["WRONG.XLSX", "wrong.xlsm"]:
            shutil.copy(EXAMPLES / "shapes/weeks-wrong.xlsx", self.folder / name)
        self.write("requirements.txt", "numpy==1.26.4\npandas>=2\n")
        self.write("typed.txt", CARD.lower())
        for arguments in [["init", "-q"], ["add", "."], ["commit", "-qm", "Add scores"]]:
            self.run_here(*git, *arguments)
        settings = {**os.environ, "PRE_COMMIT_HOME": str(self.folder / "cache")}
        for hook, name, status, said in [
            ("validate", "weeks.xlsx", 0, "Passed"),
            ("validate", "WRONG.XLSX", 1, "'Week 3'!E3"),
            ("validate", "wrong.xlsm", 1, "'Week 3'!E3"),
            ("fmt", "scores/a.txt", 0, "Passed"),
            ("fmt", "requirements.txt", 0, "Passed"),
            ("fmt", "typed.txt", 1, "not formatted"),
        ]:
            output = self.run_here(
                "pre-commit", "try-repo", ".", f"tenpin-{hook}", "--files", name, status=status, env=settings
            )
            self.assertIn(said, output)


class Safety(Base):
    def test_control_and_direction_characters_never_reach_text_or_csv(self):
        games = "".join(json.dumps({"name": f"A{c}nn", "card": CARD}) + "\n" for c in "\u009b\u202e")
        for flags in [[], ["--format", "csv"], ["--summary"], ["--summary", "--format", "csv"]]:
            output = self.tenpin("score", *flags, stdin=games).stdout
            self.assertTrue("A<U+009B>nn" in output and "A<U+202E>nn" in output, output)

    def test_write_leaves_no_file_that_reads_differently(self):
        one_pin = "1-,--,--,--,--,--,--,--,--,--\n"
        both_ways = "53,53,62,9-,7/,X,61,8-,72,8-\n"
        for text, flags in [(one_pin, ["--zero", "0"]), (both_ways, ["--to", "padded"]), (f"{CARD} = 142\n", [])]:
            path = self.write("games.txt", text)
            self.assertIn("not rewritten", self.tenpin("fmt", "--write", *flags, path, status=1).stderr)
            self.assertEqual(path.read_text(), text)

    def test_running_out_of_memory_exits_2(self):
        def run(stdin):
            return subprocess.run(
                ["tenpin", "validate"],
                input=stdin,
                capture_output=True,
                text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (60 << 20, 60 << 20)),
            )

        if "Sanitizer" in run(CARD).stderr:
            self.skipTest("the sanitizers need more address space than the cap")
        done = run('{"games":[' + "[1]," * (10 << 20) + "[1]]}")
        self.assertEqual((done.returncode, done.stderr), (2, "tenpin: out of memory\n"))


unittest.main()
