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

BASIC = "other advice"
_MODULES = {
    BASIC: (playing, passing, moons, lowman, leading_at_low, jack, signs, whole_course),
    "odds": (odds,),
    "endings": (endings,),
    "advanced passing": (advanced_passing,),
    "reading": (tells,),
}
STUDIES = {study.name: study for group in _MODULES.values() for each in group for study in each.STUDIES}
# Each advanced lesson's studies are a group, and those behind the guides and the basic lessons are another.
GROUP_OF = {study.name: name for name, group in _MODULES.items() for each in group for study in each.STUDIES}
