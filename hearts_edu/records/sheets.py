"""Trick sheets and score sheets."""


def read_text_sheet(text, rules, reading, remarks):
    return None
