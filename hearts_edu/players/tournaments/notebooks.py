"""The part of a notebook that its bot needs, without the matches, charts and checks around it."""

from __future__ import annotations

import ast
import json
import re
import symtable
from collections.abc import Iterator, Sequence
from copy import deepcopy
from types import CodeType
from typing import NamedTuple

# A cell with this tag runs whole, for a bot that needs a statement which names nothing of it.
KEEP_TAG = "bot"
_KEEP = "#keep\n"
_KEPT = "*"  # a name that is always needed
_CHANGING = {"add", "append", "clear", "discard", "extend", "fit", "insert", "pop", "remove", "reverse"}
_CHANGING |= {"setdefault", "sort", "update"}


class _Statement(NamedTuple):
    place: str
    node: ast.stmt
    sets: set[str]
    uses: set[str]


def code_cells(text: str) -> tuple[str, ...]:
    """The text of each cell. One that isn't code is empty, so that the others keep their numbers."""
    try:
        return tuple(
            (_KEEP if KEEP_TAG in cell.get("metadata", {}).get("tags", ()) else "") + "".join(cell["source"])
            if cell["cell_type"] == "code"
            else ""
            for cell in json.loads(text)["cells"]
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError("it isn't a whole notebook. Open it in Jupyter, and save it again.") from None


def needed_code(cells: Sequence[str], name: str, file: str) -> list[CodeType]:
    """In order, each top-level statement that sets or changes `name`, or a name that those use."""
    statements: list[_Statement] = []
    broken: list[tuple[str, SyntaxError]] = []
    for number, cell in enumerate(cells, 1):
        place, text = f"{file}, cell {number}", cell.removeprefix(_KEEP)
        try:
            for node in _parsed(text, place):
                sets, uses = _names(node)
                is_kept = text != cell or (isinstance(node, ast.ImportFrom) and node.names[0].name == "*")
                statements.append(_Statement(place, node, sets | {_KEPT} if is_kept else sets, uses))
        except SyntaxError as error:
            broken.append((text, error))
    _add_changes(statements)
    needed = {name, _KEPT}
    while more := {used for each in statements if each.sets & needed for used in each.uses} - needed:
        needed |= more
    for text, fault in broken:
        # Passing over it might play an older version of the bot in silence.
        if needed & {"".join(pair) for pair in re.findall(r"(?m)^(?:(?:def|class) +(\w+)|(\w+) *=)", text)}:
            raise fault
    return [
        compile(ast.Module([each.node], []), each.place, "exec", dont_inherit=True)
        for each in statements
        if each.sets & needed
    ]


def _parsed(text: str, place: str) -> list[ast.stmt]:
    try:
        return ast.parse(text, place).body
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

        # What is timed is still Python. Any other magic becomes a call, which nothing needs.
        plain = re.sub(r"(?m)\A\s*%%(?:time|capture)\b.*|^%time +", "", text)
        return ast.parse(TransformerManager().transform_cell(plain), place).body


def _names(node: ast.stmt) -> tuple[set[str], set[str]]:
    """The notebook's names that a statement sets, and those that it reads."""
    # As a generator, a comprehension keeps its variables to itself in every version of Python's tables.
    table = symtable.symtable(ast.unparse(_AsGenerators().visit(deepcopy(node))), "cell", "exec")
    sets = {each.get_name() for each in table.get_symbols() if each.is_assigned() or each.is_imported()}
    uses = {each.get_name() for each in _globals(table) if each.is_referenced()}
    if isinstance(node, ast.For):
        uses -= {each.id for each in ast.walk(node.target) if isinstance(each, ast.Name)}
    return sets, uses


class _AsGenerators(ast.NodeTransformer):
    def visit_ListComp(self, node: ast.ListComp | ast.SetComp) -> ast.AST:
        return self.generic_visit(ast.GeneratorExp(node.elt, node.generators))

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        return self.generic_visit(ast.GeneratorExp(ast.Tuple([node.key, node.value]), node.generators))

    visit_SetComp = visit_ListComp


def _add_changes(statements: list[_Statement]) -> None:
    """A statement also sets what it changes in place, itself or by calling a function of the notebook's."""
    by_call = {it.node.name: _changed(it.node) for it in statements if isinstance(it.node, ast.FunctionDef)}
    # np.sort(scores) doesn't change np.
    modules = {name for it in statements if isinstance(it.node, ast.Import) for name in it.sets - {_KEPT}}
    for each in statements:
        if not isinstance(each.node, ast.FunctionDef | ast.ClassDef):
            changed = _changed(each.node).union(*(by_call.get(name, ()) for name in _called(each.node)))
            each.sets.update(changed - modules)


def _globals(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    # A class may read a name of the notebook's and keep it under the same name.
    yield from (each for each in table.get_symbols() if each.is_global() or table.get_type() == "class")
    for inner in table.get_children():
        yield from _globals(inner)


def _called(node: ast.stmt) -> set[str]:
    calls = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
    return {each.id for each in calls if isinstance(each, ast.Name)}


def _changed(node: ast.stmt) -> set[str]:
    """The notebook's names that are changed in place, as by TABLE[key] = 1 or TACTICS.append(duck)."""
    found: set[str] = set()
    for each in ast.walk(node):
        if isinstance(each, ast.Global):
            found.update(each.names)
        elif isinstance(each, ast.Attribute | ast.Subscript) and (
            not isinstance(each.ctx, ast.Load) or getattr(each, "attr", "") in _CHANGING
        ):
            root: ast.expr = each
            while isinstance(root, ast.Attribute | ast.Subscript):
                root = root.value
            found.update([root.id] if isinstance(root, ast.Name) else [])
    table = symtable.symtable(ast.unparse(node), "cell", "exec")
    return found & {each.get_name() for each in _globals(table)}
