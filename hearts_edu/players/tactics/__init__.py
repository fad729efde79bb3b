"""Every built-in tactic, by name."""

from hearts_edu.players.tactic import Tactic
from hearts_edu.players.tactics import discarding, following, leading, lowman, moon_defence, passing, shooting

TACTICS = {
    found.name: found
    for module in (passing, leading, following, discarding, moon_defence, lowman, shooting)
    for found in vars(module).values()
    if isinstance(found, Tactic)
}
