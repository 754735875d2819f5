"""From a frame to a laid-out sheet."""

from ratscrew_pi.display import scenes
from ratscrew_pi.display.art import scenery
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.screens import attract, menu, pads, pages, results, table
from ratscrew_pi.display.screens.footer import footer
from ratscrew_pi.display.sheet import Sheet, Stage
from ratscrew_pi.hardware import Layout


def compose(frame: scenes.Frame, size: Size, layout: Layout, now_us: int) -> Sheet:
    screen, turns = Box(0, 0, *size), _facing(frame.scene) - 1 if layout is Layout.TABLE else 0
    stage = Stage(screen.seen_from(turns).size, layout is Layout.TABLE, frame.four_colour)
    # A horizon is the right way up for one seat only.
    sheet = Sheet(stage, now_us, scenery.felt if stage.flat else scenery.desert)
    hint = _lay_out(sheet, frame.scene)
    footer(sheet, hint, frame.notice)
    if turns:
        sheet.items = [item.turned(turns, screen) for item in sheet.items]
    return sheet


def _facing(scene: scenes.Scene) -> int:
    menu = scene.menu if isinstance(scene, scenes.ResultsScene) else scene
    return (menu.facing or 1) if isinstance(menu, scenes.MenuScene | scenes.HelpScene) else 1


def _lay_out(sheet: Sheet, scene: scenes.Scene) -> str:
    """Returns the hint for the footer."""
    match scene:
        case scenes.TableScene():
            table.table(sheet, scene)
        case scenes.TitleScene():
            attract.title(sheet, scene)
        case scenes.FameScene():
            attract.fame(sheet, scene)
        case scenes.LobbyScene():
            pads.lobby(sheet, scene)
        case scenes.PadTestScene():
            pads.pad_test(sheet, scene)
        case scenes.MenuScene():
            menu.menu(sheet, scene)
        case scenes.HelpScene():
            pages.how_to_play(sheet, scene)
        case scenes.MessageScene():
            pages.message(sheet, scene)
        case scenes.ResultsScene():
            results.results(sheet, scene)
            return scene.menu.hint if scene.menu else ""
        case scenes.RestScene():
            sheet.backdrop = scenery.black
    return getattr(scene, "hint", "")
