"""Each file in corpus/examples/slips and shapes stands for a kind, and expected.tsv says what `score` must do."""

import re
import subprocess
import unittest

from support import EXAMPLES, CommandTest


def meets(wanted, done):
    if not wanted.startswith("error "):
        answers = [line.replace("\t", "=").replace(" ", "_") for line in done.stdout.splitlines()]
        return (done.returncode, answers) == (0, wanted.split())
    places = re.findall(r"(?m)^\S+?:(?:'(.+)'(![A-Z]+\d+)|(\d+):\d+): error", done.stderr)
    found = ["".join(place).replace(" ", "_") for place in places]
    # One slip gives one finding.
    return (done.returncode, found) == (1, [wanted.split()[1]])


class Samples(CommandTest):
    def test_each_gets_its_result(self):
        rows = [line.split("\t") for line in (EXAMPLES / "expected.tsv").read_text("utf-8").splitlines()[1:]]
        files = [*EXAMPLES.glob("slips/*"), *EXAMPLES.glob("shapes/*")]
        self.assertCountEqual([EXAMPLES / row[0] for row in rows], files)
        for name, flags, results, shows in rows:
            command = ["tenpin", "score", *flags.split(), name]
            done = subprocess.run(command, cwd=EXAMPLES, capture_output=True, encoding="utf-8", timeout=60)
            with self.subTest(name, shows=shows):
                self.assertTrue(any(meets(wanted, done) for wanted in results.split(" or ")), done.stdout + done.stderr)


unittest.main()
