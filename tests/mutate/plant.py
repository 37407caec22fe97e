"""Finds the small faults that a C++ file could have, and writes them all into it behind switches."""

import re
from collections.abc import Iterator
from typing import NamedTuple

SWAPS = {"==": "!=", "!=": "==", "<": "<=", "<=": "<", ">": ">=", ">=": ">", "+": "-", "-": "+", "*": "/",
         "+=": "=", "|=": "=", "&=": "="}
NOT_CODE = re.compile(r"""//.*|^#.*|R"\((?s:.*?)\)"|"(?:\\.|[^"\\])*"|\d+(?:'\d+)+|'(?:\\.|[^'\\])+'""", re.M)
# What ends a condition, or a statement.
BOUNDARY = re.compile(r"[(\[{}\]),;?]|(?<!:):(?!:)|(?<=\s)(?:&&(?! {)|\|\||[-+|&]?=)(?=\s)|\breturn\b|\belse\b")
# A call or an assignment, and no declaration.
EFFECT = re.compile(r"(?!static_assert|alignas)(?:\+\+|--|\(void\)|[a-z_][\w.:>-]*(?:[(\[]|\s[-+|&]?=\s))")
EXIT = re.compile(r"(?:return|break|continue)\b")


class Fault(NamedTuple):
    start: int
    end: int
    becomes: str
    before: str  # The code that goes around it, with # for the fault's number.
    after: str = ""


def in_tokens(code: str) -> Iterator[Fault]:
    for found in re.finditer(r"(?<=\s)[-+*<>=!|&]=?(?=\s)", code):
        if found[0] in SWAPS:
            yield Fault(*found.span(), SWAPS[found[0]], f"{found[0]} mutants::Swap<#>{{}} ")
    for found in re.finditer(r"(?<![\w.])\d+(?![\w.])", code):
        yield Fault(*found.span(), str(int(found[0]) + 1), "(mutants::on<#>() + ", ")")
    for found in re.finditer(r"\b(?:true|false)\b", code):
        yield Fault(*found.span(), "false" if found[0] == "true" else "true", "(mutants::on<#>() != ", ")")
    for found in re.finditer(r"!(?=[\w(*])", code):
        yield Fault(*found.span(), "", "mutants::Not<#>{}->*/*", "*/")


class Level:
    """The text inside one pair of brackets, as far as it has been read."""

    def __init__(self, start: int, holds_statements: bool, heads_statement: bool = False) -> None:
        self.holds_statements = holds_statements
        self.heads_statement = heads_statement
        self.statement = self.operand = self.alternative = start
        self.conditional = False  # The statement is the body of an if.
        self.joins: list[str] = []  # The last && or || and, while it counts, any || before that.


def trimmed(code: str, start: int, end: int) -> tuple[int, int]:
    text = code[start:end]
    return end - len(text.lstrip()), start + len(text.rstrip())


def in_structure(code: str) -> Iterator[Fault]:
    """Each operand of && is made true and each of || false, and each statement is dropped."""
    levels = [Level(0, True)]
    for found in BOUNDARY.finditer(code):
        mark, level = found[0], levels[-1]
        if mark in "([{":
            heads = re.search(r"\b(?:if|for|while) $", code[found.start() - 7:found.start()]) is not None
            levels.append(Level(found.end(), mark == "{", heads))
            continue
        for join, start, value in ("&&", level.operand, "true"), ("||", level.alternative, "false"):
            if mark == join or (join in level.joins and mark != "&&"):
                yield Fault(*trimmed(code, start, found.start()), value, f"mutants::force<#, {value}>(bool(", "))")
        level.joins = [*level.joins, mark] if mark == "&&" else [mark] if mark == "||" else []
        level.operand = found.end()
        if mark != "&&":
            level.alternative = found.end()
        if mark == ";" and level.holds_statements:
            start, end = trimmed(code, level.statement, found.end())
            if EFFECT.match(code, start) or (level.conditional and EXIT.match(code, start)):
                yield Fault(start, end, "", "if (mutants::on<#>()); else ")
        if mark in ")]}":
            levels.pop()
        ends_block = mark == "}" and code[found.end()] == "\n" and not re.match(r"\s*[.?:]", code[found.end():])
        if mark in (";", "else") or ends_block or (mark == ")" and level.heads_statement):
            outer = levels[-1]
            outer.statement = outer.operand = outer.alternative = found.end()
            outer.conditional = mark == ")"


def plant(text: str) -> tuple[str, dict[int, tuple[int, str]]]:
    """The text with its switches, and each fault's line and description by its number."""
    code = NOT_CODE.sub(lambda found: (" " if found[0][0] in "/#" else "_") * len(found[0]), text)
    faults = sorted([*in_structure(code), *in_tokens(code)], key=lambda fault: (fault.start, -fault.end))
    inserts: list[tuple[int, int, str]] = []
    described = {}
    for number, (start, end, becomes, before, after) in enumerate(faults, 1):
        inserts += [(start, number, before.replace("#", str(number))), (end, -number, after)]
        left, right = text[text.rfind("\n", 0, start) + 1:start], text[end:text.find("\n", end)]
        change = " ".join(f"{left}[[{text[start:end]} => {becomes}]]{right}".split())
        described[number] = (text.count("\n", 0, start) + 1, change)
    for at, _, insert in sorted(inserts, reverse=True):
        text = text[:at] + insert + text[at:]
    return text, described
