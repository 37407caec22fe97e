"""`tenpin layout`, and `--layout` on the commands that read files."""
import unittest

from support import CARD, EXAMPLES, CommandTest

TABLE = f"Name;Card;Total\nAnn;{CARD};142\n"


class Layout(CommandTest):
    def pin(self, *args, **options):
        return self.write("layout.yaml", self.tenpin("layout", *args, **options).stdout)

    def test_each_example_reads_the_same_under_its_printed_layout(self):
        paths = [path for folder in ["good", "shapes"] for path in sorted((EXAMPLES / folder).iterdir())
                 if path.suffix in (".csv", ".xlsx", ".ods", ".md", ".json", ".jsonl", ".yaml")]
        self.assertGreater(len(paths), 15)
        for path in paths:
            with self.subTest(path.name):
                status = int(any(word in path.name for word in ["wrong", "became", "series-totals"]))
                self.assertEqual(self.tenpin("score", "--layout", self.pin(path), path, status=status).stdout,
                                 self.tenpin("score", path, status=status).stdout)

    def test_a_departure_is_a_finding_in_every_output_format(self):
        layout = self.pin(stdin=TABLE)
        for form in ["text", "json", "github", "junit"]:
            for old, new, code in [("Total", "Sum", "layout-mismatch"), ("142", "NaN", "blank-field")]:
                table = TABLE.replace(old, new)
                run = self.tenpin("validate", "--layout", layout, "--format", form, stdin=table, status=1)
                self.assertIn(code, run.stdout)
        self.assertEqual(self.tenpin("fmt", "--layout", layout, stdin=TABLE).stdout, CARD + "\n")

    def test_what_cannot_be_worked_out_is_printed_to_fill_in(self):
        table = f"142;{CARD};Ann\n"
        printed = self.tenpin("layout", "--from", "table", stdin=table, status=1).stdout
        for column, role in [("A", "total"), ("B", "card"), ("C", "player")]:
            printed = printed.replace(f"{column}: other", f"{column}: {role}")
        layout = self.write("layout.yaml", printed)
        self.assertEqual(self.tenpin("score", "--layout", layout, stdin=table).stdout, "Ann\t142\n")

    def test_a_faulty_layout_gets_one_message_with_its_line(self):
        self.write("layout.yaml", "tenpin-layout: 1\ntables:\n  - columns: {Name: bolwer}\n")
        run = self.tenpin("validate", "--layout", "layout.yaml", stdin=TABLE, status=2)
        self.assertRegex(run.stderr, r"\Atenpin: layout.yaml: line 3: 'bolwer' is not one of: .*\n\Z")

    def test_sheet_may_be_repeated(self):
        book = EXAMPLES / "shapes/weeks.xlsx"
        each = [self.tenpin("score", "--sheet", name, book).stdout for name in ["Week 1", "Week 2"]]
        self.assertEqual(self.tenpin("score", "--sheet", "Week 1", "--sheet", "Week 2", book).stdout, "".join(each))


unittest.main()
