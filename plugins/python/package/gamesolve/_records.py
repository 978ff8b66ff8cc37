"""The program's rows as objects."""
from __future__ import annotations

import decimal
import re
from typing import Any, Union

Position = Union[int, tuple[int, ...], str]
"""A heap, a tuple of numbers, or else the word that the program prints."""

_NUMBERS = r"N(,N)*|\((N,)*(N)?\)".replace("N", "(0|-?[1-9][0-9]*)")
_WORDS = {"winner", "game", "message", "formula", "reason", "genus", "move", "fault"}


def whole_number(digits: str) -> int:
    """Unlike int, Decimal reads any number of digits."""
    return int(digits) if len(digits) < 600 else int(decimal.Decimal(digits))


def _typed(cell: Any) -> Any:
    if isinstance(cell, list):
        return [_typed(item) for item in cell]
    if not isinstance(cell, str) or not re.fullmatch(_NUMBERS, cell):
        return cell
    numbers = tuple(map(whole_number, re.findall(r"-?\d+", cell)))
    return numbers if "," in cell or not numbers else numbers[0]


class Record(dict[str, Any]):
    """One row: a dict of the columns that were asked for, which are attributes too. An empty cell is None."""

    def __init__(self, cells: dict[str, Any]) -> None:
        super().__init__({name: cell if name in _WORDS else _typed(cell) for name, cell in cells.items()})

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"this row has no column {name!r}; it has {', '.join(self)}")
        return self[name]


class Row(Record):
    """Of `solve` and `moves`."""

    position: Position
    outcome: str
    winner: str
    grundy: int | None
    best_move: Position | None
    remoteness: int | None
    shortest: int | None
    winning_moves: list[Position] | None
    genus: str | None
    move: str


class Summary(Record):
    positions: int
    p_positions: int
    grundy_sum: int | None
    max_grundy: int | None


class Period(Record):
    status: str
    of: str
    period: int | None
    preperiod: int | None
    saltus: int | None
    checked_to: int
    reason: str
    residues: list[int] | None
    exceptions: list[int] | None


class Pattern(Record):
    status: str
    of: str
    kind: str | None
    formula: str | None
    numeration: str | None
    states: int | None
    checked_to: int
    reason: str
    counterexample: Position | None
    strategy: str | None


class Count(Record):
    p_positions: int
    n_positions: int


class Quotient(Record):
    status: str
    order: int
    p_size: int
    period: int | None
    preperiod: int | None
    heaps: int


class Check(Record):
    check: str
    status: str
    positions: int | None
    position: Position | None
    fault: str | None
