"""For a teacher with a class: the gradebook and the assignments."""

from hearts_edu.support.lazy import lazy_names

_LAZY = {
    "Gradebook": "marks",
    "GradebookPage": "gradebook_widget",
    "HandInProgress": "gradebook_widget",
    "gradebook": "marks",
}
__all__ = [*_LAZY]
__getattr__ = lazy_names(__name__, _LAZY)
