"""The public names and the commands of whichever aforesaid is importable, as plain data."""

import inspect
import pkgutil
from pathlib import PurePath

import typer.main

from aforesaid import cli

CALLABLES = """
    aforesaid:render aforesaid:load_entities aforesaid:realise aforesaid:describe aforesaid:Entity
    aforesaid:Writer aforesaid:Writer.render aforesaid:Writer.explain aforesaid:Writer.render_many
    aforesaid:Writer.discourse
    aforesaid.descriptions:realise aforesaid.descriptions:realise_all aforesaid.descriptions:describe
    aforesaid.descriptions:learn_preferences aforesaid.descriptions:load_lexicon
    aforesaid.formats.rdf.lookup:look_up aforesaid.ray:RenderJobs aforesaid.ray:RenderJobs.__call__
""".split()


def signature(function):
    return [
        {"name": each.name, "kind": each.kind.name}
        | ({} if each.default is each.empty else {"default": _shown(each.default)})
        for each in inspect.signature(function).parameters.values()
        if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    ]


def _shown(default):
    return "a function" if callable(default) else repr(default)


def signatures():
    found = {path: signature(pkgutil.resolve_name(path)) for path in CALLABLES}
    discourse = pkgutil.resolve_name("aforesaid:Writer")(model="rules").discourse()
    methods = ("render", "explain", "reset")
    return found | {f"discourse.{name}": signature(getattr(discourse, name)) for name in methods}


def commands():
    return dict(_commands(typer.main.get_command(cli._build([])), "aforesaid"))


def _commands(command, name):
    arguments = [_parameter(each) for each in command.params if each.param_type_name == "argument"]
    options = {
        flag: _parameter(each) | {"switch": each.is_flag}
        for each in command.params
        if each.param_type_name == "option"
        for flag in (*each.opts, *each.secondary_opts)
    }
    yield name, {"arguments": arguments, "options": options}
    for word, child in getattr(command, "commands", {}).items():
        yield from _commands(child, f"{name} {word}")


def _parameter(parameter):
    default = str(parameter.default) if isinstance(parameter.default, PurePath) else parameter.default
    return {
        "required": parameter.required,
        "many": parameter.multiple or parameter.nargs != 1,
        "default": default,
        "choices": [str(choice) for choice in getattr(parameter.type, "choices", ())],
    }
