"""The hardware config: one TOML file that its owner writes and the product only reads."""

from ratscrew_pi.store.config.dump import dump_config
from ratscrew_pi.store.config.load import load_config, screen_for_errors
from ratscrew_pi.store.config.read import Config

__all__ = ["Config", "dump_config", "load_config", "screen_for_errors"]
