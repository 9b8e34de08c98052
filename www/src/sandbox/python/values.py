"""A program's values and errors, as the page is told of them."""

import traceback

from loader import FILE
from stubs import Button, Stop

SCALARS = (type(None), bool, int, float, str)


def plain(value, levels=4):
    """`value` as JSON can hold it, cut short if it is large."""
    if isinstance(value, Button):
        return plain(value["text"])
    if type(value) is str:
        return value[:40]
    if type(value) is float:
        return max(-1e300, min(value, 1e300)) if value == value else None
    if type(value) is int:
        return max(-(10**18), min(value, 10**18))
    if type(value) in SCALARS:
        return value
    if levels and isinstance(value, (list, tuple, set, frozenset)) and len(value) < 20:
        return [plain(each, levels - 1) for each in value]
    if levels and isinstance(value, dict) and len(value) < 20:
        return {str(key): plain(each, levels - 1) for key, each in value.items()}
    if levels and type(value).__module__ == "student" and not isinstance(value, type):
        return plain(getattr(value, "__dict__", {}), levels - 1)
    return f"<{type(value).__name__}>"


def failure_of(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    if isinstance(error, Stop):
        return {"kind": error.kind, "message": error.message, "line": line}
    kind = "endless" if isinstance(error, RecursionError) else "error"
    return {"kind": kind, "message": f"{type(error).__name__}: {getattr(error, 'msg', error)}"[:200], "line": line}


def is_board(value):
    return isinstance(value, (list, tuple, dict, str)) and len(value) in (9, 10) or (
        isinstance(value, (list, tuple)) and len(value) == 3 and isinstance(value[0], (list, tuple)))


def cells_of(board):
    """Of a list, a list of rows or a map, in order."""
    items = list(board.values() if isinstance(board, dict) else board)
    return [cell for item in items for cell in (item if isinstance(item, list) else [item])]


def are_buttons(value):
    return isinstance(value, (list, dict)) and [isinstance(each, Button) for each in cells_of(value)] == [True] * 9
