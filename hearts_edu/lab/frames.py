"""Tables of results, which draw themselves. Cut down to other columns, they show as ordinary tables."""

from __future__ import annotations

from typing import Any, ClassVar

import pandas as pd

from hearts_edu.lab.effects import ENOUGH, Effect
from hearts_edu.lab.measures import measure_called
from hearts_edu.lab.wording import change, frequency
from hearts_edu.rules.shown import drawer
from hearts_edu.rules.words import capital

_PAIRS = ["case", "against", "measure", "deal", "passing", "hands", "with_it", "without", "difference"]


class _Drawn(pd.DataFrame):
    NEEDS: ClassVar[set[str]] = set()

    @property
    def _constructor(self) -> type[_Drawn]:
        return type(self)

    @property
    def _can_draw(self) -> bool:
        return set(self.columns) >= self.NEEDS and self.columns.is_unique and not self.empty

    def figure(self) -> Any:
        """A forest plot: each effect, with its 95% interval."""
        if not self._can_draw:
            raise ValueError(
                f"To be drawn, this table needs some rows, and the columns {sorted(self.NEEDS)}."
            )
        return drawer(self).figure(self)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display(*drawer(self).parts(self) if self._can_draw else [pd.DataFrame(self)])


class ResultsFrame(_Drawn):
    """Made by `experiment`: a row for each case, kind of opponent and measure."""

    NEEDS: ClassVar[set[str]] = {
        *("case", "against", "measure", "effect", "ci_low", "ci_high"),
        *("with_it", "without", "arises", "times", "deals", "games"),
    }

    # pandas carries these over to a selection of rows.
    _metadata: ClassVar[list[str]] = ["_pairs"]
    _pairs: list[tuple[Any, ...]] | None = None

    @property
    def pairs(self) -> pd.DataFrame:
        """Deal by deal: a row for each measure of each deal in which the change altered a choice."""
        if self._pairs is None:
            raise ValueError(
                "Only the result of he.experiment has its deals. This table has just the averages."
            )
        pairs = pd.DataFrame(self._pairs, columns=_PAIRS)
        keys = [name for name in _PAIRS[:3] if name in self.columns]
        return pairs.merge(pd.DataFrame(self)[keys].drop_duplicates()) if keys else pairs

    @property
    def sentences(self) -> list[str]:
        """Each row in plain words."""
        return [_sentence(row) for row in self.to_dict("records")]


def _sentence(row: dict[str, Any]) -> str:
    unit = "game" if row["games"] else "deal"
    opening = f"{row['case']}, against" if row["case"] else "Against"
    opening = f"{capital(opening)} {row['against']}: the change"
    if not row["times"]:
        return f"{opening} never altered a choice in {row['deals']:,} {unit}s, so it had no effect."
    if row["times"] < ENOUGH:
        return (
            f"{opening} altered a choice in only {row['times']} of the {unit}s, too few to judge. Try more."
        )
    effect = Effect(row["effect"], 0.0, row["times"], row["without"])
    said = change(measure_called(row["measure"]), effect, not row["ci_low"] <= 0 <= row["ci_high"])
    if row["arises"] >= 0.95:
        return f"{opening} {said}."
    return f"{opening} {said}, in the {unit}s where it came up ({frequency(row['arises'], unit)})."


class Claims(_Drawn):
    """Made by `claims`."""

    NEEDS: ClassVar[set[str]] = {
        *("claim", "says", "verdict", "measure", "effect", "ci_low", "ci_high"),
        *("topic", "finding", "how", "label"),
    }

    def browse(self) -> Any:
        """A widget in which to filter these claims, and open one to see its evidence and a deal."""
        return drawer(self).browser(self)
