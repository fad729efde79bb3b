"""The catalogue's experiments, by name. Each fixes its players, measures and opponents."""

from hearts_edu.lab.studies import (
    advanced_passing,
    endings,
    jack,
    leading_at_low,
    lowman,
    moons,
    odds,
    passing,
    playing,
    signs,
    tells,
    whole_course,
)

_OF_THE_GUIDES = (playing, passing, moons, lowman, leading_at_low, jack, signs, whole_course)
_ADVANCED = (odds, endings, advanced_passing, tells)
STUDIES = {study.name: study for module in (*_OF_THE_GUIDES, *_ADVANCED) for study in module.STUDIES}
