"""The real speaker, SDL and ALSA library, over simulated sound cards."""

import os
import time

import pygame
import pytest

from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.hal.sound import alsa, cards, mixer, open_speaker, speaker
from ratscrew_pi.hal.sound.devices import Device, candidates
from ratscrew_pi.hal.sound.scores import render
from tests.hal.sound_cards import MONITOR_EDID, TV_EDID, Machine

pytestmark = pytest.mark.skipif(not alsa.is_installed(), reason="ALSA's library is not installed")

PATIENCE_S = 20
DEFAULT = "the system's default device"
TICK = render(Sound.TICK, 1)


@pytest.fixture
def pi(tmp_path, monkeypatch, mocker):
    machine = Machine(tmp_path)
    for name in ("SDL_AUDIODRIVER", "AUDIODEV", "PULSE_SERVER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(machine.config))
    mocker.patch.multiple(cards, ASOUND=machine.asound, DRM=machine.drm)
    # No voices, so that only what is played is synthesised.
    mocker.patch.multiple(speaker, LOOK_S=0.01, STALE_S=PATIENCE_S, REPERTOIRE=())
    mocker.patch.object(mixer, "RETRY_S", 0.01)
    yield machine
    for card in list(machine.ears):
        machine.switch_off(card)


@pytest.fixture
def start(pi):
    players = []

    def start(*device):
        players.append(open_speaker(*device))
        players[-1].wait(PATIENCE_S)
        return players[-1]

    yield start
    for player in players:
        player.close()


def until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def assert_plays(player, label, ear, samples=TICK):
    until(lambda: player.status.device == label)
    ear.heard.clear()
    player.play(Sound.TICK, 1, 1)
    until(lambda: samples in ear.heard)


@pytest.mark.parametrize("tv", ["vc4hdmi", "vc4hdmi0", "vc4hdmi1"])
def test_the_tv_plays_though_the_headphone_jack_is_the_default(pi, start, tv):
    pi.add("Headphones", *(["vc4hdmi"] if tv == "vc4hdmi" else ["vc4hdmi0", "vc4hdmi1"]))
    for card in pi.cards[1:]:
        pi.connect(card, TV_EDID if card == tv else b"")
    assert_plays(start(), f"the TV ({tv})", pi.ears[tv])
    assert not pi.ears["Headphones"].heard
    assert {"AUDIODEV", "SDL_AUDIODRIVER"}.isdisjoint(os.environ)


def test_sound_follows_a_tv_that_is_switched_on_and_off_and_on(pi, start):
    pi.add("Headphones", "vc4hdmi0")
    pi.connect("vc4hdmi0", b"")
    player = start()
    for _ in range(2):
        assert_plays(player, DEFAULT, pi.ears["Headphones"])
        pi.connect("vc4hdmi0", TV_EDID)
        assert_plays(player, "the TV (vc4hdmi0)", pi.ears["vc4hdmi0"])
        pi.connect("vc4hdmi0", b"")


def test_with_no_word_from_the_kernel_a_card_that_opens_is_the_tv(pi, start, mocker, capfd):
    pi.add("Headphones")
    player = start()
    pi.add("vc4hdmi0", working=False)
    tries, opens = mocker.spy(alsa, "try_device"), mocker.spy(pygame.mixer, "init")
    until(lambda: tries.call_count > 20)
    assert opens.call_count <= 1, "failed tries must leave the working device alone"
    assert_plays(player, DEFAULT, pi.ears["Headphones"])
    pi.switch_on("vc4hdmi0")
    assert_plays(player, "the TV (vc4hdmi0)", pi.ears["vc4hdmi0"])
    assert capfd.readouterr().err == ""


def test_a_device_that_fails_in_use_is_left_and_later_taken_up_again(pi, start):
    pi.add("Headphones", "vc4hdmi0")
    player = start()
    assert_plays(player, "the TV (vc4hdmi0)", pi.ears["vc4hdmi0"])
    pi.switch_off("vc4hdmi0")
    assert_plays(player, DEFAULT, pi.ears["Headphones"])
    pi.switch_on("vc4hdmi0")
    assert_plays(player, "the TV (vc4hdmi0)", pi.ears["vc4hdmi0"])


def test_a_tv_that_opens_only_to_fail_gives_way_to_the_default(pi, start, mocker):
    mocker.patch.object(mixer, "RETRY_S", PATIENCE_S)
    pi.add("Headphones", "vc4hdmi0")
    (pi.root / "vc4hdmi0" / "pipe").unlink()
    (pi.root / "vc4hdmi0" / "pipe").mkdir()
    assert_plays(start(), DEFAULT, pi.ears["Headphones"])


def test_effects_asked_for_before_any_card_appears_are_never_played(pi, start):
    player = start()
    assert player.silent_because.startswith(f"no sound device could be opened ({DEFAULT}: ")
    player.play(Sound.WRONG, 1, 1)
    until(player._requests.empty)
    pi.add("vc4hdmi")
    until(lambda: player.status.device)
    player.play(Sound.TICK, 1, 1)
    until(lambda: TICK in pi.ears["vc4hdmi"].heard)
    assert pi.ears["vc4hdmi"].heard.strip(b"\0") == TICK.strip(b"\0")


def test_a_pi_5_with_no_tv_plays_through_its_usb_speaker(pi, start):
    pi.set_default("vc4hdmi0")
    pi.add("vc4hdmi0", "vc4hdmi1", working=False)
    player = start()
    assert "switch the TV on" in player.status.fix
    pi.add("Speaker")
    assert_plays(player, "Speaker", pi.ears["Speaker"])


@pytest.mark.parametrize(
    ("name", "label"),
    [("dac", "DAC"), ("Acme DAC", "DAC"), ("sysdefault:CARD=DAC", "sysdefault:CARD=DAC")],
)
def test_a_chosen_device_is_waited_for_and_no_other_will_do(pi, start, monkeypatch, name, label):
    monkeypatch.setenv("AUDIODEV", "default")
    pi.add("Headphones", "vc4hdmi0")
    player = start(name)
    assert f"({name}: not found)" in player.silent_because
    assert "(Headphones, vc4hdmi0)" in player.status.fix
    pi.add("DAC")
    assert_plays(player, label, pi.ears["DAC"])
    assert os.environ["AUDIODEV"] == "default"


def test_a_device_that_takes_only_stereo_gets_it(pi, start):
    pi.add("vc4hdmi1")
    stereo = b"".join(TICK[at : at + 2] * 2 for at in range(0, len(TICK), 2))
    assert_plays(start("hdmi:CARD=vc4hdmi1"), "hdmi:CARD=vc4hdmi1", pi.ears["vc4hdmi1"], stereo)


def test_the_owners_audiodev_comes_before_the_tv(pi, start, monkeypatch):
    monkeypatch.setenv("AUDIODEV", "default:CARD=DAC")
    pi.add("Headphones", "vc4hdmi0", "DAC")
    assert_plays(start(), "AUDIODEV=default:CARD=DAC", pi.ears["DAC"])


def test_opening_leaves_stderr_to_other_writers(pi, start, mocker, capfd):
    pi.add("Headphones")
    real_init = pygame.mixer.init

    def init(*args, **kwargs):
        os.write(2, b"a message")
        real_init(*args, **kwargs)

    mocker.patch("pygame.mixer.init", init)
    start()
    assert capfd.readouterr().err == "a message"


def labels():
    return [device.label for device in candidates("auto", cards.read_cards())]


def test_a_screen_without_speakers_is_passed_over_and_a_known_tv_comes_first(pi):
    pi.add("Headphones", "vc4hdmi0", "vc4hdmi1", working=False)
    first, second = "the TV (vc4hdmi0)", "the TV (vc4hdmi1)"
    assert labels() == [first, second, DEFAULT]
    pi.show_eld("vc4hdmi1", formats=2)
    assert labels() == [second, first, DEFAULT]
    pi.show_eld("vc4hdmi1", formats=0)
    assert labels() == [first, DEFAULT]
    for edid in (MONITOR_EDID, MONITOR_EDID[:128]):
        pi.connect("vc4hdmi0", edid)
        assert labels() == [DEFAULT]


@pytest.mark.parametrize("socket", ["pulse/native", "pipewire-0"])
def test_a_desktop_keeps_its_own_choice(pi, socket):
    pi.add("Headphones", "vc4hdmi0", working=False)
    (pi.root / "pulse").mkdir()
    (pi.root / socket).touch()
    assert candidates("auto", cards.read_cards()) == [Device(DEFAULT)]
