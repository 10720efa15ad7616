import pytest

from tests.console.shop import Shop
from tests.store.fixtures import database, postgres, url  # noqa: F401


@pytest.fixture
def shop():
    shop = Shop()
    shop.recorder.core.identity  # noqa: B018 - the store is made by its first write
    return shop
