"""Each module has a machine of its own."""

import pytest

from .disks import disks
from .owner import Cabinet


@pytest.fixture(scope="session")
def images():
    return disks()


@pytest.fixture(scope="module")
def cabinet(request, images, tmp_path_factory):
    """Switched off. A module may name the `IMAGE` on its disk."""
    image = images / getattr(request.module, "IMAGE", "new.img")
    cabinet = Cabinet(image, tmp_path_factory.mktemp("cabinet"))
    yield cabinet
    cabinet.cut_power()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two halves of about the same length. Left to itself, xdist idles one machine for minutes."""
    for item in items:
        upkeep = item.path.stem in ("test_service", "test_upgrade")
        item.add_marker(pytest.mark.xdist_group("upkeep" if upkeep else "play"))
