import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.store.config import load_config


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.toml"


@pytest.fixture
def load(path):
    def load(text):
        path.write_text(text, encoding="utf-8")
        return load_config(path)

    return load


@pytest.fixture
def mistake(load, path):
    """The message for a bad config, after the file's name, which must lead it."""

    def mistake(text):
        with pytest.raises(UserError) as caught:
            load(text)
        name, _, message = str(caught.value).partition(": ")
        assert name == str(path)
        return message

    return mistake
