"""The judge against real processes, each filed under the verdict that it must get."""
import json
import os
import pathlib
import shutil
import signal
import subprocess
import sys
import time
import unittest
import xml.etree.ElementTree
from unittest import mock

from support import CommandTest

RARE = "--,--,--,--,--,--,--,X,X,X7/"  # One game of the small suite.


class JudgeTest(CommandTest):
    def scorer(self, source):
        shutil.copy(pathlib.Path(__file__).with_name("scorer.py"), self.folder)
        self.write("program.py", f"import os, sys, time\nfrom scorer import *\n{source}\n")
        return [sys.executable, "-BS", "program.py"]

    def judge(self, verdict, source, *flags, arguments=()):
        flags = ["--suite", "small", "--format", "json", *flags]
        done = self.tenpin("judge", *flags, "--", *self.scorer(source), *arguments, status=int(verdict != "pass"))
        report = json.loads(done.stdout)
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def failure(self, verdict, source, *flags):
        [failure] = self.judge(verdict, source, "--protocol", "lines", "--notation", "card", *flags)["failures"]
        return failure


class Discovery(JudgeTest):
    def test_finds_the_notation_and_protocol(self):
        for flags, source in [
            ("--protocol lines --notation card", "print('Welcome!')\nfor card in list(lines): print(f'Score: {score(card)}.0')"),
            ("--protocol lines --notation rolls", "for line in lines: print(total([int(n) for n in line.split()]))"),
            ("--protocol lines --notation rolls --separator ,", "for line in lines: print(total([int(n) for n in line.split(',')]))"),
            ("--protocol lines --notation spaced --zero 0",
             "for line in lines: print(score(line.replace(',', '?').replace('-', '?').replace(' ', ',')))"),
            ("--protocol lines --notation card --end 'Game Over'",
             "cards = []\nwhile (card := input()) != 'Game Over': cards.append(card)\nfor card in cards: print(score(card))"),
            ("--protocol contest --notation card", "for _ in range(int(input())): print(score(input()))"),
        ]:
            with self.subTest(flags):
                self.assertEqual(self.judge("pass", source)["flags"], flags)

    def test_finds_a_scorer_of_one_game(self):
        report = self.judge("pass", "print('Frame 1')\nprint(score(sys.stdin.read()))", "--only", RARE)
        self.assertEqual(report["flags"], "--protocol each --notation card")
        self.assertIn("leaks between games could not show", report["notes"][0])
        self.judge("pass", "print(total([int(line) for line in lines]))", "--separator", r"\n", "--only", RARE)
        self.judge("pass", "print(score(sys.argv[1]))", "--only", RARE, arguments=["{}"])

    def test_templates_and_answer_patterns_handle_prompts(self):
        source = "for name in lines: print(f'{name} made {score(next(lines))} in 10 frames')"
        self.judge("pass", source, "--template", r"Ann\n{}", "--answer", r"made (\d+)")

    def test_a_merely_wrong_scorer_is_wrong(self):
        [failure] = self.judge("wrong", "for card in lines: print(score(card) + 1)")["failures"]
        self.assertEqual((failure["expected"], failure["actual"], failure["diagnosis"]), (0, 1, None))

    def test_a_scorer_that_dies_of_every_open_tenth_is_readable(self):
        source = "for card in lines: card.split(',')[9][2]; print(score(card), flush=True)"
        [failure] = self.judge("crash", source, "--notation", "card")["failures"]
        self.assertEqual(failure["when"], "an open frame in frame 10")

    def test_a_leak_is_not_hidden_by_choosing_each(self):
        [failure] = self.judge("wrong", "points = 0\nfor card in lines: print(points := points + score(card))")["failures"]
        self.assertEqual(failure["diagnosis"], "state-leak")
        self.assertEqual(subprocess.getoutput(f"cd {self.folder}; {failure['command']}").split()[-1], str(failure["actual"]))

    def test_a_leak_that_crashes_is_not_hidden_either(self):
        [failure] = self.judge("crash", "room = [0]\nfor card in lines: print(score(card) + room.pop())")["failures"]
        self.assertEqual((failure["diagnosis"], failure["previous_card"]), ("state-leak", failure["card"]))

    def test_a_scorer_that_answers_only_the_first_game_is_wrong(self):
        self.judge("wrong", "int(input())\nprint(score(input()))", "--protocol", "contest")

    def test_a_banner_with_a_number_hides_no_leak(self):
        report = self.judge("wrong", "print('10-pin scorer'); points = 0\nfor card in lines: print(points := points + score(card))")
        self.assertEqual((report["flags"], report["failures"][0]["diagnosis"]), ("--protocol lines --notation card", "state-leak"))

    def test_a_scorer_that_prompts_for_more_is_not_wrong(self):
        self.judge("unreadable", "input('Name? ')\nprint(score(input()))", "--notation", "card")

    def test_an_unreadable_scorer_is_shown_both_sides(self):
        [failure] = self.judge("unreadable", "print('What?')", "--notation", "card")["failures"]
        self.assertEqual((failure["sent"][:6], failure["actual"]), ("12,34,", "What?\n"))

    def test_doubling_solutions_are_judged(self):
        source = ("def points(t): return sum(p * (2 if 10 in t[max(i - BACK, 0):i] else 1) for i, p in enumerate(t))\n"
                  "for line in lines:\n"
                  "    a, b = (points(list(map(int, text.split()))) for text in (line, next(lines)))\n"
                  "    print(1 if a > b else 2 if b > a else 0)")
        self.assertIn("--lists spaces", self.judge("pass", "BACK = 2\n" + source, "--rules", "doubling")["flags"])
        [failure] = self.judge("wrong", "BACK = 1\n" + source, "--rules", "doubling")["failures"]
        self.assertEqual((failure["diagnosis"], failure["card"].count(",")), ("doubles-one-turn", 4))
        self.judge("wrong", "BACK = 2\n" + source.replace("return sum", "return 255 & sum"), "--rules", "doubling")


class ContestFile(JudgeTest):
    READS = "cards = open(PATH).read().split()[1:]\nfor card in cards: print(score(card))"

    def test_the_users_files_are_untouched_and_relative_paths_work(self):
        mine = self.write("Prob14.in.txt", "1\n" + RARE)
        self.judge("pass", f"open('../{self.folder.name}/scorer.py')\nPATH = 'Prob14.in.txt'\n" + self.READS)
        self.assertEqual(mine.read_text(), "1\n" + RARE)

    def test_a_stale_file_is_named_and_input_file_mends_it(self):
        stale = self.write("stale.txt", "1\n" + RARE)
        source = f"PATH = '{stale}'\n" + self.READS
        self.assertEqual(self.judge("wrong", source, "--notation", "card")["failures"][0]["diagnosis"], "ignores-input")
        self.judge("pass", source, "--input-file", stale)
        self.assertEqual((stale.read_text(), list(self.folder.glob("stale*"))), ("1\n" + RARE, [stale]))


class Verdicts(JudgeTest):
    def on_rare_game(self, action):
        return f"for card in lines:\n    if card == '{RARE}': {action}\n    print(score(card))"

    def test_a_crash_is_traced_to_its_game_and_the_rest_are_run(self):
        for action in ["os.kill(os.getpid(), 9)", "1 / 0"]:
            report = self.judge("crash", self.on_rare_game(action))
            self.assertEqual([(failure["card"], failure["games"]) for failure in report["failures"]], [(RARE, 1)])
            self.assertEqual(sum(part["skipped"] for part in report["parts"]), 0)

    def test_a_missing_answer_is_traced_to_its_game(self):
        for action in ["sys.exit(0)", "continue", "print(3, 'strikes!')", "print('NaN'); continue", "print('ValueError 77'); continue"]:
            self.assertEqual(self.failure("wrong", self.on_rare_game(action))["card"], RARE)

    def test_a_fault_of_long_runs_blames_no_game(self):
        failure = self.failure("crash", "for number, card in enumerate(lines): print(score(card) // (number < 100))")
        self.assertIn("no game alone", failure["message"])
        self.assertTrue(failure["command"].startswith("tenpin judge "))

    def test_a_hang_is_a_timeout(self):
        self.failure("timeout", "time.sleep(1000)", "--timeout", 0.2)

    def test_a_flood_of_numbers_is_traced_to_its_game(self):
        flood = "sys.stdout.writelines(iter(lambda: '1' + ' ' * 9999 + '\\n', ''))"
        self.assertEqual(self.failure("output-limit", self.on_rare_game(flood), "--timeout", 200)["card"], RARE)

    def test_a_flood_is_cut_off(self):
        self.failure("output-limit", "while True: print('x' * 100000)", "--only", RARE, "--timeout", 200)

    def test_stderr_and_a_late_exit_status_decide_nothing(self):
        self.judge("pass", "for card in lines: print('error 7' * 999, file=sys.stderr); print(score(card))\nsys.exit(3)")

    def test_a_scorer_that_loops_after_its_last_answer_passes_with_a_note(self):
        report = self.judge("pass", "for card in lines: print(score(card), flush=True)\ntime.sleep(1000)", "--protocol", "lines")
        self.assertIn("did not stop", report["notes"][0])

    def test_a_crash_is_no_rejection(self):
        report = self.judge("crash", "for card in lines: print(score(card))", "--illegal")
        self.assertIsNone(report["failures"][0]["expected"])

    def test_tenpin_passes_its_own_judge(self):
        self.tenpin("judge", "--illegal", "--", "tenpin", "score")
        self.tenpin("judge", "--rules", "doubling", "--", "tenpin", "winner")
        for notation in "sheet spaced marks compact pipes rolls padded".split():
            self.tenpin("judge", "--illegal", "--suite", "small", "--notation", notation, "--", "tenpin", "score")

    def test_junit_is_well_formed_whatever_the_scorer_prints(self):
        command = self.scorer("for card in lines: print('<&\\x01', score(card) % 256)")
        report = self.tenpin("judge", "--suite", "small", "--format", "junit", "--", *command, status=1).stdout
        suite = xml.etree.ElementTree.fromstring(report).find("testsuite")
        self.assertEqual(int(suite.get("failures")), len(suite.findall("*/failure")))
        self.assertIn("<&<U+0001>", suite.find("*[@name='byte-overflow']/failure").text)

    def test_bad_usage_exits_2(self):
        for flags in [["--", "./missing"], [], ["--answer", "(", "true"], ["--template", "x", "true"], ["--timeout", 0, "true"],
                      ["--protocol", "lines", "true", "{}"], ["--only", "hello", "true"], ["--lists", "pair", "true"],
                      ["--rules", "doubling", "--illegal", "true"], ["--separator", ", ", "true"],
                      ["--separator", ",", "--notation", "card", "true"]]:
            self.tenpin("judge", *flags, status=2)


class Cleanup(JudgeTest):
    # Leaves a child that has left the process group and keeps the pipes open.
    DAEMON = ("if (child := os.fork()) == 0: os.setsid(); time.sleep(100); os._exit(0)\n"
              "with open(os.environ['CHILDREN'], 'a') as log: print(child, os.getpid(), file=log)\n")

    def setUp(self):
        super().setUp()
        self.children = self.write("children", "")
        self.enterContext(mock.patch.dict(os.environ, CHILDREN=str(self.children)))
        self.scratch = self.folder / "scratch"
        self.scratch.mkdir()
        self.enterContext(mock.patch.dict(os.environ, TMPDIR=str(self.scratch)))

    def assert_nothing_is_left(self):
        self.assertNotEqual(self.children.read_text(), "")
        self.assertEqual([pid for pid in self.children.read_text().split() if os.path.exists(f"/proc/{pid}")], [])
        self.assertEqual(os.listdir(self.scratch), [])

    def test_after_a_pass(self):
        self.judge("pass", self.DAEMON + "for card in list(lines)[1:]: print(score(card))", "--protocol", "contest")
        self.assert_nothing_is_left()

    def test_after_ctrl_c(self):
        command = ["tenpin", "judge", "--protocol", "contest", "--", *self.scorer(self.DAEMON + "time.sleep(100)")]
        with subprocess.Popen(command, cwd=self.folder) as judge:
            while not self.children.read_text() and judge.poll() is None:
                time.sleep(0.01)
            judge.send_signal(signal.SIGINT)
        self.assertEqual(judge.returncode, -signal.SIGINT)
        self.assert_nothing_is_left()


class Cases(CommandTest):
    def test_the_contest_pair_matches(self):
        def export(form):
            return self.tenpin("cases", "--suite", "small", "--illegal", "--format", form).stdout

        self.assertEqual(self.tenpin("score", stdin=export("contest-input"), status=1).stdout, export("contest-output"))

    def test_json_lines_hold_right_totals(self):
        self.tenpin("validate", stdin=self.tenpin("cases", "--suite", "small", "--random", 5).stdout)
        first = self.json_lines("cases", "--suite", "small", "--rules", "doubling")[0]
        self.assertEqual(first, {"part": "lists", "input": "[0]\n[0]", "player1": [0], "player2": [0], "winner": 0})


unittest.main()
