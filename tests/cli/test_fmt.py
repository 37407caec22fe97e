"""fmt: converting, checking, and rewriting a file without losing anything."""
import os
import unittest

from support import CARD, EXAMPLES, CommandTest


class Fmt(CommandTest):
    def test_cards_convert_to_each_sample_notation(self):
        for name, flags in [("spaced", ["--zero", "0"]), ("compact", []), ("pipes", []), ("rolls", []), ("marks", ["--zero", "0"])]:
            expected = (EXAMPLES / f"good/{name}.txt").read_text().replace("Game Over\n", "")
            self.assertEqual(self.tenpin("fmt", "--to", name, *flags, EXAMPLES / "good/cards.txt").stdout, expected)
            self.tenpin("fmt", "--check", "--to", name, *flags, EXAMPLES / f"good/{name}.txt")

    def test_check_prints_no_games(self):
        for name, status in [("cards.txt", 0), ("contest.txt", 0), ("typed.txt", 1), ("balls.csv", 1)]:
            self.assertEqual(self.tenpin("fmt", "--check", EXAMPLES / "good" / name, status=status).stdout, "")

    def test_write_keeps_permissions_links_blank_lines_and_the_count(self):
        path = self.write("games.txt", f"2\n{CARD.lower()}\n\n{CARD},\n")
        path.chmod(0o640)
        (self.folder / "link").symlink_to("games.txt")
        self.tenpin("fmt", "--write", "link")
        self.assertEqual(path.read_text(), f"2\n{CARD}\n\n{CARD}\n")
        self.assertEqual(path.stat().st_mode & 0o777, 0o640)
        self.assertEqual(sorted(os.listdir(self.folder)), ["games.txt", "link"])
        self.assertTrue((self.folder / "link").is_symlink())

    def test_write_refuses_to_lose_anything(self):
        for text, reason in [(f"Ann: {CARD}", "names"), ("F/" + CARD[1:], "fouls"), ("S81" + CARD[1:], "splits"),
                             (f"# note\n{CARD}", "comments"), (f"{CARD} # note", "comments"),
                             (f'date,card\n1 May,"{CARD}"', "other columns"), (f"{CARD.lower()}\n56", "has errors")]:
            with self.subTest(reason):
                path = self.write("games.txt", text)
                self.assertIn(reason, self.tenpin("fmt", "--write", path, status=1).stderr)
                self.assertEqual((path.read_text(), os.listdir(self.folder)), (text, ["games.txt"]))

    def test_a_sheet_keeps_names_fouls_and_splits(self):
        path = self.write("games.txt", "Ann : f/, (8)1" + CARD[4:])
        self.tenpin("fmt", "--write", "--to", "sheet", path)
        self.assertEqual(path.read_text(), "Ann: F/,S81" + CARD[4:] + "\n")

    def test_write_needs_a_file(self):
        for args in [[], ["missing"], ["."], ["--check", "x"]]:
            self.tenpin("fmt", "--write", *args, status=2)


unittest.main()
