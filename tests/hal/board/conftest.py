from contextlib import closing

import pytest

from tests.hal.board.bench import Bench
from tests.hal.board.fake import FakeBoard


@pytest.fixture
def fake():
    return FakeBoard()


@pytest.fixture
def bench(fake, tmp_path, monkeypatch):
    with closing(Bench(fake, tmp_path, monkeypatch, delay_us=(1000, 8000))) as bench:
        yield bench
