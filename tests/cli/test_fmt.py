"""fmt: converting, checking, and rewriting a file without losing anything."""
import os
import struct
import subprocess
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

    def test_write_keeps_the_encoding_its_mark_and_the_line_ends(self):
        for encoding, mark, end, flags in [("cp1250", "", "\r\n", ["--encoding", "cp1250"]), ("utf-8", "\ufeff", "\n", []),
                                           ("utf-16-be", "\ufeff", "\r", []), ("utf-16-le", "\ufeff", "\r\n", [])]:
            def saved(card, encoding=encoding, mark=mark, end=end):
                return f"{mark}Řehoř Šťastný: {card}{end}{end}Bo: {card}{end}".encode(encoding)

            path = self.write("games.txt", saved(CARD.lower()))
            self.tenpin("fmt", "--write", "--to", "sheet", *flags, path)
            self.assertEqual(path.read_bytes(), saved(CARD))

    def test_write_guesses_no_encoding(self):
        text = f"Řehoř Šťastný: {CARD.lower()}\n".encode("cp1250")
        path = self.write("games.txt", text)
        self.assertIn("--encoding", self.tenpin("fmt", "--write", "--to", "sheet", path, status=2).stderr)
        self.assertEqual(path.read_bytes(), text)

    def test_write_keeps_access_lists_and_adds_none(self):
        # Version 2, then tag, rights and id: the owner rw, user 1 rw, the group none, a mask of rw, others none.
        entries = [(1, 6, -1), (2, 6, 1), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
        acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
        listed, plain = (self.write(name, CARD.lower()) for name in ["listed.txt", "plain.txt"])
        try:
            os.setxattr(listed, "system.posix_acl_access", acl)
        except OSError:
            self.skipTest("this file system has no access lists")
        os.setxattr(self.folder, "system.posix_acl_default", acl)
        self.tenpin("fmt", "--write", listed, plain)
        self.assertEqual((listed.read_text(), os.getxattr(listed, "system.posix_acl_access")), (CARD + "\n", acl))
        self.assertNotIn("system.posix_acl_access", os.listxattr(plain))

    def test_write_does_not_part_hard_links(self):
        path = self.write("games.txt", CARD.lower())
        os.link(path, self.folder / "other.txt")
        self.assertIn("hard links", self.tenpin("fmt", "--write", path, status=2).stderr)
        self.assertEqual(path.read_text(), CARD.lower())

    def start_writing(self):
        """Starts on a file, and holds the command up half way by not reading what --verbose says."""
        path = self.write("games.txt", f"x{' X' * 11}\n" + "Game Over\n" * 20_000)
        command = ["tenpin", "fmt", "--write", "--verbose", "--to", "marks", path]
        process = self.enterContext(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        process.stderr.readline()
        return path, process

    def test_write_leaves_a_file_that_was_saved_while_it_ran(self):
        path, process = self.start_writing()
        os.replace(self.write("saved.txt", "new"), path)
        self.assertIn("changed while tenpin ran", process.stderr.read()[-200:])
        self.assertEqual((process.wait(), path.read_text(), os.listdir(self.folder)), (2, "new", ["games.txt"]))

    def test_a_signal_leaves_nothing_behind(self):
        path, process = self.start_writing()
        process.kill()
        process.wait()
        self.assertEqual((path.read_text()[0], os.listdir(self.folder)), ("x", ["games.txt"]))

    def test_a_baseline_is_replaced_in_the_same_way(self):
        path = self.write("known.json", "")
        path.chmod(0o600)
        judge = ["judge", "--suite", "small", "--baseline", path, "--update-baseline", "--"]
        self.tenpin(*judge, "tenpin", "score")
        self.assertEqual((path.stat().st_mode & 0o777, path.read_text()), (0o600, '{"version":1,"failures":[\n]}\n'))
        saves = self.tenpin(*judge, "sh", "-c", f"echo mine > '{path}'; exec tenpin score", status=2)
        self.assertIn("changed while tenpin ran", saves.stderr)
        self.assertEqual(path.read_text(), "mine\n")

    def test_write_needs_a_file(self):
        for args in [[], ["missing"], ["."], ["--check", "x"]]:
            self.tenpin("fmt", "--write", *args, status=2)


unittest.main()
