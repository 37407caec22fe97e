"""What the judge says beyond a verdict, and how it treats signals, strangers and hopeless scorers."""
import json
import os
import signal
import subprocess
import time
import unittest
import xml.etree.ElementTree

from support import GUTTER, PERFECT, CommandTest

RARE = "--,--,--,--,--,--,--,X,X,X7/"  # One game of the small suite.
# Right, until PLANT changes `worth`, the points of frame `f`, whose balls start at $i.
AWK = """{ total = 0; i = 1; list = ""
  for (f = 1; f <= 10; f++) {
    strike = $i == 10; spare = !strike && $i + $(i + 1) == 10
    worth = $i + $(i + 1) + (strike || spare ? $(i + 2) : 0); shown = worth
    PLANT
    list = list " " (total + shown); total += worth; i += strike ? 1 : 2
  }
  print SHOW }"""
SEVENTH = "if (spare && f == 7) worth += $(i + 3);"
AFTER_STRIKE = "if (strike && f < 10 && $(i + 1) + $(i + 2) < 10) worth += $(i + 2);"
OTHER_RULES = ["current-frame", "no-tap-9", "no-tap-8", "duckpin", "candlepin", "five-pin"]
# It takes ten pins in three balls for a spare.
DUCKPIN = """
def score(frames):
    total = 0
    for n, frame in enumerate(frames):
        rest = [pins for later in frames[n:] for pins in later]
        total += sum(rest[:4] if len(frame) == 3 and sum(frame) == 10 else rest[:3])
    return total
"""


class FaultTest(CommandTest):
    def awk(self, plant, show="total"):
        return ["--notation", "rolls", "--", "awk", AWK.replace("PLANT", plant).replace("SHOW", show)]

    def judge(self, *words, status=1):
        [report] = self.json_lines_of("--suite", "small", *words, status=status)
        return report

    def json_lines_of(self, *words, status):
        return map(json.loads, self.tenpin("judge", "--format", "json", *words, status=status).stdout.splitlines())

    def shell(self, command):
        return subprocess.run(["bash", "-c", command], cwd=self.folder, capture_output=True, text=True, timeout=300)


class Explanations(FaultTest):
    def test_two_faults_are_two_causes_with_two_junit_names(self):
        scorer = self.awk(SEVENTH + AFTER_STRIKE)
        causes = {cause["when"]: cause for cause in self.judge(*scorer)["failures"]}
        self.assertEqual(sorted(causes), ["a spare in frame 7", "a strike, then an open frame, in frames 1 to 10"])
        self.assertEqual(causes["a spare in frame 7"]["miscounts"], [{"frame": 8, "ball": 2, "counted": 2, "right": 1}])
        for cause in causes.values():
            self.assertNotIn("\n", cause["command"])
            self.assertEqual(int(self.shell(cause["command"]).stdout), cause["actual"])
        report = self.tenpin("judge", "--suite", "small", "--format", "junit", *scorer, status=1).stdout
        tests = xml.etree.ElementTree.fromstring(report).findall("*/*[@classname='tenpin.causes']")
        self.assertEqual(sorted(test.get("name") for test in tests), [f"wrong: {when}" for when in sorted(causes)])

    def test_where_there_is_no_number_the_condition_is_still_given(self):
        for action in ['print "NaN"; next', 'print "error"; next', "exit 3"]:
            [cause] = self.judge(*self.awk("if (strike && f < 9 && $(i + 1) == 10) {" + action + "}"))["failures"]
            self.assertEqual((cause["when"], cause["miscounts"]), ("two strikes in a row, in frames 1 to 9", []))
            self.assertIn("no number", cause["message"])

    def test_only_shows_the_game_asked_about_and_the_smallest(self):
        scorer = self.awk("if (f == 10) worth = 0")
        [cause] = self.judge("--only", PERFECT, *scorer)["failures"]
        self.assertEqual(cause["asked"], [{"card": PERFECT, "expected": 300, "actual": 270}])
        self.assertEqual((cause["expected"], cause["actual"]), (1, 0))
        self.assertIn(PERFECT, self.tenpin("judge", "--only", PERFECT, *scorer, status=1).stdout)

    def test_running_totals(self):
        self.judge("--running", *self.awk("", "list"), status=0)
        late = self.awk("if (f < 10 && worth > 10) shown = 10", "list")
        self.judge(*late, status=0)
        [cause] = self.judge("--running", *late)["failures"]
        self.assertEqual((cause["when"], cause["expected"], cause["actual"]),
                         ("a strike or a spare, in frames 1 to 9", 11, 10))
        self.assertIn("for each frame", self.judge("--running", *self.awk(""))["failures"][0]["message"])

    def test_unfinished_games(self):
        ours = ["--", "tenpin", "score", "--partial", "--format", "json"]
        self.judge("--partial", "--illegal", "--answer", '"total":(\\w+)', *ours, status=0)
        self.judge("--partial", "--running", "--answer", r'"running":\[(.*?)\]', *ours, status=0)
        [cause] = self.judge("--partial", "--only", "X,34,5", *self.awk(""))["failures"]
        self.assertEqual(cause["asked"], [{"card": "X,34,5", "expected": 24, "actual": 29}])
        self.assertIn("unfinished", cause["when"])
        exported = self.json_lines("cases", "--suite", "small", "--partial", "--running")
        self.assertEqual(exported[30]["running"], list(range(30, 301, 30)))
        self.assertEqual([case["running"] for case in exported if case["card"] == "9-,X"], [[9]])

    def test_a_command_that_repeats_the_judging_keeps_its_flags(self):
        [cause] = self.judge("--seed", 7, "--random", 250, *self.awk("if (NR > 240) exit 3"))["failures"]
        self.assertIn("--seed 7 --random 250", cause["command"])
        self.assertEqual(self.shell(cause["command"]).returncode, 1)

    def test_a_command_that_does_not_show_the_fault_is_not_given(self):
        # It is wrong only when the judge is its parent.
        script = 'if [ "$(cat /proc/$PPID/comm)" = tenpin ]; then tenpin score | sed s/300/1/; else tenpin score; fi'
        [cause] = self.judge("--", "sh", "-c", script)["failures"]
        self.assertIn("expected:  300", self.shell(cause["command"]).stdout)

    def test_a_command_that_needs_the_contest_file_leaves_the_users_alone(self):
        mine = self.write("games.txt", "mine")
        script = "tenpin score games.txt | sed s/300/1/"
        [cause] = self.judge("--input-file", mine, "--", "sh", "-c", script)["failures"]
        self.assertIn(f"--only={PERFECT}", cause["command"])
        self.assertIn("expected 300, got 1", self.shell(cause["command"]).stdout)
        self.assertEqual((mine.read_text(), os.listdir(self.folder)), ("mine", ["games.txt"]))

    def test_junit_spells_out_what_xml_forbids(self):
        scorer = self.awk("if (f == 10) worth = 0", r'"\357\277\277\357\277\276\355\240\200", total')
        report = self.tenpin("judge", "--only", PERFECT, "--format", "junit", *scorer, status=1).stdout
        self.assertIn("<U+FFFF><U+FFFE><ED>", "".join(xml.etree.ElementTree.fromstring(report).itertext()))


class Baselines(FaultTest):
    def test_only_a_new_failure_fails(self):
        def against(plant, status, *flags):
            return self.judge("--baseline", "known.json", *flags, *self.awk(plant), status=status)["baseline"]

        known = against(SEVENTH, 0, "--update-baseline")["known"]
        self.assertEqual(json.loads((self.folder / "known.json").read_text())["version"], 1)
        self.assertEqual(against(SEVENTH, 0), {"holds": True, "known": known, "new": [], "mended": []})
        self.assertEqual(len(against("", 0)["mended"]), known)
        self.assertEqual(len(against(SEVENTH * 2, 1)["new"]), known)
        self.assertEqual(against(SEVENTH + "if (f == 10 && total == 270) worth = 0", 1)["new"][0]["card"], PERFECT)

    def test_a_file_that_is_no_baseline_is_refused_and_kept(self):
        for text in ["mine", '{"version": 2, "failures": []}', '{"version": 1, "failures": [3]}']:
            path = self.write("other", text)
            self.tenpin("judge", "--baseline", path, "--update-baseline", "--", "true", status=2)
            self.assertEqual(path.read_text(), text)
        self.tenpin("judge", "--baseline", "missing", "--", "true", status=2)
        self.tenpin("judge", "--baseline", "missing", "--update-baseline", "--", "true", status=1)
        self.assertFalse((self.folder / "missing").exists())


class Answers(FaultTest):
    def test_an_extra_answer_fails_and_a_footer_does_not(self):
        [cause] = self.judge("--", "sh", "-c", "tenpin score; echo 0")["failures"]
        self.assertIn("more answers", cause["actual"])
        self.judge("--", "sh", "-c", "tenpin score; echo 'Done in 3 ms'", status=0)

    def test_an_extra_answer_is_traced_to_its_game(self):
        twice = self.awk('if (f == 10 && $0 ~ /0 0 10 10 10 7 3$/) print total + worth')
        self.assertEqual([cause["card"] for cause in self.judge(*twice)["failures"]], [RARE])

    def test_a_pattern_that_backtracks_is_refused(self):
        done = self.tenpin("judge", "--answer", "(a|aa)+$", "--", "echo", "a" * 80 + "!", status=2)
        self.assertIn("backtracks", done.stderr)

    def test_endless_prompts_are_shown_with_a_hint(self):
        [cause] = self.judge("--", "sh", "-c", "read name; exec yes 'Next ball?'")["failures"]
        self.assertIn("--template", cause["message"])
        self.assertIn("Next ball?", cause["actual"])

    def test_a_missing_contest_file_gets_a_hint(self):
        [cause] = self.judge("--", "cat", "input/Prob14.in.txt")["failures"]
        self.assertIn("cannot find a file", cause["message"])
        self.assertIn("--input-file", cause["message"])


class Hopeless(FaultTest):
    def runs(self, script, *flags):
        report = self.judge(*flags, "--suite=full", "--", "sh", "-c", "echo >> runs; " + script)
        return report, len((self.folder / "runs").read_text())

    def judge(self, *words, status=1):
        [report] = self.json_lines_of(*words, status=status)
        return report

    def test_one_that_always_aborts_is_given_up(self):
        report, runs = self.runs("kill -9 $$")
        self.assertEqual(report["verdict"], "crash")
        self.assertLess(runs, 100)

    def test_one_that_always_hangs_is_given_up(self):
        report, runs = self.runs("sleep 100", "--timeout", 0.3)
        self.assertEqual((report["verdict"], report["failures"][0]["card"]), ("timeout", GUTTER))
        self.assertLess(runs, 30)

    def test_one_that_hangs_on_some_games_gets_their_condition(self):
        report = self.judge("--timeout", 5, *self.awk("while (spare && f == 7 && $i == 5) {}"))
        [cause] = report["failures"]
        self.assertEqual((cause["verdict"], cause["when"]), ("timeout", "5 then 5 in frame 7"))

    def test_one_that_is_only_slow_is_not_given_up(self):
        slow = "if (f == 10 && NR == 31 && total == 270) system(\"sleep 3\")"
        self.judge("--suite", "small", "--timeout", 60, *self.awk(slow), status=0)

    def test_a_leak_that_spoils_most_games_ends_the_suite(self):
        report = self.judge(*self.awk("", "sum += total"))
        self.assertEqual((report["failures"][0]["diagnosis"], report["games"]), ("state-leak", 301))


class RuleSets(FaultTest):
    def test_tenpin_passes_its_own_judge_in_every_notation(self):
        for rules in OTHER_RULES:
            ours = ["--rules", rules, "--illegal", "--", "tenpin", "score", "--rules", rules]
            for notation in ["card", "spaced", "marks", "compact", "pipes", "rolls", "padded"]:
                with self.subTest(rules=rules, notation=notation):
                    self.judge("--notation", notation, *ours, "--from", notation, status=0)
            self.judge("--partial", "--running", "--answer", r'"running":\[(.*?)\]', *ours,
                       "--partial", "--format", "json", status=0)

    def test_a_tenpin_scorer_is_told_so(self):
        for rules in OTHER_RULES:
            [cause] = self.judge("--rules", rules, *self.awk(""))["failures"]
            self.assertEqual(cause["diagnosis"], "tenpin-rules")
            self.assertEqual(int(self.shell(cause["command"]).stdout), cause["actual"])

    def test_a_source_is_explained_and_its_command_keeps_the_rules(self):
        self.write("duck.py", DUCKPIN)
        flags = ["--rules", "duckpin", "--source", "duck.py", "--baseline", "known.json"]
        [cause] = self.judge(*flags, "--update-baseline", status=0)["failures"]
        self.assertEqual(cause["when"], "ten pins in three balls, in frames 1 to 9")
        self.assertIn(f"expected {cause['expected']}, got {cause['actual']}", self.shell(cause["command"]).stdout)
        self.write("duck.py", DUCKPIN.replace("rest[:4]", "rest[:3]"))
        self.assertEqual(len(self.judge(*flags, status=0)["baseline"]["mended"]), cause["games"])

    def test_a_no_tap_case_keeps_its_pins(self):
        cases = self.json_lines("cases", "--rules", "no-tap-9", "--suite", "small", "--notation", "rolls")
        self.assertEqual([case["total"] for case in cases if case["input"] == " ".join(["9"] * 12)], [300])

    def test_a_notation_that_cannot_write_the_games_is_refused(self):
        flags = ["--rules", "duckpin", "--notation", "compact", "--zero", "0"]
        for words in [["cases", *flags], ["judge", *flags, "--", "true"]]:
            self.assertIn("cannot write", self.tenpin(*words, status=2).stderr)


class Signals(FaultTest):
    def test_a_child_that_the_shell_gave_it_is_left_alone(self):
        done = self.shell("exec tenpin judge --suite small --format junit -- tenpin score > >(tee out)")
        self.assertEqual(done.returncode, 0)
        self.assertIn("</testsuites>", done.stdout)

    def start(self, ignored, script):
        return subprocess.Popen(["tenpin", "judge", "--only", PERFECT, "--", "sh", "-c", script], cwd=self.folder,
                                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                preexec_fn=lambda: signal.signal(ignored, signal.SIG_IGN))

    def test_nohup_holds(self):
        with self.start(signal.SIGHUP, "touch began; until [ -e go ]; do sleep 0.01; done; tenpin score") as judge:
            while not os.path.exists(self.folder / "began"):
                time.sleep(0.01)
            judge.send_signal(signal.SIGHUP)
            self.write("go", "")
        self.assertEqual(judge.returncode, 0)

    def test_an_exit_is_seen_with_sigchld_ignored(self):
        with self.start(signal.SIGCHLD, "read card; echo $card | tenpin score") as judge:
            pass
        self.assertEqual(judge.returncode, 0)


unittest.main()
