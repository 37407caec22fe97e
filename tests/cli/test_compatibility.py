"""What the manual promises to scripts, and what they have stored."""

import re
import subprocess
import unittest

from support import CARD, ROOT, CommandTest

READING = "--from --name-column --total-column --max-errors "
FLAGS = {
    "validate": READING + "--lenient --format",
    "score": READING + "--format --partial --summary --strict --ascii",
    "fmt": READING + "--to --zero --check --write --strict",
    "judge": "--protocol --end --template --answer --input-file --timeout --only --format --notation --zero "
    "--separator --illegal --suite --seed --random --rules --lists --color",
    "cases": "--format --notation --zero --separator --illegal --suite --seed --random --rules --lists --color",
    "winner": "--explain --strict --format --color",
    "play": "--players --games --seed --rolls --interactive --format --ascii --color",
    "odds": "--bowler --format --ascii --color",
    "explain": "--format --color",
}
CODES = """
    too-many-pins misplaced-strike misplaced-spare misplaced-split missing-ball extra-ball missing-fill-ball
    unearned-fill-ball ball-after-game empty-frame too-few-frames too-many-frames missing-separator extra-separator
    unknown-mark bad-pin-count no-game ambiguous-ten ambiguous-fill ambiguous-padding ambiguous-name empty-input
    wrong-count wrong-total wrong-running-total mangled-cell no-balls second-game misnumbered-frame bad-quoting
    bad-json bad-match empty-list unequal-turns too-many-turns lower-case zero-for-miss gutter-mark typographic-dash
    foul-mark split-mark spare-as-digits stray-space wrong-separator trailing-separator fill-as-frame name-prefix
    comment other-notation
"""
HEADERS = """
    rules/state.hpp rules/game.hpp rules/doubling.hpp notation/card.hpp notation/notation.hpp notation/reading.hpp
    notation/diagnostic.hpp judge/judge.hpp judge.hpp
"""
# What the release wrote for a named game and a nameless one.
STORED_JSON = (
    '{"file":"<stdin>","line":1,"name":"Ann","card":"X,13,X,81,5/,X,18,33,X,X36",'
    '"running":[14,18,37,46,66,85,94,100,123,142],"total":142,"errors":[]}\n'
    '{"file":"<stdin>","line":2,"name":null,"card":"X,13,X,81,5/,X,18,33,X,X36",'
    '"running":[14,18,37,46,66,85,94,100,123,142],"total":142,"errors":[]}\n'
)
STORED_CSV = f'\ufefffile,line,name,card,total\n\'<stdin>,1,Ann,"{CARD}",142\n\'<stdin>,2,,"{CARD}",142\n'
STORED_FAULT = (
    '{"file":"<stdin>","line":1,"name":null,"card":null,"running":[],"total":null,"errors":[{"code":"lower-case",'
    '"class":"spelling","message":"a strike is written X, not x","line":1,"column":1,"frame":1,'
    '"fix":"X,13,X,81,5/,X,18,33,X,X36"}]}\n'
)


class Release(CommandTest):
    def test_its_flags_remain(self):
        for command, flags in FLAGS.items():
            offered = re.findall(r"--[a-z-]+", self.tenpin(command, "--help").stdout)
            self.assertEqual(set(flags.split()) - set(offered), set(), command)

    def test_its_codes_remain_in_order(self):
        self.assertEqual([code["code"] for code in self.json_lines("explain")][: len(CODES.split())], CODES.split())

    def test_its_headers_are_still_installed(self):
        installed = re.search(r"FILE_SET HEADERS FILES([^)]*)", (ROOT / "lib/CMakeLists.txt").read_text())[1].split()
        self.assertEqual({f"tenpin/{header}" for header in HEADERS.split()} - set(installed), set())

    def test_its_json_and_csv_are_still_written_and_read(self):
        for form, stored in [("json", STORED_JSON), ("csv", STORED_CSV)]:
            self.assertEqual(self.tenpin("score", "--format", form, stdin=f"Ann: {CARD}\n{CARD}").stdout, stored)
            self.assertEqual(self.tenpin("score", stdin=stored).stdout, "Ann\t142\n142\n")
        self.assertEqual(
            self.tenpin("validate", "--format", "json", stdin="x" + CARD[1:], status=1).stdout, STORED_FAULT
        )
        self.assertEqual(
            self.tenpin("score", stdin=STORED_FAULT + STORED_JSON, status=1).stdout, "invalid\nAnn\t142\n142\n"
        )

    def test_its_other_columns_and_keys_remain(self):
        def first_line(*flags):
            return self.tenpin("score", *flags, "--format", "csv", stdin=CARD).stdout.splitlines()[0][1:]

        summary = "name,games,average,high,strike_rate,spare_rate,unchecked"
        self.assertEqual(first_line("--partial"), "file,line,name,card,total,max")
        self.assertEqual(first_line("--summary"), summary)
        self.assertEqual(list(self.json_lines("score", "--summary", stdin=CARD)[0])[:7], summary.split(","))
        [game] = self.json_lines("validate", stdin='{"rolls":[5,6]}', status=1)
        self.assertLessEqual({"code", "class", "message", "line", "pointer", "frame", "help"}, set(game["errors"][0]))

    def test_a_table_is_answered_a_row_at_a_time_under_its_layout(self):
        header = "name," + ",".join(f"F{frame}" for frame in range(1, 11))
        layout = self.write("layout.yaml", self.tenpin("layout", stdin=f"{header}\nAnn,{CARD}").stdout)
        command = ["timeout", "60", "tenpin", "score", "--layout", layout]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            for line, answer in [(f"{header}\nAnn,56{CARD[1:]}", b"Ann\tinvalid\n"), (f"Bo,{CARD}", b"Bo\t142\n")]:
                process.stdin.write(line.encode() + b"\n")
                process.stdin.flush()
                self.assertEqual(process.stdout.readline(), answer)


unittest.main()
