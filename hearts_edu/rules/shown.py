"""What lets an object draw itself in a notebook."""

from __future__ import annotations


class Shown:
    __slots__ = ()

    def _repr_html_(self) -> str:
        from hearts_edu.ui.display import html

        return html(self)
