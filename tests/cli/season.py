"""Writes a season's workbook with openpyxl. Usage: season.py FILE SLIPS. It prints the cell of each slip."""

import datetime
import random
import sys

import openpyxl


def mark(pins):
    return "-" if pins == 0 else str(pins)


def bowl_rack(draw):
    first = 10 if draw.random() < 0.3 else draw.randint(3, 9)
    if first == 10:
        return "X", [10]
    second = draw.randint(0, 10 - first)
    return mark(first) + ("/" if first + second == 10 else mark(second)), [first, second]


def bowl_game(draw):
    """The marks of each frame, and the running totals."""
    frames = [bowl_rack(draw) for _ in range(10)]
    marks, balls = frames[9]
    while sum(balls[:2]) >= 10 and len(balls) < 3:
        more, pins = bowl_rack(draw)
        marks, balls = (marks + more)[:3], (balls + pins)[:3]
    frames[9] = marks, balls
    rest = [pins for _, balls in frames for pins in balls]
    totals = [0]
    for _, balls in frames:
        totals.append(totals[-1] + sum(rest[: 3 if sum(rest[:2]) >= 10 else 2]))
        rest = rest[len(balls) :]
    return [int(marks) if marks.isdigit() else marks for marks, _ in frames], totals[1:]


def main(path, slips):
    draw = random.Random(1)
    book = openpyxl.Workbook()
    book.active.title = "About"
    book.active.append(["Tuesday league"])
    games = []
    for week in range(1, 31):
        sheet = book.create_sheet(f"Week {week}")
        sheet.append([f"Week {week}", datetime.date(2026, 1, 6) + datetime.timedelta(weeks=week)])
        sheet.append(["Bowler", "Game", *range(1, 11), "Total"])
        for bowler in range(24):
            top = 3 + 7 * bowler
            series = 0
            for game in range(3):
                marks, totals = bowl_game(draw)
                sheet.append([f"Bowler {chr(65 + bowler)}" if game == 0 else None, game + 1, *marks, totals[-1]])
                sheet.append([None, None, *totals])
                series += totals[-1]
                games.append((sheet, top + 2 * game))
            sheet.append([None, "Series", *[None] * 10, series])
            sheet.merge_cells(start_row=top, end_row=top + 5, start_column=1, end_column=1)
    for number, (sheet, row) in enumerate(draw.sample(games, slips)):
        kind = number % 4
        cell = sheet.cell(row + (kind == 1), 13 if kind == 2 else draw.randint(3, 11))
        cell.value = [78, None, None, datetime.date(2026, 8, 1)][kind] or cell.value + draw.choice([-1, 1, 10])
        print(f"{sheet.title}!{cell.coordinate}")
    book.save(path)


main(sys.argv[1], int(sys.argv[2]))
