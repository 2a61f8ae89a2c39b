"""The teacher's workbook: who took part, and how each seat voted and answered. Closed rounds only."""

import io
import re
from typing import Any

from .. import limits
from ..refusal import Refusal
from ..room.events import Seat
from ..room.games.ballots import NO_VOTE
from ..room.games.base import Game, Scoresheet
from ..room.names import name_of
from ..room.opening import fold
from .question_results import Answered
from .questions_xlsx import write_answers, write_questions
from .sheets import SEAT_COLUMNS, Labels, seat_sheet, write_seat


def votes_xlsx(segments: list[list[bytes]], answered: Answered) -> bytes:
    from xlsxwriter import Workbook  # only a worker needs it

    games: list[tuple[str, Scoresheet, list[int]]] = []
    seats: dict[int, Seat] = {}
    for room in map(fold, segments):
        seated = room.seats
        seats |= room.departed | seated
        if room.game:
            game = room.game.scoresheet()
            # A seat that was removed keeps its row, or the columns would not add up to the tallies.
            gone = (seat for seat in range(1, room.seats_issued + 1) if seat not in seated)
            present = sorted([*seated, *(seat for seat in gone if game.moves_of(seat).strip(NO_VOTE))])
            games.append((_title(room.game), game, present))
    seated = answered.seats
    seats |= seated
    votes = [answers for _, asked in answered.questions for answers in asked.answers]
    answering = {seat for answers in votes for seat, choice in enumerate(answers) if choice != NO_VOTE}
    answering.update(seated if votes else ())
    cells = sum(game.rounds * len(present) for _, game, present in games) + len(votes) * len(answering)
    if cells > limits.WORKBOOK_VOTES:
        raise Refusal("too_big", f"A workbook holds at most {limits.WORKBOOK_VOTES:,} votes. Delete some games first.")
    labels = {}
    for number in sorted(answering.union(*(present for *_, present in games))):
        seat = seats.get(number)
        simulated = seat and seat.simulated
        note = ", ".join(["simulated"] * bool(simulated) + ["removed"] * (number not in seated))
        labels[number] = name_of(number, seat) if seat else "", note  # a name may have gone with a deleted game

    # Memory is faster, and does not compete with the room log for the disk, but takes 250 bytes a cell.
    output, mode = io.BytesIO(), "in_memory" if cells <= limits.WORKBOOK_VOTES_IN_MEMORY else "constant_memory"
    with Workbook(output, {mode: True, "strings_to_formulas": False, "strings_to_urls": False}) as book:
        _participation(book, {title: game for title, game, _ in games}, labels)
        if votes:
            write_questions(book, answered)
            write_answers(book, answered, {seat: labels[seat] for seat in sorted(answering)})
        for title, game, present in games:
            _votes(book, title, game, {seat: labels[seat] for seat in present})
    return output.getvalue()


def _participation(book: Any, games: dict[str, Scoresheet], labels: Labels) -> None:
    """Rounds in which nobody voted, such as the adversary's, count against nobody."""
    voted_rounds = sum(game.voted_rounds for game in games.values())
    headings = ["Votes", f"Share of {voted_rounds} voted rounds", *games]
    sheet = seat_sheet(book, "Participation", headings, width=16)
    sheet.freeze_panes(1, 2)
    sheet.autofilter(0, 0, len(labels), len(SEAT_COLUMNS) + len(headings) - 1)
    percent = book.add_format({"num_format": "0%"})
    for row, (seat, label) in enumerate(labels.items(), 1):
        counts = [len(game.moves_of(seat).replace(NO_VOTE, "")) for game in games.values()]
        write_seat(sheet, row, seat, *label)
        sheet.write_number(row, 3, sum(counts))
        sheet.write_number(row, 4, sum(counts) / (voted_rounds or 1), percent)
        sheet.write_row(row, 5, counts)


def _votes(book: Any, title: str, game: Scoresheet, labels: Labels) -> None:
    name = re.sub(r"[][:*?/\\]", "", title)[:31].rstrip("'")  # what Excel allows in the name of a sheet
    sheet, facts = seat_sheet(book, name, list(range(1, game.rounds + 1)), width=9), game.facts
    shaded = book.add_format({"bg_color": "#F7F2E7", "align": "left"})
    for row, (fact, values) in enumerate(facts.items(), 1):
        sheet.write_row(row, 0, [None, fact, None, *values], shaded)
    sheet.freeze_panes(1 + len(facts), 2)
    for row, (seat, label) in enumerate(labels.items(), 1 + len(facts)):
        write_seat(sheet, row, seat, *label)
        for column, vote in enumerate(game.moves_of(seat), len(SEAT_COLUMNS)):
            if vote != NO_VOTE:
                sheet.write_string(row, column, vote)


def _title(game: Game) -> str:
    return f"Game {game.number}" + (f", {game.act.title}" if game.act else "")
