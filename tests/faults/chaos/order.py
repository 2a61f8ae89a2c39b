"""Whether one connection hears each step of a game once, and in order. A view stands for all that came before it."""

STEPS = {"sealed": "game", "prediction": "prediction", "result": "result"}  # each with its field in a view


class Order:
    def __init__(self, surprises):
        self._surprises = surprises
        self._latest = None

    def hear(self, message):
        kind = message["type"]
        if kind in ("welcome", "view"):
            shown = [_place(step, message[field]) for step, field in STEPS.items() if message[field]]
            self._latest = max(shown, default=None)
        elif kind in STEPS:
            game, step = place = _place(kind, message)
            if step and self._latest != (game, step - 1):
                self._surprises.append(f"out of order: {kind} at {place} came after {self._latest}")
            self._latest = place


def _place(kind, message):
    """The game, and a count of its steps from the seal."""
    return message["game"], 2 * message.get("round", 0) - (kind == "prediction")
