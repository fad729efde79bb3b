"""Named tactics, the bots built from them, and matches, tournaments and simulations."""

from hearts_edu.players.bots import BOTS, BOTS_VERSION, ENGINE_BOTS, bot, tactical_bot
from hearts_edu.players.commentaries import commentary
from hearts_edu.players.custom_players import PlayerFault
from hearts_edu.players.hidden_hands import card_chances, possible_deals
from hearts_edu.players.matches import Match, ladder, match
from hearts_edu.players.play import Player, best_moon_choice, play_game, play_out, step
from hearts_edu.players.simulation import simulate
from hearts_edu.players.tactic import Tactic, tactic
from hearts_edu.players.tactical import Bot, Choice
from hearts_edu.players.tactics import TACTICS
from hearts_edu.players.tournaments.running import tournament

__all__ = [
    "BOTS",
    "BOTS_VERSION",
    "ENGINE_BOTS",
    "TACTICS",
    "Bot",
    "Choice",
    "Match",
    "Player",
    "PlayerFault",
    "Tactic",
    "best_moon_choice",
    "bot",
    "card_chances",
    "commentary",
    "ladder",
    "match",
    "play_game",
    "play_out",
    "possible_deals",
    "simulate",
    "step",
    "tactic",
    "tactical_bot",
    "tournament",
]
