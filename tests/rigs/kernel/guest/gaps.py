"""Races timed by the driver and by `when_pressed`, turn about, with the main thread kept busy."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from gpiozero import Button

from ratscrew_pi.clock import HostClock
from ratscrew_pi.hal.drivers import open_inputs
from ratscrew_pi.hal.gpio.driver import GpioDriver
from ratscrew_pi.hal.gpio.pins import open_pins
from ratscrew_pi.hardware import FLIP_PINS, SLAP_PINS, Calibration, Hardware

from .hands import Hands, draw_race, now_us, wait_for

RACES = 200
PINS = {"driver": SLAP_PINS.values(), "when_pressed": FLIP_PINS.values()}
FRAME_US = 16_667


def race(hands, moves, stamps):
    stamps.clear()
    written = hands.move(moves)
    pins = [pin for _, pin, _ in moves]
    wait_for(lambda: len(stamps) == 2)
    hands.move([(0, pin, False) for pin in pins])
    time.sleep(0.02)
    return {"written": written, "stamps": [stamps[pin] for pin in pins]}


def run_races(hands, stamps):
    lots = random.Random(1)
    races = {method: [] for method in PINS}
    for _ in range(RACES):
        for method, pins in PINS.items():
            races[method].append(race(hands, draw_race(lots, pins), stamps))
    return races


def main():
    hands, clock, factory = Hands(), HostClock(), open_pins(Hardware())
    pads = open_inputs(ExitStack(), Hardware(), factory, clock, Calibration(), [GpioDriver()])
    stamps = {}
    buttons = {pin: Button(pin, pin_factory=factory) for pin in FLIP_PINS.values()}
    for pin, button in buttons.items():
        button.when_pressed = lambda *, pin=pin: stamps.setdefault(pin, now_us())

    races = ThreadPoolExecutor().submit(run_races, hands, stamps)
    while not races.done():
        for press in pads.poll(clock.now_us()).events:
            stamps[SLAP_PINS[press.seat]] = press.at_us
        frame_ends_us = now_us() + FRAME_US
        while now_us() < frame_ends_us:
            pass
    print(json.dumps(races.result()))


main()
