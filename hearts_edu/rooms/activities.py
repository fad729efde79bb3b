"""Everything that can go on in a room."""

from hearts_edu.rooms.activity import Activity
from hearts_edu.rooms.ask import AskTheRoom
from hearts_edu.rooms.downloads import Downloads
from hearts_edu.rooms.hints import Hints
from hearts_edu.rooms.host_controls import HostControls
from hearts_edu.rooms.live_club import LiveClub
from hearts_edu.rooms.live_workshop import LiveWorkshop
from hearts_edu.rooms.lobby import Lobby
from hearts_edu.rooms.looking_back import LookingBack
from hearts_edu.rooms.moves import Moves
from hearts_edu.rooms.same_deals import SameDeals

ACTIVITIES: list[type[Activity]] = [
    Moves,
    Lobby,
    HostControls,
    SameDeals,
    LiveWorkshop,
    LiveClub,
    AskTheRoom,
    Downloads,
    Hints,
    LookingBack,
]
