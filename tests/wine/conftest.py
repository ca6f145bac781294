import pytest

from tests.wine.desktop import prepare_checkout
from tests.wine.game import GameUnderWine


@pytest.fixture(scope="session")
def checkout():
    prepare_checkout()


@pytest.fixture
def desk(checkout, tmp_path):
    with GameUnderWine(tmp_path) as desktop:
        yield desktop
