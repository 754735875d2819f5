"""A cabinet whose devices turn up one by one, long after the game has started."""

import cmath
import json
import shutil
from array import array
from pathlib import Path
from statistics import median

import pytest

from tests.rigs.kernel.image import TV_MODES

from .machine import HEADER, SHARE, wait_for
from .owner import ATTRACT, CONFIG

TV = "/sys/class/drm/card0-Virtual-1/status"


@pytest.fixture(scope="module", autouse=True)
def booted(cabinet):
    cabinet.switch_on("late_gpio=1", "modprobe.blacklist=bochs", size=(3840, 2160))


def test_pins_and_a_4k_tv_are_waited_for_and_it_gets_1080p(cabinet):
    cabinet.wait_for_status("no GPIO chip")
    cabinet.run(f"echo 1 > {HEADER}/live")
    cabinet.wait_for_status("no usable screen")
    cabinet.run("modprobe bochs")
    cabinet.wait_for_status("Running")
    cabinet.see(ATTRACT)
    assert cabinet.run(f"head -1 {Path(TV).with_name('modes')}") == "3840x2160"
    assert cabinet.picture().size == (1920, 1080)


def test_a_tv_that_is_switched_on_later_gets_the_picture(cabinet):
    cabinet.put('[screen]\nsize = "640x480"\n', CONFIG)
    cabinet.run(f"echo off > {TV} && systemctl restart ratscrew")
    cabinet.wait_for_status("no usable screen")
    waiting = cabinet.service("MainPID")
    cabinet.run(f"echo detect > {TV}")
    cabinet.see(ATTRACT)
    assert (cabinet.service("MainPID"), cabinet.picture().size) == (waiting, (640, 480))


def test_sound_moves_from_the_headphone_jack_to_the_tv(cabinet):
    def playing(card):
        return "RUNNING" in cabinet.run(f"cat /proc/asound/{card}/pcm0p/sub0/status", check=False)

    def loudest():
        sound = cabinet.recording.read_bytes()[44:]
        return max(array("h", sound[: len(sound) // 2 * 2]), default=0)

    assert cabinet.run("cat /proc/asound/card0/id") == "Headphones"
    wait_for(lambda: playing("Headphones"), "sound on the jack")
    cabinet.run("modprobe snd_hda_intel")
    wait_for(lambda: playing("vc4hdmi0"), "sound on the TV")
    assert loudest() == 0, "attract mode is silent"
    cabinet.slap(1)
    wait_for(lambda: loudest() > 1000, "the sound of joining")


@pytest.mark.parametrize("hz", TV_MODES)
def test_frames_are_shown_at_the_refresh_and_hold_no_thread_up(cabinet, hz):
    shutil.copy(Path(__file__).with_name("guest") / "refresh.py", cabinet.folder)
    cabinet.run("systemctl stop ratscrew && modprobe vkms")
    script = "/opt/ratscrew/bin/python {}/refresh.py {} {}".format(SHARE, *TV_MODES[hz])
    frames = json.loads(cabinet.run(f"SDL_KMSDRM_DEVICE_INDEX=1 {script}").splitlines()[-1])
    # 1 if every stamp is at the same point of the refresh, and near 0 if they are anywhere.
    phases = [cmath.exp(2j * cmath.pi * frame["shown_us"] * hz / 1e6) for frame in frames]
    in_step = abs(sum(phases)) / len(phases)
    print(f"\n{hz} Hz: in step {in_step:.2f}")
    assert in_step > 0.5
    assert median(frame["ticks"] for frame in frames) > 2
