"""My games: a learner's kept deals, the skill that they show, and what to do next."""

from hearts_edu.my_games.widget import MyGames

__all__ = ["MyGames"]
