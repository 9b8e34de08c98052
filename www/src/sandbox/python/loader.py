"""Loads a student's definitions, and leaves out the game that the file would start."""

import ast
import builtins
import importlib.util
import re
import sys
import types

FILE = "<student>"
# Modules that only draw or make noise. Calls to any other missing module spoil the answers.
SCENERY = re.compile(r"pygame|tk|turtle|color|term|rich|qt|kivy|ipy|matplotlib|tabul|sound|gui|streamlit", re.I)


class Stop(BaseException):
    """Ends a call. The student's own `except Exception` does not catch it."""

    def __init__(self, kind, message):
        self.kind, self.message = kind, message


class Stub:
    """Stands for a module that is not here, and for anything taken from it."""

    def __init__(self, module):
        self.module = module

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args, **named):
        if not SCENERY.search(self.module):
            raise Stop("missing", self.module)
        return self

    def __mro_entries__(self, bases):
        return (type("Base", (), {"__init__": lambda *_, **__: None, "__getattr__": lambda _, name: self}),)

    def __getitem__(self, key):
        return self

    def __setitem__(self, key, value):
        pass

    def __iter__(self):
        return iter(())


def import_or_stub(name, *rest, **named):
    top = name.partition(".")[0]
    is_here = top and not SCENERY.search(top) and top not in ("js", "pyodide", "pyodide_js")
    if is_here and (top in sys.modules or importlib.util.find_spec(top)):
        return builtins.__import__(name, *rest, **named)
    return Stub(top)


def ask(*_):
    raise Stop("error", "input() was called")


class Ticks(ast.NodeTransformer):
    """Makes each `while` loop report that it is still going."""

    def visit_While(self, loop):
        self.generic_visit(loop)
        tick = ast.Expr(ast.Call(ast.Name("__tick__", ast.Load()), [], []))
        loop.body.insert(0, ast.copy_location(tick, loop))
        return loop

    def visit_ImportFrom(self, line):
        is_stubbed = isinstance(import_or_stub(line.module or ""), Stub)
        return ast.copy_location(ast.Pass(), line) if is_stubbed and line.names[0].name == "*" else line


def names_in(node):
    return {getattr(each, "id", None) or getattr(each, "attr", None) for each in ast.walk(node)}


def calls_in(node):
    called = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
    return {getattr(each, "id", None) or getattr(each, "attr", None) for each in called}


class Program:
    def __init__(self, source, tick):
        # A notebook's `%magic` and `!shell` lines are not Python.
        tree = ast.parse(re.sub(r"(?m)^[%!].*", "", source), FILE)
        self.strings = sorted({each.value for each in ast.walk(tree) if isinstance(each, ast.Constant) and isinstance(each.value, str) and len(each.value) < 4})
        self.definitions = {}
        for node in tree.body:
            if isinstance(node, ast.FunctionDef):
                self.definitions[node.name] = node
            elif isinstance(node, ast.ClassDef):
                self.definitions |= {f"{node.name}.{each.name}": each for each in node.body if isinstance(each, ast.FunctionDef)}
        self.reach = self.find_reach(tree)
        self.mentioned = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                self.mentioned.setdefault(node.name, set()).update(names_in(node) - {None})
        self.recursive = {name for name, reached in self.reach.items() if name in reached}

        quiet = {"print": lambda *_, **__: None, "input": ask, "__import__": import_or_stub, "__tick__": tick}
        module = sys.modules["student"] = types.ModuleType("student")
        self.globals = vars(module)
        self.globals["__builtins__"] = vars(builtins) | quiet
        self.objects = {}
        self.failure = None
        self.unset = {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)} - set(vars(builtins))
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

    def searches(self, name):
        return name in self.recursive or bool(self.reach.get(name, set()) & self.recursive)

    def mentions(self, name):
        return sorted(set().union(*(self.mentioned.get(each, ()) for each in {name} | self.reach.get(name, set()))))

    def is_needed(self, node):
        """Definitions are, and so is what sets things up without playing or searching."""
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            return True
        called = calls_in(node)
        plays = isinstance(node, ast.While) or "__name__" in names_in(node) or any(map(self.searches, called))
        return not plays and not (isinstance(node, ast.Expr) and called & set(self.reach))

    def is_new_table(self, node):
        """The game loop may be the first to set a list that the functions read."""
        is_table = isinstance(node, ast.Assign) and isinstance(node.value, (ast.List, ast.Tuple, ast.Dict, ast.ListComp))
        return is_table and not calls_in(node) - {"range"} and not names_in(node.targets[0]) & set(self.globals)

    def run(self, attempt):
        """Runs each needed statement, then makes one instance of each class. `attempt` catches."""
        for node in self.statements:
            for part in [node] if self.is_needed(node) else filter(self.is_new_table, ast.walk(node)):
                attempt(lambda: exec(compile(ast.Module([part], []), FILE, "exec"), self.globals))
        for name in dict.fromkeys(each.partition(".")[0] for each in self.definitions if "." in each):
            attempt(lambda: self.instantiate(name))

    def instantiate(self, name):
        kind = self.globals[name]
        instance = self.objects[name] = object.__new__(kind)
        code = getattr(kind.__init__, "__code__", None)
        required = code.co_varnames[1 : code.co_argcount - len(kind.__init__.__defaults__ or ())] if code else ()
        is_window = re.compile("root|master|window|parent|screen").search
        instance.__init__(*(Stub("gui") if is_window(each) else None for each in required))
