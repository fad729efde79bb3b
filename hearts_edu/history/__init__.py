"""The deals that a learner has finished, with the coach's verdict on each. It needs no engine or widget."""
