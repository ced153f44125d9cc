from nngrade.languages.python.driver.events import Stop


class Steps:
    """The repaired copy of a program calls `step` on each turn of a `while` loop."""

    def __init__(self, budget: int) -> None:
        self.left = budget

    def step(self) -> bool:
        self.left -= 1
        if self.left < 0:
            raise Stop("endless")
        return True
