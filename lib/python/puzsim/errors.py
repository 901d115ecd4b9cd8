"""What bad input raises."""


class Error(ValueError):
    """Bad input. `line` and `column` count from 1, and are 0 if the fault has no place."""

    def __init__(self, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}: " if self.line else ""
        return place + self.message


class CubeError(Error):
    """The stickers are not those of a cube that can be solved."""


class ScanError(CubeError):
    """Camera readings show no such cube. `stickers` has the indices of those to scan again."""

    def __init__(self, message: str, fault: str = "", stickers: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.fault = fault
        self.stickers = stickers


class NoAnswerError(Error):
    """The question has no answer."""


class GaveUpError(Error):
    """There may be an answer, but the time or the work ran out first."""
