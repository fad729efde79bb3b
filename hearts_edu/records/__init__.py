"""Deals in and out: files, share codes, typed positions, frames, and dealing to a constraint."""

from hearts_edu.records.dealing.chances import chance_that
from hearts_edu.records.dealing.constraints import Constraint, holds
from hearts_edu.records.dealing.counting import ConstraintError
from hearts_edu.records.dealing.dealer import as_constraint, deal_where, deals_where
from hearts_edu.records.errors import RecordError, RecordWarning
from hearts_edu.records.examples import EXAMPLES, example
from hearts_edu.records.files import read, read_bytes, read_text, to_bytes, write
from hearts_edu.records.frames import deal_frame, play_frame, trick_frame
from hearts_edu.records.hearts.position_text import position, position_text
from hearts_edu.records.losses import SUFFIXES, losses
from hearts_edu.records.record import Record, as_record
from hearts_edu.records.share import from_share_code, share_code
from hearts_edu.records.sheets.account import Account

__all__ = [
    "EXAMPLES",
    "SUFFIXES",
    "Account",
    "Constraint",
    "ConstraintError",
    "Record",
    "RecordError",
    "RecordWarning",
    "as_constraint",
    "as_record",
    "chance_that",
    "deal_frame",
    "deal_where",
    "deals_where",
    "example",
    "from_share_code",
    "holds",
    "losses",
    "play_frame",
    "position",
    "position_text",
    "read",
    "read_bytes",
    "read_text",
    "share_code",
    "to_bytes",
    "trick_frame",
    "write",
]
