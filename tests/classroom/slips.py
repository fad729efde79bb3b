"""For each task of the assignments, a slip that a student might make: the right words, and the wrong."""

SLIPS = {
    "length": ("comb(39, 13 - k)", "comb(52, 13 - k)"),
    "guards": ("comb(51, 12)", "comb(52, 13)"),
    "share": ("frame.dealt_spades", "frame.spades"),
    "errors": ("chance * (1 - chance)", "share * (1 - share)"),
    "risk": ("guards + 1", "guards"),
    "bayes": ("weight / sum(weights.values())", "weight"),
    "cards": ("comb(38, 12)", "comb(38, 13)"),
    "play": ("leads[leads.held_queen].led_spade", "leads[leads.led_spade].held_queen"),
    "tidy": ('id_vars="deal", ', 'id_vars="deal", value_vars=["Ann", "Bo", "Cy"], '),
    "summary": ('"mean"', '"sum"'),
    "chart": ("tricks[tricks.queen]", "tricks"),
    "keepers": (".mean()", ".sum()"),
    "paired": ("south_scores(deal, baseline)", "south_scores(hands[0], baseline)"),
    "bootstrap": ("[2.5, 97.5]", "[5, 95]"),
    "verdict": ("high < 0", "low < 0"),
    "advice": ("min(view.legal_cards, key=lambda card: card.rank)", "None"),
    "duck": ("max(", "min("),
    "last": (" if card != QUEEN", ""),
    "rules": (".plus(duck).plus(take_safely)", ".plus(take_safely).plus(duck)"),
    "cost": ("scores[deal.turn]", 'scores["S"]'),
    "averages": (" / count", ""),
    "search": ("min(costs", "max(costs"),
    "entry": (".plus(search)", ""),
}


def with_slip(cell):
    right, wrong = SLIPS[cell.metadata.nbgrader.grade_id]
    assert right in cell.source
    return cell.source.replace(right, wrong)


def is_task(cell):
    return cell.cell_type == "code" and cell.metadata.get("nbgrader", {}).get("solution", False)
