"""play, odds and winner."""
import unittest

from support import GUTTER, PERFECT, CommandTest


def mt19937_64(seed):
    """The engine that the C++ standard specifies, from its parameters there."""
    mask, state = 2**64 - 1, [seed]
    for i in range(1, 312):
        state.append((6364136223846793005 * (state[-1] ^ state[-1] >> 62) + i) & mask)
    while True:
        y = state.pop(0) & ~(2**31 - 1) | state[0] & 2**31 - 1
        x = state[155] ^ y >> 1 ^ (0xB5026F5AA96619E9 if y & 1 else 0)
        state.append(x)
        x ^= x >> 29 & 0x5555555555555555
        x ^= x << 17 & 0x71D67FFFEDA60000
        x ^= x << 37 & 0xFFF7EEE000000000
        yield x ^ x >> 43


class Play(CommandTest):
    def test_a_seed_gives_the_balls_that_the_documented_method_does(self):
        engine = mt19937_64(7)

        def draw(weights):
            unit = 2 ** (53 - max(weights).bit_length())
            total = sum(weights) * unit
            drawn = next(x for x in engine if x < (2**64 - 1) // total * total) % total // unit
            return next(pins for pins in range(11) if drawn < sum(weights[:pins + 1]))

        balls = []
        for _ in range(9):
            balls.append(draw([1, 1, 1, 1, 1, 1, 2, 3, 4, 4, 3]))
            if balls[-1] < 10:
                balls.append(draw([1] * (11 - balls[-1])))
        card = self.tenpin("play", "--seed", 7, "--format", "card").stdout
        self.assertEqual(self.tenpin("fmt", "--to", "rolls", stdin=card).stdout.split()[:len(balls)], list(map(str, balls)))

    def test_a_random_seed_is_noted_and_repeats(self):
        first = self.tenpin("play", "--players", "Ann,Bo:190", "--games", 2)
        again = self.tenpin("play", "--players", "Ann,Bo:190", "--games", 2, "--seed", first.stderr.split()[-4])
        self.assertEqual((again.stdout, again.stderr), (first.stdout, ""))

    def test_forced_balls_go_to_players_in_turn(self):
        game = "10,0,0," * 9 + "10,10,10,0,0"
        self.assertEqual(self.tenpin("play", "--players", "Ann,Bo", "--rolls", game, "--format", "card").stdout, f"{PERFECT}\n{GUTTER}\n")
        output = self.tenpin("play", "--players", "Ann,Bo", "--games", 2, "--rolls", game + ",0" * 40).stdout
        for line in ["Ann wins the game with 300.", "Ann and Bo tie the game with 0.", "Ann: 300 (average 150.0)", "Ann wins the series with 300."]:
            self.assertIn(line, output)
        self.assertEqual(self.json_lines("play", "--rolls", "10 " * 12)[0]["total"], 300)

    def test_forced_balls_must_make_whole_games(self):
        for rolls, code in [("10,10", "too-few-frames"), ("10," * 12 + "10", "ball-after-game"), ("5,6", "too-many-pins"), ("5,a", "bad-pin-count")]:
            done = self.tenpin("play", "--rolls", rolls, status=1)
            self.assertEqual(done.stdout, "")
            self.assertIn(f"[{code}]", done.stderr)

    def test_interactive_asks_again_undoes_and_prints_the_cards_so_far(self):
        done = self.tenpin("play", "--interactive", "--players", "Ann,Bo", stdin="u\nx\n7\n4\nundo\nF /\n9\n")
        self.assertEqual(done.stdout, "Ann: X,9\nBo: F/\n")
        for said in ["nothing to undo", "Bo, frame 1, ball 2 (3 standing): ", "knocks down 11 pins"]:
            self.assertIn(said, done.stderr)
        self.assertEqual(self.tenpin("play", "--interactive", "--games", 2, "--format", "card", stdin="X\n" * 30).stdout, f"{PERFECT}\n" * 2)

    def test_bad_flags_exit_2(self):
        for args in [["--players", "Ann,Ann"], ["--players", "Ann,"], ["--players", "Bo:291"], ["--players", "Bo:9x"], ["--games", 0],
                     ["--rolls", 1, "--interactive"]]:
            self.tenpin("play", *args, status=2)


class Odds(CommandTest):
    def test_csv_has_a_row_for_each_score(self):
        rows = self.tenpin("odds", "--format", "csv").stdout.splitlines()
        self.assertEqual((len(rows), rows[0], rows[78]), (302, "score,games", "77,172542309343731946"))
        rows = self.tenpin("odds", "--bowler", 190, "--format", "csv").stdout.splitlines()
        self.assertEqual(rows[0], "score,probability")
        self.assertAlmostEqual(sum(score * float(row.split(",")[1]) for score, row in enumerate(rows[1:])), 190, delta=0.01)

    def test_ascii_has_no_other_characters(self):
        self.assertTrue(self.tenpin("odds", "--ascii").stdout.isascii())


class Winner(CommandTest):
    def test_standard_input_holds_any_number_of_matches(self):
        matches = "[5,10,3,2]\n[6,5,7,3]\n\nplayer1 = [3,5,7,6], player2 = [8,10,10,2]\n2 3\n4 1\n[1]\n[1] [2]\n1,2\n3\n"
        done = self.tenpin("winner", stdin=matches, status=1)
        self.assertEqual(done.stdout.split(), ["1", "2", "0", "invalid", "2", "invalid"])
        self.assertIn("<stdin>:10:2: error: player 1 has 2 turns and player 2 has 1", done.stderr)

    def test_json_gives_both_totals(self):
        [match] = self.json_lines("winner", "[3,5,7,6]", "8,10,10,2")
        self.assertEqual((match["winner"], match["totals"]), (2, [21, 42]))
        [match] = self.json_lines("winner", "[]", "[1]", status=1)
        self.assertEqual((match["winner"], match["errors"][0]["code"]), (None, "empty-list"))

    def test_only_strict_limits_the_turns(self):
        lists = ("10," * 300_000 + "1\n") * 2
        self.assertEqual(self.json_lines("winner", stdin=lists)[0]["totals"], [5_999_992] * 2)
        self.assertIn("[too-many-turns]", self.tenpin("winner", "--strict", stdin=lists, status=1).stderr)

    def test_one_list_is_bad_usage(self):
        self.tenpin("winner", "1,2", status=2)


class RuleSets(CommandTest):
    def test_published_games_are_replayed(self):
        for rules, balls, total in [("current-frame", "X,5,/,9,0,0,0,X,5,/,9,0,0,0,0,0,X", 138),
                                    ("no-tap-9", ",".join(["9"] * 12), 300),
                                    ("duckpin", "10,3,4,2" + ",0" * 24, 26),
                                    ("candlepin", "3,3,X,2,1,0" + ",0" * 23 + ",F", 13)]:
            [game] = self.json_lines("play", "--rules", rules, "--rolls", balls)
            self.assertEqual(game["total"], total)
            self.assertIn(f" {total} |\n", self.tenpin("play", "--rules", rules, "--rolls", balls, "--ascii").stdout)

    def test_a_bowler_has_the_average_asked_for(self):
        for rules in ["current-frame", "no-tap-8", "duckpin", "five-pin"]:
            for average in [30, 290]:
                self.assertRegex(self.tenpin("odds", "--rules", rules, "--bowler", average).stdout,
                                 rf"mean: ({average}\.000|{average - 1}\.999)")
            cards = self.tenpin("play", "--rules", rules, "--players", "Ann:150", "--games", 2000, "--seed", 1,
                                "--format", "card").stdout
            totals = self.tenpin("score", "--rules", rules, stdin=cards).stdout.split()
            self.assertAlmostEqual(sum(map(int, totals)) / 2000, 150, delta=3)

    def test_every_game_is_counted(self):
        for rules, games in [("current-frame", 66**10), ("duckpin", 286**9 * 461), ("candlepin", 286**9 * 461),
                             ("five-pin", 308**9 * 571)]:
            self.assertIn(f"games: {games:,}\n", self.tenpin("odds", "--rules", rules).stdout)
            rows = self.tenpin("odds", "--rules", rules, "--format", "csv").stdout.split()[1:]
            self.assertEqual(sum(int(row.split(",")[1]) for row in rows), games)

    def test_the_doubling_rule_has_no_bowler(self):
        for command in ["play", "odds"]:
            self.assertIn("no model of a bowler", self.tenpin(command, "--rules", "doubling", status=2).stderr)


unittest.main()
