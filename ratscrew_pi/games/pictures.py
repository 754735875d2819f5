"""Each game's part of the table. It is a table of its own, as only a screen needs pygame."""

from ratscrew_pi.display.screens.pile import GamePictures
from ratscrew_pi.games.irish_snap.picture import call
from ratscrew_pi.games.irish_snap.rules import IrishSnapRules
from ratscrew_pi.games.ratscrew.picture import first_and_under
from ratscrew_pi.games.ratscrew.rules import RatscrewRules

PICTURES: GamePictures = {
    RatscrewRules: first_and_under,
    IrishSnapRules: call,
}
