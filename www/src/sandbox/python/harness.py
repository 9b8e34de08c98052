"""Answers the page's requests about one program. `protocol.ts` describes them. It judges nothing."""

import copy
import json
import random
import re
import sys
import time

import numpy
from loader import Asked, Program
from stubs import Stop, Stub
from values import SCALARS, are_buttons, cells_of, failure_of, is_board, plain

time.sleep = lambda _: None
sys.setrecursionlimit(200)
# Passes of `while` loops in one call on a nearly full board, and calls in one trace.
MOST_TICKS, MOST_ENTERED = 20_000, 3000


class Harness:
    def __init__(self, slice_seconds):
        self.slice = slice_seconds
        self.ticks = self.depth = 0
        self.memory = {}
        self.board = self.start = None

    def respond(self, text):
        request = json.loads(text)
        if "source" in request:
            return json.dumps(self.load(request["source"]))
        self.use(request["mode"])
        replies, end = [], time.monotonic() + self.slice
        for call in request["calls"]:
            replies.append(self.call(call))
            if time.monotonic() > end:
                break
        return json.dumps(replies)

    def tick(self):
        self.ticks -= 1
        if self.ticks < 0:
            raise Stop("endless", "a loop")

    def attempt(self, action):
        self.ticks = MOST_TICKS
        try:
            return action()
        except BaseException as error:
            failure = failure_of(error)
            if failure["kind"] == "missing":
                self.missing = failure

    def load(self, source):
        self.missing = None
        try:
            program = self.program = Program(source, self.tick)
        except BaseException as error:
            return {"functions": [], "variables": {}, "newBoards": [], "strings": [], "failure": failure_of(error)}
        program.run(self.attempt)

        # Each place is a dictionary of variables, with the prefix of their names.
        self.places = {"": program.globals} | {f"{name}.": getattr(each, "__dict__", {}) for name, each in program.objects.items()}
        found = [(prefix, place, name, value) for prefix, place in self.places.items() for name, value in place.items() if not name.startswith("__")]
        self.initial = [each for each in found if type(each[3]) in SCALARS]
        defaults = [each for name in program.definitions for each in getattr(self.function(name), "__defaults__", None) or ()]
        self.tables = [each for each in [value for *_, value in found] + defaults if type(each) in (dict, set, list) and not each]
        self.originals = {name: self.owner(name).get(name.rpartition(".")[2]) for name in program.definitions if name.rpartition(".")[2] in program.recursive}
        self.mode = "plain"
        self.buttons = {prefix + name: value for prefix, _, name, value in found if are_buttons(value)}
        self.looks = [(each, dict(each.options)) for grid in self.buttons.values() for each in cells_of(grid)]
        self.restarts = set()

        is_maker = re.compile("init|new|create|empty|blank|make_?board", re.I).search
        makers = [name for name, node in program.definitions.items() if is_maker(name) and not node.args.args and not program.searches(name)]
        new_boards = [self.attempt(self.function(name)) for name in makers]
        self.learn_style([value for *_, value in found] + new_boards)
        variables = dict.fromkeys(program.unset - set(program.globals))
        return {
            "functions": [self.describe(name, node) for name, node in program.definitions.items() if self.function(name)],
            "variables": variables | {prefix + name: plain(value) for prefix, _, name, value in found if not callable(value)},
            "newBoards": [plain(each) for each in new_boards],
            "strings": program.strings,
            "failure": self.missing,
        }

    def learn_style(self, values):
        """What JSON cannot say about a board: whether it is an array, and whether its keys are text."""
        boards = [each for each in values if is_board(each) and not isinstance(each, str)]
        maps = [each for each in boards if isinstance(each, dict)]
        has_numpy = any(each is numpy for each in values)
        self.has_arrays = any(isinstance(each, numpy.ndarray) for each in boards) if boards else has_numpy
        self.has_text_keys = all("1" in each for each in maps) if maps else {"1", "9"} <= set(self.program.strings)

    def owner(self, name):
        holder = name.rpartition(".")[0]
        return vars(self.program.globals.get(holder, Stub)) if holder else self.program.globals

    def function(self, name):
        holder, _, own = name.rpartition(".")
        objects = self.program.objects if self.program.takes_self(name) else self.program.globals
        found = getattr(objects.get(holder), own, None) if holder else self.program.globals.get(own)
        return found if callable(found) and not isinstance(found, Stub) else None

    def describe(self, name, node):
        parameters = [each.arg for each in node.args.args][self.program.takes_self(name) :]
        own = name.rpartition(".")[2]
        return {
            "name": name,
            "line": node.lineno,
            "parameters": parameters,
            "required": len(parameters) - len(node.args.defaults),
            "isRecursive": own in self.program.recursive,
            "searches": self.program.searches(own),
            "mentions": self.program.mentions(own),
        }

    def use(self, mode):
        """Wraps the recursive functions as `mode` needs, or unwraps them."""
        if mode == self.mode:
            return
        self.mode = mode
        wrap = {"plain": lambda function: function, "remember": self.remembering, "trace": self.tracing}[mode]
        for name, function in self.originals.items():
            self.replace(name, function, wrap)

    def replace(self, name, function, wrap):
        holder, _, own = name.rpartition(".")
        if holder and callable(function) and not isinstance(function, staticmethod):
            setattr(self.program.globals[holder], own, wrap(function))
        elif not holder and function:
            self.program.globals[own] = wrap(function)

    def has_moved(self):
        return plain(self.board) != self.start

    def ending_turn(self, function):
        def start_again(*arguments, **named):
            return sys.exit() if self.has_moved() else function(*arguments, **named)

        return start_again

    def board_in(self, arguments):
        """The board that a call is about: an argument, part of one, or else the one that we set."""
        for each in arguments:
            if is_board(each):
                return each
        for each in reversed(arguments):
            for part in getattr(each, "__dict__", {}).values():
                if is_board(part):
                    return part
        return self.board

    def remembering(self, function):
        memory = self.memory.setdefault(function, {})

        def remembered(*arguments, **named):
            key = (repr(self.board_in(arguments)), self.sides, *[each for each in (*arguments, *named.values()) if type(each) in SCALARS])
            # The outermost call always runs, since it may also set a variable.
            if self.depth and key in memory:
                return copy.copy(memory[key])
            self.depth += 1
            result = function(*arguments, **named)
            self.depth -= 1
            memory[key] = copy.copy(result)
            return result

        return remembered

    def tracing(self, function):
        def traced(*arguments, **named):
            if len(self.entered) < MOST_ENTERED:
                self.entered.append(plain(self.board_in(arguments)))
            return function(*arguments, **named)

        return traced

    def set_board(self, call):
        """Writes the board as the program does: in a list, a map, an array, or on its buttons."""
        board = call["board"]
        if type(board) is dict and not self.has_text_keys:
            board = {int(key): cell for key, cell in board.items()}
        self.board = numpy.array(board) if self.has_arrays else board
        for button, options in self.looks:
            button.options = dict(options)
        holders = [name for name, value in call["variables"].items() if value == "$board"]
        if holders and "$board" not in call["arguments"] and all(name in self.buttons for name in holders):
            self.board = self.buttons[holders[0]]
            for button, cell in zip(cells_of(self.board), cells_of(board)):
                button["text"] = cell
        self.start = plain(self.board)

    def call(self, call):
        """Each call finds the program as it was just after loading."""
        self.set_board(call)
        for name in set(call["restarts"]) - self.restarts:
            self.replace(name, self.owner(name).get(name.rpartition(".")[2]), self.ending_turn)
            self.restarts.add(name)
        for _, place, name, value in self.initial:
            place[name] = value
        for table in self.tables:
            table.clear()

        def given(value):
            if type(value) is str and value.startswith("$"):
                return self.board if value == "$board" else self.program.objects[value[1:]]
            return value

        def place_of(variable):
            holder, dot, name = variable.rpartition(".")
            return self.places[holder + dot], name

        for variable, value in call["variables"].items():
            place, name = place_of(variable)
            place[name] = self.buttons.get(variable) or given(value)
        # What the checker sets is no change of the program's.
        before = [(prefix, place, name, place[name]) for prefix, place, name, _ in self.initial]
        self.sides = str(call["variables"])
        self.ticks = MOST_TICKS if call["isSmall"] else float("inf")
        self.depth, self.entered = 0, []
        try:
            result = plain(self.function(call["name"])(*(tuple(each) if type(each) is list else given(each) for each in call["arguments"])))
        except BaseException as error:
            # Having moved, a program may exit or ask for the next move.
            if not (isinstance(error, (SystemExit, Asked)) and self.has_moved()):
                return {"failure": failure_of(error)}
            result = None
        changed = {prefix + name: plain(place.get(name)) for prefix, place, name, value in before if place.get(name) is not value}
        return {"result": result, "board": plain(self.board), "changed": changed, "entered": self.entered}


random.seed(1)
