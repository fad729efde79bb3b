import pytest


@pytest.fixture(scope="module")
def server(app):
    """The walk's `browser` opens its pages from the server that a learner starts."""
    return app
