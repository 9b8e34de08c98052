"""What stands in for the modules that the sandbox lacks."""

import builtins
import re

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
        return Button if name.endswith("Button") else self

    def __call__(self, *args, **named):
        if not SCENERY.search(self.module):
            raise Stop("missing", self.module)
        return self

    def __mro_entries__(self, bases):
        return (type("Base", (), {"__init__": lambda *_, **__: None, "__getattr__": lambda _, name: self}),)

    def __getitem__(self, key):
        return self

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __or__ = __getitem__

    def __setitem__(self, key, value):
        pass

    def __iter__(self):
        return iter(())


class Button(Stub):
    """It keeps its options, since some programs have no board but the text on their buttons."""

    def __init__(self, *_, **options):
        self.module = "gui"
        self.options = {"text": "", "state": "normal"} | options

    def __getitem__(self, key):
        return self.options.get(key, "")

    def __setitem__(self, key, value):
        self.options[key] = value

    def config(self, **options):
        self.options |= options

    cget, configure = __getitem__, config

    def __repr__(self):
        return repr(self["text"])


def import_or_stub(name, *rest, **named):
    top = name.partition(".")[0]
    if not top or SCENERY.search(top) or top in ("js", "pyodide", "pyodide_js"):
        return Stub(top)
    try:
        return builtins.__import__(name, *rest, **named)
    except ImportError:
        return Stub(top)
