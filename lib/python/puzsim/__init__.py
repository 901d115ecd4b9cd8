"""Five puzzles, exact and fast: the cube, gears, the chessboard, page digits and a counter.

>>> import puzsim
>>> puzsim.solve(puzsim.Cube().turned("R U F2"))
"F2 U' R'"
"""

from ._native import VERSION as __version__
from .errors import CubeError, Error, GaveUpError, NoAnswerError, ScanError
from .solving import scramble, set_table_memory, solve

__all__ = [
    "Alg",
    "Chessboard",
    "Cube",
    "CubeError",
    "Error",
    "GaveUpError",
    "Gears",
    "NoAnswerError",
    "Pages",
    "Problem",
    "Scan",
    "ScanError",
    "SegmentCounter",
    "Stage",
    "Window",
    "__version__",
    "read_colours",
    "scramble",
    "set_table_memory",
    "solve",
]

# The other names are imported on first use. They need the typing module, which alone takes longer
# to import than the rest of this package and a first solution together.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .alg import Alg
    from .chessboard import Chessboard, Window
    from .colours import Scan, read_colours
    from .cube import Cube, Stage
    from .gears import Gears
    from .pagedigits import Pages
    from .problem import Problem
    from .segcounter import SegmentCounter
else:
    _MODULES = {
        "Alg": "alg",
        "Chessboard": "chessboard",
        "Cube": "cube",
        "Gears": "gears",
        "Pages": "pagedigits",
        "Problem": "problem",
        "Scan": "colours",
        "SegmentCounter": "segcounter",
        "Stage": "cube",
        "Window": "chessboard",
        "read_colours": "colours",
    }

    def __getattr__(name):
        from importlib import import_module

        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f".{_MODULES[name]}", __name__), name)
        return globals()[name]

    def __dir__():
        return __all__
