"""Loads a student's definitions, and leaves out the game that the file would start."""

import ast
import builtins
import re
import symtable
import sys
import types

from stubs import SCENERY, Stop, Stub, import_or_stub

FILE = "<student>"


class Asked(Stop):
    """The program wants a person to type something."""


def ask(*_):
    raise Asked("error", "input() was called")


class Ticks(ast.NodeTransformer):
    """Makes each `while` loop report that it is still going."""

    def visit_While(self, loop):
        self.generic_visit(loop)
        tick = ast.Expr(ast.Call(ast.Name("__tick__", ast.Load()), [], []))
        loop.body.insert(0, ast.copy_location(tick, loop))
        return loop

    def visit_ImportFrom(self, line):
        is_stubbed = isinstance(import_or_stub(line.module or ""), Stub)
        return ast.copy_location(ast.Pass(), line) if is_stubbed and is_star_import(line) else line


def is_star_import(node):
    return isinstance(node, ast.ImportFrom) and node.names[0].name == "*"


def names_in(node):
    return {getattr(each, "id", None) or getattr(each, "attr", None) for each in ast.walk(node)}


def calls_in(node):
    called = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
    return {getattr(each, "id", None) or getattr(each, "attr", None) for each in called}


def globals_in(table):
    yield from (each for each in table.get_symbols() if each.is_global())
    for inner in table.get_children():
        yield from globals_in(inner)


class Program:
    def __init__(self, source, tick):
        # A notebook's `%magic` and `!shell` lines are not Python.
        source = re.sub(r"(?m)^[%!].*", "", source)
        tree = ast.parse(source, FILE)
        self.strings = sorted({each.value for each in ast.walk(tree) if isinstance(each, ast.Constant) and isinstance(each.value, str) and len(each.value) < 20})
        self.definitions = {}
        for node in tree.body:
            if isinstance(node, ast.FunctionDef):
                self.definitions[node.name] = node
            elif isinstance(node, ast.ClassDef):
                self.definitions |= {f"{node.name}.{each.name}": each for each in node.body if isinstance(each, ast.FunctionDef)}
        self.dotted = {ast.unparse(each) for each in ast.walk(tree) if isinstance(each, ast.Attribute)}
        self.reach = self.find_reach(tree)
        self.mentioned = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                self.mentioned.setdefault(node.name, set()).update(names_in(node) - {None})
        self.recursive = {name for name, reached in self.reach.items() if name in reached}

        quiet = {"print": lambda *_, **__: None, "input": ask, "exit": sys.exit, "quit": sys.exit, "__import__": import_or_stub, "__tick__": tick}
        module = sys.modules["student"] = types.ModuleType("student")
        self.globals = vars(module)
        self.globals["__file__"] = "student.py"
        self.globals["__builtins__"] = vars(builtins) | quiet
        self.objects = {}
        self.globals["instance_of"] = lambda kind: self.objects[kind.__name__]  # for adapters
        symbols = list(globals_in(symtable.symtable(source, FILE, "exec")))
        self.unset = {each.get_name() for each in symbols} - set(vars(builtins))
        if any(is_star_import(each) and SCENERY.search(each.module or "") for each in tree.body):
            never_set = self.unset - {each.get_name() for each in symbols if each.is_assigned()}
            self.globals |= {name: getattr(Stub("gui"), name) for name in never_set if not name.islower()}
        self.tests_attributes = "hasattr" in names_in(tree)
        self.classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
        self.statements = ast.fix_missing_locations(Ticks().visit(tree)).body

    @staticmethod
    def find_reach(tree):
        """For each function's own name, the names of all that a call to it can lead to."""
        reach = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("__"):
                reach.setdefault(node.name, set()).update(calls_in(node))
        for _ in range(8):
            for reached in reach.values():
                reached.update(*(reach.get(name, ()) for name in list(reached)))
        return reach

    def takes_self(self, name):
        """Some classes only group functions, and are never given an instance."""
        node = self.definitions[name]
        is_static = any(ast.unparse(each) == "staticmethod" for each in node.decorator_list)
        is_named_so = any(each.arg in ("self", "cls") for each in node.args.args[:1])
        return "." in name and not is_static and (is_named_so or name not in self.dotted)

    def searches(self, name):
        return name in self.recursive or bool(self.reach.get(name, set()) & self.recursive)

    def mentions(self, name):
        return sorted(set().union(*(self.mentioned.get(each, ()) for each in {name} | self.reach.get(name, set()))))

    def is_needed(self, node):
        """Definitions are, and so is what sets things up without playing or searching."""
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            return True
        called = calls_in(node)
        makes_buttons = any("Button" in self.mentioned.get(name, [name]) for name in called)
        if makes_buttons and isinstance(node, (ast.Expr, ast.Assign, ast.For)):
            return True
        plays = isinstance(node, ast.While) or "__name__" in names_in(node) or any(map(self.searches, called))
        return not plays and not (isinstance(node, ast.Expr) and called & set(self.reach))

    def is_first_setting(self, node):
        """The game loop may be the first to set a list or a counter that the functions read."""
        if not isinstance(node, ast.Assign) or calls_in(node) - {"range"} or names_in(node.targets[0]) & set(self.globals):
            return False
        return isinstance(node.value, (ast.List, ast.Tuple, ast.Dict, ast.ListComp)) or ast.unparse(node.value) == "0"

    def run(self, attempt):
        """Runs each needed statement, then finds one instance of each class. `attempt` catches."""
        for node in self.statements:
            for part in [node] if self.is_needed(node) else filter(self.is_first_setting, ast.walk(node)):
                attempt(lambda: exec(compile(ast.Module([part], []), FILE, "exec"), self.globals))
        for node in self.classes:
            made = [each for each in self.globals.values() if type(each) is self.globals.get(node.name)]
            if made:
                self.objects[node.name] = made[0]
            elif not attempt(lambda: self.instantiate(node, None)):
                attempt(lambda: self.instantiate(node, "O"))
        # The game loop may have been the one to give an instance its name.
        for node in ast.walk(ast.Module(self.statements, [])):
            match node:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name(kind))) if kind in self.objects and name in self.unset:
                    self.globals.setdefault(name, self.objects[kind])

    def instantiate(self, node, side):
        kind = self.globals[node.name]
        instance = self.objects[node.name] = object.__new__(kind)
        # An attribute that only a game would set is there to be filled in.
        for each in ast.walk(node):
            if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store) and each.attr not in dir(kind):
                if getattr(each.value, "id", None) == "self" and not self.tests_attributes:
                    setattr(instance, each.attr, None)
        code = getattr(kind.__init__, "__code__", None)
        required = code.co_varnames[1 : code.co_argcount - len(kind.__init__.__defaults__ or ())] if code else ()
        instance.__init__(*(self.stand_in(each, side) for each in required))
        return True

    def stand_in(self, parameter, side):
        """What a constructor is given. A side or a board that is `None` is set by each call."""
        if re.search("letter|mark|symbol|sign", parameter):
            return side
        if re.search("root|master|window|parent|screen", parameter):
            return Stub("gui")
        if re.search("size|^(n|dim.*|rows|cols|columns)$", parameter):
            return 3
        return next((each for name, each in self.objects.items() if name.lower() == parameter and parameter != "board"), None)
