import pytest

from tests.coach.played_games import with_slight_effort


@pytest.fixture
def slight_effort():
    with with_slight_effort():
        yield
