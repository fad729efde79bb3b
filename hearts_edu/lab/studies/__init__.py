"""The catalogue's experiments, by name. Each fixes its measures, opponents and sample size."""

from hearts_edu.lab.studies import jack, leading_at_low, lowman, moons, passing, playing

STUDIES = {
    study.name: study
    for module in (playing, passing, moons, lowman, leading_at_low, jack)
    for study in module.STUDIES
}
