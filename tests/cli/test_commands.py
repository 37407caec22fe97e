"""validate, score and explain as processes: streams, exit statuses and output formats."""
import csv
import io
import json
import os
import pty
import subprocess
import unicodedata
import unittest

from support import CARD, EXAMPLES, GUTTER, PERFECT, ROOT, CommandTest

COMMANDS = "validate score fmt judge cases adapter winner play odds explain".split()
FAULTY = "56" + CARD[1:]


class Score(CommandTest):
    def test_the_contest_layout_gives_bare_totals(self):
        done = self.tenpin("score", stdin=f"3\n{GUTTER}\n{PERFECT}\n{CARD}\n")
        self.assertEqual((done.stdout, done.stderr), ("0\n300\n142\n", ""))

    def test_output_lines_match_games_in_a_long_file(self):
        done = self.tenpin("score", stdin=f"{GUTTER}\n{CARD}\r\n{FAULTY}\n{GUTTER[:-2]}X--\n" * 3000, status=1)
        self.assertEqual(done.stdout, "0\n142\ninvalid\n10\n" * 3000)
        self.assertIn("     3000 too-many-pins", done.stderr)

    def test_a_co_process_gets_each_answer_at_once(self):
        with subprocess.Popen(["timeout", "60", "tenpin", "score"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, text=True) as process:
            for card, answer in [(FAULTY, "invalid"), (CARD, "142"), ("hello", "invalid"), (PERFECT, "300")]:
                print(card, file=process.stdin, flush=True)
                self.assertEqual(process.stdout.readline(), answer + "\n")

    def test_strict_refuses_spellings(self):
        self.assertEqual(self.tenpin("score", stdin=CARD.lower()).stdout, "142\n")
        self.assertEqual(self.tenpin("score", "--strict", stdin=CARD.lower(), status=1).stdout, "invalid\n")

    def test_a_wrong_recorded_total_is_scored_and_still_fails(self):
        self.assertEqual(self.tenpin("score", stdin=f'card,total\n"{CARD}",1\n', status=1).stdout, "142\n")

    def test_json_has_the_documented_keys_and_reads_back(self):
        [game] = self.json_lines("score", "--partial", stdin="Ann: X,7/,9")
        self.assertEqual(game, {"file": "<stdin>", "line": 1, "name": "Ann", "card": "X,7/,9", "running": [20, 39],
                                "total": 39, "max": 269, "errors": []})
        own = self.tenpin("score", "--format", "json", stdin=f"Ann: {CARD}\n{FAULTY}", status=1).stdout
        self.assertEqual(self.tenpin("score", stdin=own, status=1).stdout, "Ann\t142\ninvalid\n")

    def test_csv_is_safe_in_a_spreadsheet_and_reads_back(self):
        names = ["=1+2", 'Lee, "Ann"', "May 5", "007", "'t Hart", "Émile"]
        games = "".join(json.dumps({"name": name, "card": GUTTER}) + "\n" for name in names)
        table = self.tenpin("score", "--format", "csv", stdin=games).stdout
        rows = list(csv.DictReader(io.StringIO(table)))
        self.assertEqual([row["name"] for row in rows], ["'=1+2", 'Lee, "Ann"', "'May 5", "'007", "''t Hart", "Émile"])
        self.assertEqual(rows[0]["card"], "'" + GUTTER)
        self.assertEqual(self.tenpin("score", stdin=table).stdout, "".join(f"{name}\t0\n" for name in names))

    def test_csv_keeps_an_invalid_game_invalid(self):
        table = self.tenpin("score", "--format", "csv", stdin=f"{FAULTY}\n{CARD}", status=1).stdout
        self.assertEqual(self.tenpin("score", stdin=table, status=1).stdout, "invalid\n142\n")

    def test_the_summary_counts_unchecked_totals(self):
        table = f'name,card,total\nAnn,"{CARD}",\nBo,,131\nAnn,,100\n'
        ann, bo = self.json_lines("score", "--summary", stdin=table)
        # Ann faced eleven fresh racks and struck five; she made one spare in six tries.
        self.assertEqual(ann, {"name": "Ann", "games": 2, "average": 121, "high": 142, "strike_rate": 5 / 11,
                               "spare_rate": 1 / 6, "unchecked": 1, "league_average": 121, "low": 100, "high_series": 242,
                               "high_series_games": 2, "first_ball_average": 6.8})
        self.assertEqual((bo["high"], bo["strike_rate"]), (131, None))
        self.assertIn("Ann,2,121.00,142,0.4545,0.1667,1\nBo,1,131.00,131,,,1\n",
                      self.tenpin("score", "--summary", "--format", "csv", stdin=table).stdout)

    def test_the_board_is_80_columns_whatever_the_name(self):
        def width(line):
            return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) == "W" else 1 for c in line)

        games = "".join(f"{name}: {CARD}\n" for name in ["E\u0301mile", "a山田山田山田山田", "A\x1b[31m"]) + FAULTY
        board = self.tenpin("score", "--format", "board", stdin=games, status=1).stdout
        self.assertEqual({width(line) for line in board.splitlines()}, {80})
        self.assertNotIn("\x1b", board)


class Validate(CommandTest):
    def test_every_invalid_case_gets_its_code_and_column(self):
        for line in (ROOT / "corpus/invalid/cards.tsv").read_text(encoding="utf-8").splitlines()[1:]:
            name, text, fault_class, code, column = line.split("\t")
            with self.subTest(name):
                [error] = self.json_lines("validate", stdin=text, status=1)[0]["errors"]
                self.assertEqual((error["class"], error["code"], error["column"]), (fault_class, code, int(column)))

    def test_spelling_findings_do_not_crowd_out_rule_findings(self):
        lines = f"x{CARD[1:]}\n" * 5 + FAULTY
        output = self.tenpin("validate", "--max-errors", 2, stdin=lines, status=1).stdout
        self.assertEqual((output.count("[lower-case]"), output.count("[too-many-pins]")), (2, 1))
        self.assertIn("3 more findings not shown", output)
        self.assertEqual(self.tenpin("validate", "--max-errors", 0, stdin=lines, status=1).stdout.count("error:"), 6)

    def test_the_caret_stays_under_its_character(self):
        output = self.tenpin("validate", "--lenient", stdin=f"山\u200b{'a' * 200}: X,13\x1b,X" + CARD[6:], status=1).stdout
        line, caret = output.splitlines()[1:3]
        self.assertEqual(line[caret.index("^"):][:8], "<U+001B>")

    def test_from_holds_a_file_to_a_format(self):
        for form, name in [("spaced", "spaced.txt"), ("marks", "marks.txt"), ("compact", "compact.txt"), ("pipes", "pipes.txt"),
                           ("contest", "contest.txt"), ("throws", "throws.txt"), ("table", "frames.csv"), ("json,rolls", "games.jsonl")]:
            self.assertIn("5 games", self.tenpin("validate", "--from", form, EXAMPLES / "good" / name).stdout)
            self.tenpin("validate", "--from", "card", EXAMPLES / "good" / name, status=1)
        self.tenpin("validate", "--from", "table", EXAMPLES / "good/cards.txt", status=1)
        self.tenpin("validate", "--from", "card,rolls", status=2)


class Ending(CommandTest):
    def test_one_unreadable_file_does_not_stop_the_others(self):
        self.write("binary", b"\x00\x00\x01")
        self.write("long", "1" * (2**20 + 1))
        done = self.tenpin("score", "missing", ".", "binary", "long", "-", stdin=CARD, status=2)
        self.assertEqual(done.stdout, "142\n")
        for reason in ["missing: No such file", ".: Is a directory", "binary file", "limit of 1 MiB"]:
            self.assertIn(reason, done.stderr)

    def test_an_empty_input_is_a_fault(self):
        for command in ["validate", "score", "fmt", "winner"]:
            done = self.tenpin(command, status=1)
            self.assertIn("[empty-input]", done.stdout + done.stderr)

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run(["tenpin", "score"], input=CARD, stdout=full, stderr=subprocess.PIPE, text=True)
        self.assertEqual((done.returncode, done.stderr), (2, "tenpin: cannot write the output: No space left on device\n"))

    def test_a_closed_pipe_ends_the_command_quietly(self):
        command = ["tenpin", "play", "--games", "1000000000", "--seed", "1", "--format", "card"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.close()
            self.assertEqual((process.stderr.read(), process.wait()), (b"", 2))

    def test_bad_usage_exits_2(self):
        for args in [[], ["bowl"], ["score", "--nope"], ["score", "--format", "xml"], ["score", "--max-errors", "-1"],
                     ["score", "--summary", "--format", "board"], ["explain", "nope"], ["adapter"]]:
            self.assertEqual(self.tenpin(*args, status=2).stdout, "")


class Presentation(CommandTest):
    def on_terminal(self, *args, **settings):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        subprocess.run(["tenpin", *args], input=FAULTY.encode(), stdout=theirs, env={**os.environ, "NO_COLOR": "", **settings})
        os.close(theirs)
        return os.read(ours, 4096)

    def test_colour_is_for_terminals_unless_chosen(self):
        self.assertIn(b"\x1b[", self.on_terminal("validate"))
        self.assertNotIn(b"\x1b[", self.on_terminal("validate", NO_COLOR="1"))
        self.assertNotIn(b"\x1b[", self.on_terminal("validate", "--color", "never"))
        self.assertIn("\x1b[", self.tenpin("validate", "--color", "always", stdin=FAULTY, status=1).stdout)

    def test_every_help_ends_with_examples(self):
        for command in [[], *[[name] for name in COMMANDS]]:
            self.assertRegex(self.tenpin(*command, "--help").stdout, r"\nExamples:\n(  .*tenpin .*\n)+$")

    def test_explain_lists_every_code(self):
        names = [code["code"] for code in self.json_lines("explain")]
        self.assertEqual([line.split()[0] for line in self.tenpin("explain").stdout.splitlines()], names)
        self.assertIn("Wrong:\n  (an empty file)\n", self.tenpin("explain", "empty-input").stdout)


unittest.main()
