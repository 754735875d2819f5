import pygame

from ratscrew_pi.hal.keyboard.places import SCANCODES


def type_keys(*places, letter=None, mod=0):
    """`letter` is what the layout has in that place, if not the US one."""
    for place in places:
        code = ord(letter or place.lower()) if len(place) == 1 else 0
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=code, scancode=SCANCODES[place], mod=mod))
