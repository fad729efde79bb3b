"""The catalogue's experiments, by name. Each fixes its players, measures and opponents."""

from hearts_edu.lab.studies import jack, leading_at_low, lowman, moons, passing, playing, signs, whole_course

STUDIES = {
    study.name: study
    for module in (playing, passing, moons, lowman, leading_at_low, jack, signs, whole_course)
    for study in module.STUDIES
}
