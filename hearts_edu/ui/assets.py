"""The scripts and style sheets of pages, with or without a kernel."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

from hearts_edu.rules import PACK
from hearts_edu.ui import art

STATIC = Path(__file__).parent / "static"
BUNDLES = Path(__file__).parent / "bundles"


def card_art() -> dict[str, Any]:
    """The pack, as `web/ui/art.ts` describes it."""
    return {
        "shapes": art.shapes(),
        "back": art.BACK,
        "faces": {card.code: art.drawing(card) for card in PACK},
        "names": {card.code: card.name for card in PACK},
    }


@cache
def script(name: str) -> str:
    """The card art, and then a bundle that `web/build.ts` names."""
    return f"const ART = {json.dumps(card_art())};\n{(BUNDLES / f'{name}.js').read_text(encoding='utf-8')}"


@cache
def style(*files: str | Path) -> str:
    """The theme, the forms, and then `files`."""
    return "\n".join(
        (STATIC / file).read_text(encoding="utf-8") for file in ("theme.css", "forms.css", *files)
    )
