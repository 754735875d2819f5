"""The driver, through pyserial and a pty, with the fake board."""

import errno
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from ratscrew_pi.events import Batch, Control, Press, Recovered, Trouble, dead_heat_band_us
from ratscrew_pi.hal.board import faults, port, protocol
from ratscrew_pi.hal.board.framing import PacketParser
from ratscrew_pi.hal.board.hits import Fate
from ratscrew_pi.hal.merge import Merger
from ratscrew_pi.hardware import BoardInput, Calibration, Hardware, PadKind, PinInput, SeatWiring
from tests.hal.board.bench import ARCADE, PIEZOS, damaging


def seats_heard(bench, fake):
    fake.slap(3, bench.now_us() + 1000)
    return [press.seat for press in bench.run(200_000)]


def test_a_slap_has_its_time_strength_and_uncertainties(bench, fake):
    bench.connect().run(1_000_000)
    at_us = bench.now_us() + 1000
    fake.slap(2, at_us, peak=-256)
    fake.slap(4, at_us + 200, peak=40, rise_us=1000)
    hard, soft = bench.run(30_000)
    assert (hard.control, hard.seat, hard.strength, hard.doubtful) == (Control.SLAP, 2, 0.5, False)
    assert abs(hard.at_us - at_us) <= hard.uncertainty_us + hard.clock_uncertainty_us
    assert soft.at_us - hard.at_us == pytest.approx(200, abs=30)
    assert dead_heat_band_us(hard, soft) <= 300 < dead_heat_band_us(hard, Press(0, Control.SLAP, 1))


def test_the_board_is_told_which_inputs_are_wired(bench, fake):
    seats = {
        1: SeatWiring(slap=BoardInput(PadKind.PIEZO), flip=BoardInput()),
        2: SeatWiring(slap=BoardInput(PadKind.BUTTON)),
        3: SeatWiring(slap=PinInput(13), flip=BoardInput()),
        4: SeatWiring(slap=BoardInput(PadKind.PIEZO)),
    }
    bench.connect(Hardware(seats), Calibration(thresholds={4: 25}))
    assert fake.settings == (10, 0, 0, 25, 0b0010_0101)


def test_an_idle_board_moves_its_watermark_and_wakes_nobody(bench):
    bench.connect()
    wakes = bench.wakes
    bench.run(2_000_000)
    assert bench.wakes == wakes
    assert bench.now_us() - bench.watermark_us < 12_000


def test_a_press_wakes_the_loop(bench, fake):
    bench.connect()
    at_us = bench.now_us() + 1000
    fake.tap(1, at_us, Control.FLIP)
    bench.sleep_until(at_us + 1_000_000)
    assert bench.now_us() - at_us < 20_000
    assert [(e.control, e.seat) for e in bench.board.poll(bench.now_us()).events] == [
        (Control.FLIP, 1)
    ]


def test_a_button_held_and_released_noisily_is_one_press(bench, fake):
    bench.connect(ARCADE)
    edges = [(1, True), (11, False), (21, True), (500, False), (510, True), (520, False)]
    for at_ms, down in edges:
        fake.button(Control.SLAP, 1, bench.now_us() + 1000 * at_ms, down)
    assert len(bench.run(700_000)) == 1


def test_a_missing_board_pauses_play_and_holds_up_no_other_source(bench):
    bench.start()
    assert bench.run_until_trouble("not plugged in").pauses
    assert bench.watermark_us == bench.now_us()
    assert bench.board.status().trouble == faults.ABSENT


@pytest.mark.parametrize("configured", [False, True])
def test_play_resumes_after_replugging_under_another_name(bench, fake, configured):
    bench.plug_in()
    bench.start(replace(PIEZOS, serial_port=str(bench.path) if configured else None))
    bench.run_until_recovered()
    watermark_us = bench.watermark_us
    bench.unplug()
    trouble = bench.run_until_trouble("unplugged")
    assert (trouble.at_us, trouble.pauses) == (watermark_us + 1, True)
    bench.plug_in()
    bench.run_until_recovered()
    assert bench.board.status().port.endswith("ttyUSB1")
    assert seats_heard(bench, fake) == [3]


def test_silence_pauses_play_from_where_it_began(bench, fake):
    bench.connect()
    fake.silent, silent_us = True, bench.now_us()
    assert bench.run_until_trouble("silent").at_us <= silent_us
    fake.silent = False
    bench.run_until_recovered()
    assert seats_heard(bench, fake) == [3]


def test_a_board_that_stops_listening_is_not_trusted_for_long(bench):
    bench.connect()
    bench.to_board = lambda data: b""
    assert bench.run_until_trouble("silent").pauses


def test_a_restart_is_noticed(bench, fake):
    bench.connect()
    fake.reset(bench.now_us())
    assert bench.run_until_trouble("restarted").pauses


def test_a_slap_during_the_pause_is_not_played_afterwards(bench, fake):
    bench.plug_in()
    bench.start()
    bench.run_until(lambda: fake.settings)
    fake.slap(1, bench.now_us() + 1000)
    bench.run_until_recovered()
    assert [type(event) for event in bench.events] == [Trouble, Recovered]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"version": 3}, "protocol 3, not 2"),
        ({"scan_us": 1000}, "every 1000 µs"),
        ({"counts": 0}, "over 0 counts"),
        ({"silent": True}, "Nothing answers"),
    ],
)
def test_the_wrong_firmware_is_told_how_to_flash_and_sent_nothing(bench, fake, fault, words):
    vars(fake).update(fault)
    sent = []
    bench.to_board = lambda data: sent.append(data) or data
    bench.plug_in()
    bench.start()
    assert "make -C firmware flash" in bench.run_until_trouble(words).message
    assert not sent


def test_a_port_that_is_not_permitted_names_the_group(bench, monkeypatch):
    def refuse(*_, **__):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "Serial", refuse)
    bench.plug_in()
    bench.start()
    assert bench.run_until_trouble("dialout").pauses


def test_a_port_in_use_says_so(bench):
    bench.connect()
    with pytest.raises(faults.LinkError, match="Another program"):
        port.Port(str(bench.path))


def test_a_file_is_no_serial_port(bench, tmp_path):
    (tmp_path / "notes").touch()
    bench.start(replace(PIEZOS, serial_port=str(tmp_path / "notes")))
    assert bench.run_until_trouble("does not work as a serial port").pauses


def test_only_usb_ports_are_tried_and_likely_ones_first(monkeypatch):
    vendors = {"built-in": None, "a modem": 0x1199, "nano": 0x1A86}
    ports = [SimpleNamespace(device=name, vid=vid) for name, vid in vendors.items()]
    monkeypatch.setattr(list_ports, "comports", lambda: ports)
    assert port.candidates(None) == ["nano", "a modem"]


def test_the_search_survives_a_failure_to_list_the_ports(bench, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(list_ports, "comports", lambda: int(None))
        bench.start()
        bench.run_until_trouble("unplugged")
    bench.plug_in()
    bench.run_until_recovered()
    assert bench.board.status().trouble is None


def test_a_lost_first_slap_is_sent_again_and_still_wins(bench, fake):
    bench.connect()
    parser, lost = PacketParser(), []

    def lose_the_first_lobe(data):
        packets = parser.feed(data)
        if not lost and (blocks := [packet for packet in packets if packet.kind == protocol.BLOCK]):
            lost.append(packets.pop(packets.index(blocks[0])))
        return b"".join(packet.encode() for packet in packets)

    bench.to_host = lose_the_first_lobe
    fake.slap(2, bench.now_us() + 1000)
    fake.slap(1, bench.now_us() + 2000)
    bench.run(100_000)
    assert lost
    assert [event.seat for event in bench.events] == [2, 1]


def test_a_slap_lost_for_good_pauses_play_before_it(bench, fake):
    bench.connect()
    bench.to_host = lambda data: data.replace(b"\xc0L\x00", b"\xc0?\x00")
    at_us = bench.now_us() + 1000
    fake.slap(2, at_us)
    fake.slap(1, at_us + 1000)
    trouble = bench.run_until_trouble("may have been lost")
    assert trouble.pauses
    assert trouble.at_us < at_us
    assert bench.events == [trouble]


def test_a_bad_cable_neither_invents_nor_loses_a_slap(bench, fake):
    bench.connect()
    bench.to_host = bench.to_board = damaging(Random(0), share=0.2)
    assert [seats_heard(bench, fake) for _ in range(20)] == [[3]] * 20
    assert bench.board.status().damaged_packets > 50


def test_a_chattering_pad_is_muted_and_named_until_it_rests(bench, fake):
    ada = SeatWiring("Ada", slap=BoardInput())
    bench.connect(Hardware({**PIEZOS.seats, 1: ada}))
    for edge in range(600):
        fake.button(Control.SLAP, 1, bench.now_us() + 10_000 * edge, down=edge % 2 == 0)
    trouble = bench.run_until_trouble("Ada's pad (Arduino D6) is chattering")
    assert not trouble.pauses
    assert seats_heard(bench, fake) == [3]
    bench.run_until_recovered()
    assert bench.events[-1].key == trouble.key


def test_a_piezo_stuck_at_a_rail_is_muted_and_named_until_the_link_drops(bench, fake):
    fake.rests[2] = 1023
    bench.connect()
    assert seats_heard(bench, fake) == []
    stuck = bench.run_until_trouble("Seat 3's pad (Arduino A2) is stuck")
    bench.unplug()
    bench.run_until_recovered()
    assert stuck.key in [event.key for event in bench.events if isinstance(event, Recovered)]


def test_the_doctor_sees_dropped_hits_and_the_state_of_the_link(bench, fake):
    bench.connect().run(3_000_000)
    fake.slap(1, bench.now_us() + 1000, peak=400)
    fake.slap(2, bench.now_us() + 1200, peak=20)
    (press,) = bench.run(50_000)
    seen = [(hit.seat, hit.peak, hit.fate) for hit in bench.hits]
    assert seen == [(1, 400, Fate.SLAP), (2, 20, Fate.CROSSTALK)]
    assert bench.hits[0].onset_us == press.at_us
    status = bench.board.status()
    assert (status.trouble, status.noise[1], status.rests[1]) == (None, 2, 512)
    assert status.drift_ppm == pytest.approx(5000, abs=1000)
    assert 1000 < status.clock_uncertainty_us < 4000


class PromptPads:
    """Like GPIO pads, it hands a press over well before the board could."""

    def __init__(self):
        self.coming = []

    def poll(self, now_us):
        due = [press for press in self.coming if press.at_us <= now_us]
        del self.coming[: len(due)]
        return Batch(due, now_us)


def test_the_earlier_hand_comes_first_whichever_source_it_is_on(bench, fake):
    bench.connect().run(2_000_000)
    gpio, random = PromptPads(), Random(0)
    merger = Merger([bench.board, gpio])
    for _ in range(40):
        at_us, lead_us = bench.now_us() + 10_000, random.randint(-6000, 6000)
        fake.slap(1, at_us - lead_us)
        gpio.coming.append(Press(at_us, Control.SLAP, 2))
        merged = []
        while bench.now_us() < at_us + 150_000:
            bench.sleep_until(bench.now_us() + 1)
            merged += merger.poll(bench.now_us()).events
        first, second = merged
        level = second.at_us - first.at_us < dead_heat_band_us(first, second)
        assert level or first.seat == (1 if lead_us > 0 else 2)
        assert not level or abs(lead_us) < 4000
    assert merger.stragglers == 0
