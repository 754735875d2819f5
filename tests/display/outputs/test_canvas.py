import pygame
from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.display.outputs.canvas import canvas_for, copy_turned
from tests.display.outputs.devices import rgb, scribble

rects = st.builds(pygame.Rect, *[st.integers(-5, 40)] * 2, *[st.integers(0, 30)] * 2)


@given(st.lists(rects, max_size=4), st.sampled_from([0, 90, 180, 270]))
def test_turning_the_changes_equals_turning_the_whole(changed, rotation):
    screen, told = pygame.Surface((37, 23), depth=32), pygame.Surface((37, 23), depth=32)
    canvas = canvas_for(screen.size, rotation)
    for rect in filter(None, changed):
        scribble(canvas, rect)
    for rect in copy_turned(canvas, changed, screen, rotation):
        told.blit(screen, rect, rect)
    assert rgb(screen) == rgb(told) == rgb(canvas, rotation)


def test_rotation_is_clockwise():
    screen = pygame.Surface((4, 3), depth=32)
    canvas = canvas_for(screen.size, 90)
    copy_turned(canvas, [canvas.fill("white", (0, 0, 1, 1))], screen, 90)
    assert screen.get_at((3, 0)) == pygame.Color("white")
