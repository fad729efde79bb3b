"""What other packages may know of the weights: which they are."""

from hearts_edu.engine.weights import WEIGHTS_VERSION

__all__ = ["WEIGHTS_VERSION"]
