"""The rule sets, through validate, score and fmt. Totals are published or worked from the rules."""

import unittest

from support import CommandTest

MISSES = ",---" * 8
DUCKPIN = "X,342" + MISSES


class RuleSets(CommandTest):
    def test_published_totals(self):
        for rules, text, total in [
            ("current-frame", "X,5/,9-,--,X,5/,9-,--,--,X", 138),
            ("no-tap-9", " ".join(["9"] * 12), 300),
            ("no-tap-8", ",".join(["8"] * 12), 300),
            ("duckpin", DUCKPIN, 26),
            ("duckpin", "7 3 5 2 1" + " 0" * 24, 23),
            ("candlepin", "33X,21-" + MISSES, 13),
            ("candlepin", "334,21-" + MISSES, 13),
        ]:
            with self.subTest(rules=rules, text=text):
                self.assertEqual(self.tenpin("score", "--rules", rules, stdin=text).stdout, f"{total}\n")

    def test_a_table_takes_three_balls_a_frame(self):
        header = ",".join(f"f{frame}_t{ball}" for frame in range(1, 11) for ball in (1, 2, 3))
        table = f"name,{header},total\nAnn,10,,,3,4,2{',0' * 24},26\nBo,7,3,0,5,2,1{',0' * 24},24\n"
        run = self.tenpin("score", "--rules", "duckpin", stdin=table, status=1)
        self.assertEqual(run.stdout, "Ann\t26\nBo\t23\n")
        self.assertIn("recorded as 24, and the balls give 23", run.stderr)

    def test_the_board_draws_each_frames_boxes(self):
        for rules, card, row in [
            ("duckpin", "X,--10" + MISSES, "|     X | - -10 | - - - |"),
            ("current-frame", "--," * 8 + "5/,X", "| 5 / |   X |\n"),
        ]:
            board = self.tenpin("score", "--rules", rules, "--format", "board", "--ascii", stdin=card)
            self.assertIn(row, board.stdout)

    def test_a_no_tap_strike_counts_in_the_summary(self):
        [bowler] = self.json_lines("score", "--rules", "no-tap-9", "--summary", stdin="9," * 9 + "999")
        self.assertEqual(bowler["strike_rate"], 1)

    def test_the_shortest_game_is_never_passed_over(self):
        for text in ['{"Ann": "XXXXXXXXXX", "Bo": "XXXXXXXXX9/"}', "Ann XXXXXXXXXX 300\nBo XXXXXXXXX9/ 289",
                     '{"Ann": [10,10,10,10,10,10,10,10,10,10], "Bo": [10,10,10,10,10,10,10,10,10,9,1]}']:
            self.assertEqual(self.tenpin("score", "--rules", "current-frame", stdin=text).stdout, "Ann\t300\nBo\t289\n")

    def test_a_faulty_row_of_digits_is_no_row_of_scores(self):
        header = "name," + ",".join(f"F{frame}" for frame in range(1, 11))
        for rules, row in [("duckpin", "123," * 9 + "129"), ("no-tap-9", "9," * 8 + "56,999")]:
            run = self.tenpin("validate", "--rules", rules, stdin=f"{header}\nAnn,{row}\n", status=1)
            self.assertIn("[too-many-pins]", run.stdout)

    def test_a_game_of_digits_is_not_taken_for_running_totals(self):
        text = "Ann: 71,X,8,11,8,53,24,34,-2,88-\n8,8,8,8,8,8,9,43,8,998\n"
        self.assertEqual(self.tenpin("score", "--rules", "no-tap-8", stdin=text).stdout, "Ann\t104\n258\n")

    def test_no_tap_strikes_under_a_mistyped_heading_are_not_passed_over(self):
        table = "F1,F2,F3,F4,F5,F6,F7,Fq8,F9,F10,Name,Scratch,Hdcp,Total\n" + "9," * 9 + "99-,Ann,290,9,299\n"
        self.tenpin("validate", "--rules", "no-tap-9", stdin=table, status=1)

    def test_a_name_out_of_place_shows_a_lost_cell(self):
        header = ",".join(f"f{frame}_t{ball}" for frame in range(1, 11) for ball in (1, 2, 3))
        for headings, cells in [("Game,Total,Name", "2,30,Ann"), ("Lane,Name,Total", "2,Ann,30")]:
            table = f"{header},{headings}\n{'1,' * 29}{cells}\n"
            self.assertIn("[slipped-row]", self.tenpin("validate", "--rules", "duckpin", stdin=table, status=1).stdout)

    def test_unearned_fill_balls_are_no_total(self):
        for rules, game in [("current-frame", "12|" * 9 + "X||57"), ("tenpin", "12|" * 10 + "|30")]:
            run = self.tenpin("score", "--rules", rules, stdin=game, status=1)
            self.assertEqual(run.stdout, "invalid\n")

    def test_a_notation_that_cannot_write_a_game_says_so(self):
        flags = ["fmt", "--rules", "duckpin", "--to", "compact"]
        self.assertEqual(self.tenpin(*flags, stdin="X,--10" + MISSES).stdout, "X--10" + "-" * 24 + "\n")
        run = self.tenpin(*flags, "--zero", "0", stdin="X,--10" + MISSES, status=2)
        self.assertEqual(run.stdout, "")
        self.assertIn("cannot write X,--10", run.stderr)


class NeverGuessed(CommandTest):
    def both_ways(self, text):
        path = self.write("games.txt", text)
        return [self.tenpin("validate", stdin=text, status=1), self.tenpin("validate", path, status=1)]

    def test_one_message_names_the_flag(self):
        for text, flags in [
            (f"{DUCKPIN}\n" * 3000, "--rules duckpin or --rules candlepin"),
            ("X,5/,9-,--,X,5/,9-,--,--,X\n" * 2, "--rules current-frame"),
            ("9,8-" + ",--" * 8 + "\n", "--rules no-tap-9"),
            # Only the total tells these balls from ten-pin.
            ('card,total\n"X,34' + ",--" * 8 + '",37\n', "--rules current-frame"),
        ]:
            for run in self.both_ways(text):
                self.assertEqual(run.stdout.count(": error: "), 1)
                self.assertIn(f"pass {flags}\n", run.stdout)

    def test_a_file_that_is_not_wholly_right_gets_its_findings(self):
        for text in [f"{DUCKPIN}\n" * 3000 + "X,34" + MISSES, f'card,total\n"{DUCKPIN}",27\n']:
            for run in self.both_ways(text):
                self.assertNotIn("--rules", run.stdout)
                self.assertIn(": error: ", run.stdout)

    def test_score_gives_no_total_under_rules_that_were_not_asked_for(self):
        run = self.tenpin("score", stdin=f"{DUCKPIN}\n" * 2, status=1)
        self.assertEqual(run.stdout, "invalid\n" * 2)
        self.assertIn("--rules duckpin", run.stderr)


unittest.main()
