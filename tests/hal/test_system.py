import os
import socket
import subprocess
import sys
import uuid
from contextlib import suppress

import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.hal import system
from ratscrew_pi.hal.system import Watchdog, is_service, power_off, single_instance

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs abstract sockets")


@pytest.fixture(autouse=True)
def apart_from_this_machine(monkeypatch, tmp_path):
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID", "RATSCREW_POWER_OFF"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(system, "_LOCK_PREFIX", f"test-{uuid.uuid4().hex}")


@pytest.fixture(params=["path", pytest.param("abstract", marks=linux_only)])
def heard(request, monkeypatch, tmp_path):
    """Stands in for systemd, and returns what it has been sent since last asked."""
    monkeypatch.chdir(tmp_path)
    name = "notify" if request.param == "path" else f"@{uuid.uuid4().hex}"
    monkeypatch.setenv("NOTIFY_SOCKET", name)
    monkeypatch.setenv("WATCHDOG_USEC", "20000000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(name.replace("@", "\0"))
        manager.setblocking(False)

        def heard():
            messages = []
            with suppress(BlockingIOError):
                while True:
                    messages.append(manager.recv(100))
            return messages

        yield heard


def test_the_watchdog_reports_ready_and_is_fed_four_times_a_timeout(heard):
    watchdog = Watchdog()
    watchdog.ready("Running")
    assert [watchdog.feed(us) for us in (0, 1, 4_999_999)] == [5_000_000] * 3
    assert heard() == [b"READY=1\nSTATUS=Running", b"WATCHDOG=1"]
    assert watchdog.feed(5_000_000) == 10_000_000
    assert heard() == [b"WATCHDOG=1"]


@pytest.mark.parametrize(("name", "value"), [("WATCHDOG_PID", "1x"), ("WATCHDOG_USEC", "soon")])
def test_a_watchdog_that_is_not_ours_is_not_fed(heard, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert Watchdog().feed(0) is None
    assert heard() == []


def test_a_manager_that_stops_reading_holds_nothing_up(heard):
    watchdog = Watchdog()
    for turn in range(2_000):
        watchdog.feed(turn * 5_000_000)
    assert 0 < len(heard()) < 2_000


def test_outside_systemd_there_is_nothing_to_feed():
    watchdog = Watchdog()
    watchdog.ready("Running")
    assert watchdog.feed(0) is None


@pytest.fixture
def systemctl(tmp_path):
    def install(then=""):
        script = tmp_path / "systemctl"
        script.write_text(f'#!/bin/sh\necho "$@" > "$0.called"\n{then}\n')
        script.chmod(0o755)
        return tmp_path / "systemctl.called"

    return install


def test_a_laptop_is_never_powered_off(systemctl):
    called = systemctl()
    assert not is_service()
    with pytest.raises(UserError, match="only an installed cabinet"):
        power_off()
    assert not called.exists()


def test_a_cabinet_asks_systemd_to_power_off(systemctl, monkeypatch):
    monkeypatch.setenv("RATSCREW_POWER_OFF", "1")
    called = systemctl()
    power_off()
    assert called.read_text() == "--no-ask-password poweroff\n"


def test_a_refusal_gives_its_reason(systemctl, monkeypatch):
    monkeypatch.setenv("RATSCREW_POWER_OFF", "1")
    with pytest.raises(UserError, match="No such file"):
        power_off()
    systemctl(then="echo Access denied >&2; exit 1")
    with pytest.raises(UserError, match=r"\(Access denied\).*install.sh"):
        power_off()


def can_start(data_dir, devices):
    with suppress(UserError), single_instance(data_dir, devices):
        return True
    return False


@pytest.mark.parametrize("platform", [sys.platform, "darwin"])
def test_copies_may_share_neither_a_data_folder_nor_the_pads(mocker, tmp_path, platform):
    mocker.patch.object(system, "sys", platform=platform)
    mocker.patch("tempfile.tempdir", str(tmp_path))
    first, second, alias = tmp_path / "missing", tmp_path / "second", tmp_path / "alias"
    alias.symlink_to(first)
    with single_instance(first, devices=True):
        assert not can_start(first, devices=False)
        assert not can_start(alias, devices=False)
        assert not can_start(second, devices=True)
        assert can_start(second, devices=False)
    assert can_start(first, devices=True)
    assert not first.exists()


@linux_only
def test_another_users_copy_is_named_and_holds_nothing_once_killed(tmp_path):
    program = f"""
import os, sys
from ratscrew_pi.hal import system
system._LOCK_PREFIX = {system._LOCK_PREFIX!r}
if os.getuid() == 0:
    os.setuid(65534)
with system.single_instance("/no/such/folder", devices=True):
    print(flush=True)
    sys.stdin.read()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as other:
        assert other.stdout.readline() == os.linesep.encode()
        message = rf"already running \(pid {other.pid}\) and has the pads.*systemctl stop ratscrew"
        with pytest.raises(UserError, match=message), single_instance(tmp_path, devices=True):
            pass
        other.kill()
    assert can_start(tmp_path, devices=True)
