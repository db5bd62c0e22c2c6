import pytest


@pytest.fixture(autouse=True)
def _application(qapp):
    """Images are painted, and icons made, only once there is an application."""
