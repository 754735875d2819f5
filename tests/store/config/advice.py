"""Doing as a message says."""

import re


def settings_in(message):
    """The section that it names, and the lines to put there."""
    *lines, section = re.search(
        r'set (\S+ = "\w+") and (\S+ = "\w+") under \[(.+?)]', message
    ).groups()
    return section, "\n".join(lines)
