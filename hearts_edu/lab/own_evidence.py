"""Evidence from someone's own experiment, to show in their lesson."""

from __future__ import annotations

import io
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from hearts_edu.lab.findings import Evidence
from hearts_edu.lab.frames import ResultsFrame
from hearts_edu.records.limits import check_size
from hearts_edu.rules.words import listed
from hearts_edu.support.decoding import decode

_WORDS = ("case", "against", "measure", "example", "example_without", "rules", "seed")
_LEVELS = ("with_it", "without")  # empty where the change never altered a choice
_NUMBERS = ("effect", "ci_low", "ci_high", "arises", "times", "deals", *_LEVELS)
_ADVICE = "Give what `he.experiment` returned, or the file that its `to_csv` wrote."


@dataclass(frozen=True, repr=False)
class OwnEvidence(Evidence):
    results: Sequence[dict[str, Any]] = ()

    @property
    def rows(self) -> list[dict[str, Any]]:
        return list(self.results)

    @property
    def codes(self) -> Sequence[str]:
        return [code for name in ("example", "example_without") if (code := self.results[0].get(name))]

    def figure(self) -> Any:
        return self.table.figure()


def own_evidence(results: pd.DataFrame | str | os.PathLike[str], question: str = "") -> OwnEvidence:
    source, frame = ("This table", results) if isinstance(results, pd.DataFrame) else _read(Path(results))
    if lacking := sorted(ResultsFrame.NEEDS - set(frame.columns)):
        raise ValueError(f"{source} has no column called {listed(lacking, 'or')}. {_ADVICE}")
    if frame.empty:
        raise ValueError(f"{source} has no rows. {_ADVICE}")
    table = ResultsFrame(frame).fillna({name: "" for name in _WORDS if name in frame})
    for name in _NUMBERS:
        bad = pd.to_numeric(table[name], errors="coerce").isna()
        if name in _LEVELS:
            bad &= table[name].notna()
        if bad.any():
            raise ValueError(f"{source}, result {bad.argmax() + 1}: '{name}' isn't a number. {_ADVICE}")
    rows = table.to_dict("records")
    first = rows[0]
    setting = "".join(f" {name.capitalize()}: {first[name]}." for name in ("rules", "seed") if name in first)
    method = (
        f"This is the lesson's own experiment. Bots played {first['deals']:,} "
        f"{'games' if first['games'] else 'deals'} both ways, on the same cards.{setting} "
        "People may play differently."
    )
    sentence = " ".join(table.sentences)
    return OwnEvidence("own", question or "What difference does it make?", "", sentence, method, results=rows)


def _read(path: Path) -> tuple[str, pd.DataFrame]:
    try:
        check_size(path.expanduser().stat().st_size, f"{path.name} is")
        text = decode(path.expanduser().read_bytes(), [])
    except OSError as error:
        raise ValueError(f"{path} can't be opened: {error.strerror}.") from None
    # Excel saves with semicolons where the decimal sign is a comma.
    style: dict[str, Any] = {"sep": ";", "decimal": ","} if ";against;" in text else {}
    try:
        return path.name, pd.read_csv(io.StringIO(text), dtype=dict.fromkeys(_WORDS, str), **style)
    except ValueError:
        raise ValueError(f"{path.name} isn't a table of results. {_ADVICE}") from None
