"""Ways to get frames, and to look at what becomes of them."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pygame

from ratscrew_pi.cabinet.app import App
from ratscrew_pi.cabinet.flow import Flow
from ratscrew_pi.cabinet.loop import Loop
from ratscrew_pi.cabinet.seating import Seating
from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.display import text
from ratscrew_pi.display.art import lettering
from ratscrew_pi.display.outputs.offscreen import OffscreenOutput
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.renderer import Renderer
from ratscrew_pi.display.samples import NOW_US
from ratscrew_pi.display.scenes import MenuScene, Player
from ratscrew_pi.display.screens.compose import compose
from ratscrew_pi.display.sprites import Slab, Tween
from ratscrew_pi.events import Control
from ratscrew_pi.hal.mock import MockPads
from ratscrew_pi.hardware import SEATS, Layout
from ratscrew_pi.store.settings import Settings
from ratscrew_pi.store.store import Store

LONG_NAME = "Mary-Alexandrina"


class Glass(OffscreenOutput):
    """Remembers what it was given, and shows only the rectangles that it was told had changed."""

    def __init__(self, size):
        super().__init__(size, VirtualClock())
        self.seen = self.canvas.copy()
        self.presents = []

    def present(self, changed, token):
        self.presents.append((list(changed), token))
        for rect in changed:
            self.seen.blit(self.canvas, rect, rect)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def picture(frame, size=(320, 240), layout=Layout.UPRIGHT, now_us=NOW_US):
    glass = Glass(size)
    Renderer(glass, layout).show(frame, now_us)
    return glass.seen


def still_sprites(frame, size, layout, now_us=NOW_US):
    items = compose(frame, size, layout, now_us).items
    return [sprite for item in items if not isinstance(item, Tween) for sprite in item]


def words_of(sprite):
    setters = text.render, lettering.banner, lettering.letters
    is_text = isinstance(sprite.look, Picture) and sprite.look.paint in setters
    return sprite.look.details[0] if is_text else None


def all_words(frame, size, layout, now_us=NOW_US):
    return list(filter(None, map(words_of, still_sprites(frame, size, layout, now_us))))


def faults(frame, size, layout, now_us=NOW_US, name=LONG_NAME):
    """Only a name may be cut short."""
    sprites, screen = still_sprites(frame, size, layout, now_us), pygame.Rect((0, 0), size)
    boxes = [pygame.Rect(sprite.box) for sprite in sprites]
    for index, (sprite, box) in enumerate(zip(sprites, boxes, strict=True)):
        if not (words := words_of(sprite)):
            continue
        if not screen.contains(box):
            yield f"{words!r} leaves the screen"
        if words.endswith("…") and not text.plain(name).startswith(words[:-1]):
            yield f"{words!r} is cut short"
        touching = box.collidelistall(boxes)
        panels = [at for at in touching if at < index and isinstance(sprites[at].look, Slab)]
        if panels and not boxes[panels[-1]].contains(box):
            yield f"{words!r} runs off its panel"
        for other in touching:
            if other > index:
                yield f"{words!r} is under {words_of(sprites[other]) or sprites[other]}"


def with_game(frame, **changes):
    return replace(frame, scene=replace(frame.scene, game=replace(frame.scene.game, **changes)))


def shots(renderer, film):
    """Shows a film as the loop would, and yields after every call."""
    for (frame, now_us), (_, until_us) in pairwise(film):
        while now_us is not None and now_us < until_us:
            again_us = renderer.show(frame, now_us)
            yield frame, now_us
            now_us = again_us


class _Camera(OffscreenOutput):
    """A display that keeps each new frame and draws nothing."""

    def __init__(self, clock):
        super().__init__((1, 1), clock)
        self.film = []

    def show(self, frame, now_us):
        if not self.film or frame != self.film[-1][0]:
            self.film.append((frame, now_us))
            self.present([], frame.token)


class _Cabinet:
    def __init__(self, keys):
        names = "Ada", "Grandpa", LONG_NAME, "Player 4"
        pads = {
            seat: Player(seat, name, False, True, 0, *(("S", "A") if keys else ()))
            for seat, name in zip(SEATS, names, strict=True)
        }
        self.seating, self.pads, self._clock = Seating(pads), MockPads(), VirtualClock()
        self.app = App(0, Store(None, threaded=False), speaker=None, lamps=None)
        self.flow, self.camera = Flow(self.app, self.seating, seed=1), _Camera(self._clock)
        self._loop = Loop(self.app, self._clock, [self.pads], self.camera)

    def press(self, control, seat, then_ms):
        self.pads.press(control, seat, self._clock.now_us() + 1)
        self._loop.run(self._clock.now_us() + then_ms * 1000)


@cache
def game_film(preset="wikipedia", seconds=40, pace_ms=750):
    """(frame, time) from a game of two computers and two people who slap at anything."""
    cabinet, chance = _Cabinet(keys=True), random.Random(2)
    options = {"auto_flip_ms": pace_ms, "card_ms": 400, "time_limit_s": seconds, "strikes": 0}
    cabinet.app.settings = Settings(preset, options, handicap_ms=(0, 0, 100, 0))
    cabinet.flow.deal(cabinet.seating.line_up((1, 3), computers=2))
    game = cabinet.flow.session.match.game
    while not game.ended and cabinet.app.now_us < 2_000_000 * seconds:
        control = chance.choices([Control.FLIP, Control.SLAP], [6, 1])[0]
        # Slaps between piles would pause the game.
        control = control if game.table.pile else Control.FLIP
        cabinet.press(control, chance.choice((1, 3)), chance.randrange(30, 300))
        assert cabinet.app.running
    assert game.ended
    cabinet.press(Control.FLIP, 1, 7000)
    return cabinet.camera.film


@cache
def menu_film(keys):
    """Every entry of every menu, and every page that one leads to."""
    cabinet, seen = _Cabinet(keys), set()

    def press(*controls):
        for control in controls:
            cabinet.press(control, 0, 60)

    paths = [()]
    for path in paths:
        cabinet.app.settings = Settings()
        cabinet.flow.switch_on()
        press(Control.MENU)
        for steps in path:
            press(*[Control.NEXT] * steps, Control.SELECT)
        scene = cabinet.app.frame().scene
        press(*[Control.NEXT] * 16)
        if isinstance(scene, MenuScene) and scene.title not in seen:
            seen.add(scene.title)
            paths += [(*path, steps) for steps in range(len(scene.items))]
    return cabinet.camera.film
