import pytest

from klondike_qt.storage.store import Store


@pytest.fixture
def faults():
    return []


@pytest.fixture
def open_store(tmp_path, faults):
    """Opens the store in `tmp_path`, after closing the one opened before."""
    opened = []

    def reopen(folder=tmp_path):
        if opened:
            opened.pop().close()
        opened.append(Store(folder, faults.append))
        return opened[0]

    yield reopen
    for store in opened:
        store.close()
