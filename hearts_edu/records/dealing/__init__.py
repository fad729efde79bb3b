"""Dealing to a constraint."""

from hearts_edu.records.dealing.chances import chance_that
from hearts_edu.records.dealing.dealer import as_constraint, deal_where, deals_where
from hearts_edu.records.dealing.shapes import shaped, split

__all__ = ["as_constraint", "chance_that", "deal_where", "deals_where", "shaped", "split"]
