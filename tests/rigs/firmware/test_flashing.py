"""`make flash` and the real avrdude, against Arduino's own bootloaders in the simulator."""

import os
import select
import subprocess
import termios
import tty
from contextlib import closing
from pathlib import Path

import pytest

from ratscrew_pi.hal.board import protocol
from ratscrew_pi.hal.board.framing import PacketParser
from tests.rigs.firmware.arduino import FIRMWARE, Arduino

BOOTLOADERS = Path("/usr/share/arduino/hardware/arduino/avr/bootloaders")
BOARDS = {
    "Uno or new Nano": ("optiboot/optiboot_atmega328.hex", 115_200),
    "old Nano": ("atmega/ATmegaBOOT_168_atmega328.hex", 57_600),
}
_CHUNK = 16


class Stepper:
    """The board's time passes only when asked, so its bootloader never tires of a slow host."""

    def __init__(self, arduino):
        self._arduino = arduino
        self._now_us = 0
        arduino.reset(0)

    def run(self, duration_us):
        self._now_us += duration_us
        return self._arduino.run(self._now_us)

    def answer(self, data):
        reply = b""
        for at in range(0, len(data), _CHUNK):
            self._arduino.receive(data[at : at + _CHUNK])
            reply += self.run(10_000)
        while more := self.run(10_000):
            reply += more
        return reply


def make_flash(build, port):
    return ["make", "-s", "-C", FIRMWARE, "flash", f"BUILD={build}", f"PORT={port}"]


def flash(build, board, baud):
    master, slave = os.openpty()
    tty.setraw(slave)
    with subprocess.Popen(make_flash(build, os.ttyname(slave)), stderr=subprocess.PIPE) as make:
        while make.poll() is None:
            if select.select([master], [], [], 0.05)[0]:
                data = os.read(master, 1024)
                if termios.tcgetattr(slave)[tty.OSPEED] == getattr(termios, f"B{baud}"):
                    os.write(master, board.answer(data))
        assert make.returncode == 0, make.stderr.read().decode()
    os.close(master)
    os.close(slave)


def kinds(data):
    return {packet.kind for packet in PacketParser().feed(data)}


@pytest.mark.parametrize("name", BOARDS)
def test_one_command_flashes_it_and_the_watchdog_does_not_trap_it(build, name):
    bootloader, baud = BOARDS[name]
    with closing(Arduino(build / "harness", BOOTLOADERS / bootloader)) as arduino:
        board = Stepper(arduino)
        arduino.talk_at(baud)
        board.run(500_000)
        flash(build, board, baud)
        arduino.talk_at(protocol.BAUD)
        assert kinds(board.run(3_000_000)) == {protocol.HELLO}

        arduino.receive(protocol.start({}, []).encode())
        board.run(50_000)
        assert kinds(board.run(50_000)) == {protocol.HEARTBEAT}
        arduino.stall()
        board.run(150_000)
        assert kinds(board.run(50_000)) == {protocol.HELLO}
    print(f"\n{name}: flashed at {baud} baud; says hello within 200 ms of a hang")


def test_flashing_with_no_board_says_so(build, tmp_path):
    result = subprocess.run(make_flash(build, tmp_path / "tty"), capture_output=True, text=True)
    assert result.returncode != 0
    assert "No board found" in result.stderr
