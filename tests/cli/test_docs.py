"""Runs the `console` blocks of the README and the docs, and compares their output.

A line `...` stands for any lines. A block after `<!-- file: NAME -->` is saved under that name.
A command must exit 1 if the page shows a fault in its output, and otherwise 0.
"""
import re
import subprocess
import unittest

from support import ROOT, CommandTest

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


class Docs(CommandTest):
    def test_commands_print_what_the_pages_show(self):
        (self.folder / "corpus").symlink_to(ROOT / "corpus")
        self.write("dev", '#!/bin/sh\nshift\nexec tenpin "$@"\n').chmod(0o755)
        commands = 0
        for page in PAGES:
            blocks = re.findall(r"(?ms)^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"))
            for name, language, text in blocks:
                if name:
                    self.write(name, text)
                for step in re.split(r"(?m)^\$ ", text)[1:] if language == "console" else []:
                    commands += 1
                    self.check(page, *step.split("\n", 1))
        self.assertGreater(commands, 20)

    def check(self, page, command, shown):
        done = subprocess.run(command, shell=True, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8-sig")
        pattern = "".join(r"(?:.*\n)*" if line == "...\n" else re.escape(line) for line in shown.splitlines(True))
        with self.subTest(page=page.name, command=command):
            if not re.fullmatch(pattern, done.stdout):
                self.assertEqual(shown, done.stdout)
            self.assertEqual(done.returncode, int(bool(re.search(r"\berror\b|\bwrong\b|\binvalid$", shown, re.M))))

    def test_links_and_paths_lead_somewhere(self):
        for page in PAGES:
            text = page.read_text(encoding="utf-8")
            paths = [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
            paths += [ROOT / path for path in re.findall(r"`((?:lib|tests|corpus|fuzz|props)/[\w./-]*)`", text)]
            self.assertEqual([path for path in paths if not path.exists()], [], page.name)

    def test_every_flag_is_documented(self):
        manual = set(re.findall(r"--[a-z-]+", "".join(page.read_text(encoding="utf-8") for page in PAGES)))
        for command in re.findall(r"(?m)^  ([a-z]+)  ", self.tenpin("--help").stdout):
            for flag in re.findall(r"--[a-z-]+", self.tenpin(command, "--help").stdout):
                self.assertTrue(flag in manual, f"{command} {flag}")


unittest.main()
