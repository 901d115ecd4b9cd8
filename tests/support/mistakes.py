"""The known-wrong solutions in tests/mistakes, by format."""

from harness import BUILD

MISTAKES = BUILD / "tests" / "mistakes"
WRONG = {
    "cube": [*(f"strip-{strip}" for strip in range(24)), "face-not-rotated", "state-kept"],
    "gears": ["turns-first", "one-gear-only", "across-like-poles"],
    "gears-long": ["turns-first", "one-gear-only", "across-like-poles", "score-for-count"],
    "chessboard": ["corner-trusted", "last-window-skipped"],
    "chessboard-k": ["corner-trusted", "last-window-skipped"],
    "pagedigits": ["numbers-not-digits", "page-zero"],
    "pagedigits-range": ["32-bits"],
    "pagedigits-batch": ["ascending"],
    "segcounter": ["no-wrap", "six-segment-nine", "zeros-dropped"],
}
SLOW = {"chessboard-k": "too-slow", "pagedigits": "every-page", "segcounter": "ticking"}
