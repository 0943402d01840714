"""Compiles an expression to nested closures. Only the syntax handled here exists.

One pass checks syntax, names and fields and builds the closure. An interpreter library would
still need that pass at load, and simpleeval rescans every container it touches, which makes a
sum over a 60-row table take half a millisecond.
"""

import ast
import warnings
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from engine.definition.checker import Checker
from engine.definition.spec import Model
from engine.definition.tree import Node
from engine.definition.values import declared
from engine.definition.vocabulary import ANYTHING, Evaluate, Name, Shape, Vocabulary
from engine.expression import operators
from engine.expression.arguments import foreign_hint
from engine.expression.functions import FUNCTIONS, NAMING
from engine.expression.keys import as_map
from engine.expression.scope import Scope
from engine.faults import hint

MOST_CHARACTERS = 2000
MOST_DEPTH = 50
_MOST_SLIPS = 5

_WORDS = {"true": True, "yes": True, "false": False, "no": False, "none": None}


def compile_expression(source: str, written: Node) -> Name:
    """An expression that is all or part of what is `written`, in the checker's vocabulary.

    Raises `ValueError` with a message for its author.
    """
    if len(source) > MOST_CHARACTERS:
        raise ValueError(f"An expression may have at most {MOST_CHARACTERS} characters.")
    if not source.strip():
        raise ValueError("An expression is missing here.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(" ".join(source.strip().splitlines()), mode="eval")
    except (SyntaxError, RecursionError, MemoryError, ValueError) as error:
        raise ValueError(f"`{source}` is not an expression.{_slip(source)}") from error
    job = _Job(written, Checker.current().vocabulary)
    compiled = _Compiler(job.outer, 0, job).compile(tree.body)
    if job.slips:
        raise ValueError(" ".join(list(dict.fromkeys(job.slips))[:_MOST_SLIPS]))
    return replace(compiled, reads=(*dict.fromkeys(job.reads),), draws=job.draws)


def _slip(source: str) -> str:
    if source.count("(") > source.count(")"):
        return " A `(` is not closed. Inside `{ }` or `[ ]`, a value with a comma needs quotes."
    if " = " in source:
        return " Compare with `==`."
    if "&&" in source or "||" in source:
        return " Join conditions with `and` and `or`."
    if "!" in source.replace("!=", ""):
        return " Write `not` for `!`."
    if "?" in source:
        return " Choose with `a if condition else b`."
    return ""


@dataclass
class _Job:
    """One expression, and what has been learnt of it so far."""

    written: Node
    outer: Vocabulary
    """The names in force around it, as opposed to those of its own `for`s."""
    reads: list[tuple[str, str]] = field(default_factory=list)
    slips: list[str] = field(default_factory=list)
    draws: bool = False


class _Compiler:
    def __init__(self, vocabulary: Vocabulary, depth: int, job: _Job) -> None:
        self._vocabulary = vocabulary
        self._depth = depth
        self._job = job

    def compile(self, node: ast.expr) -> Name:
        """Notes what is wrong with a part and goes on, so that one message names every slip."""
        try:
            return self._compile(node)
        except ValueError as error:
            self._job.slips.append(str(error))
            return Name(lambda _: None)

    def _compile(self, node: ast.expr) -> Name:
        if self._depth > MOST_DEPTH:
            raise ValueError(f"This expression is nested more than {MOST_DEPTH} deep.")
        inner = _Compiler(self._vocabulary, self._depth + 1, self._job)
        match node:
            case ast.Constant(value=int() | float() | str() | None as value):
                return Name(lambda _: value)
            case ast.Name(id=name):
                return self._name(name)
            case ast.Attribute():
                return inner._attribute(node)
            case ast.Subscript():
                return inner._subscript(node)
            case ast.Call(func=ast.Name(id=name)) if all(word.arg for word in node.keywords):
                return inner._call(name, node.args, {str(w.arg): w.value for w in node.keywords})
            case ast.ListComp() | ast.GeneratorExp():
                return inner._comprehension(node.elt, node.generators)
            case _:
                return Name(inner._operation(node))

    def _fetch(self, node: ast.expr | None) -> Evaluate:
        return self.compile(node or ast.Constant(None)).fetch

    def _operation(self, node: ast.expr) -> Evaluate:
        match node:
            case ast.BinOp() if type(node.op) in operators.BINARY:
                apply = operators.BINARY[type(node.op)]
                left, right = self._fetch(node.left), self._fetch(node.right)
                if isinstance(node.op, ast.Add):  # It joins lists too.
                    return lambda scope: scope.weighed(apply(left(scope), right(scope)))
                return lambda scope: apply(left(scope), right(scope))
            case ast.UnaryOp() if type(node.op) in operators.UNARY:
                unary, operand = operators.UNARY[type(node.op)], self._fetch(node.operand)
                return lambda scope: unary(operand(scope))
            case ast.Compare() if all(type(op) in operators.BINARY for op in node.ops):
                return self._comparison(node)
            case ast.BoolOp():
                return self._logic(node)
            case ast.IfExp():
                test, yes, no = map(self._fetch, (node.test, node.body, node.orelse))
                return lambda scope: yes(scope) if test(scope) else no(scope)
            case ast.List():
                items = [self._fetch(item) for item in node.elts]
                return lambda scope: scope.weighed([item(scope) for item in items])
            case ast.Dict() if None not in node.keys:
                keys, values = map(self._fetch, node.keys), map(self._fetch, node.values)
                pairs = list(zip(keys, values, strict=True))
                return lambda scope: scope.weighed(
                    as_map((key(scope), value(scope)) for key, value in pairs)
                )
            case ast.Slice():
                bounds = [self._fetch(bound) for bound in (node.lower, node.upper, node.step)]
                return lambda scope: slice(*(operators.bound(bound(scope)) for bound in bounds))
            case ast.Tuple():
                raise ValueError("A comma needs `[ ]` around its list. Decimals take a point.")
            case ast.BinOp(op=ast.BitXor()):
                raise ValueError("An expression cannot use `^`. A power is written `**`.")
            case ast.Call(func=ast.Attribute(attr=name)):
                advice = foreign_hint(name) or f" Did you mean `{name}(...)`?" * (name in FUNCTIONS)
                raise ValueError(f"An expression cannot use `{ast.unparse(node)}`.{advice}")
        raise ValueError(f"An expression cannot use `{ast.unparse(node)}`.")

    def _meant(self, section: str, word: str) -> str:
        return Checker.current().meant(section, word, self._job.written)

    def _name(self, name: str) -> Name:
        names, name = self._vocabulary.names, self._meant("names", name)
        if name in names:
            if names[name] is self._job.outer.names.get(name):
                self._job.reads.append((name, ""))
            return names[name]
        if name in self._vocabulary.formulas:
            return self._use(name, [])
        if name.lower() in _WORDS:
            value = _WORDS[name.lower()]
            return Name(lambda _: value)
        advice = hint(name, [*names, *self._vocabulary.formulas])
        advice = advice or f" To mean the text, write \"'{name}'\"."
        if name.lower() in ("null", "nil", "undefined"):
            advice = " Did you mean `none`?"
        raise ValueError(f"There is no name `{name}` here.{advice}")

    def _owner(self, node: ast.expr, key: object) -> Name:
        """What a field or an item is taken of."""
        reads = self._job.reads
        before, owner = len(reads), self.compile(node)
        if isinstance(node, ast.Name) and isinstance(key, str) and len(reads) > before:
            reads[-1] = reads[-1][0], key
        return owner

    def _attribute(self, node: ast.Attribute) -> Name:
        owner, name = self._owner(node.value, node.attr), node.attr
        fetch, known = owner.fetch, owner.shape.fields
        if known is not None and name not in known:
            raise ValueError(f"{owner.shape.noun} has no `{name}`.{hint(name, known)}")
        shape = known[name] if known else ANYTHING

        def read(scope: Scope) -> Any:
            if name in getattr(value := fetch(scope), "restless_fields", ()):
                scope.restless = True
            return operators.read(value, name)

        return Name(read, shape)

    def _subscript(self, node: ast.Subscript) -> Name:
        word = node.slice.value if isinstance(node.slice, ast.Constant) else None
        owner, key = self._owner(node.value, word), self._fetch(node.slice)
        shape = owner.shape if isinstance(node.slice, ast.Slice) else owner.shape.item or ANYTHING
        return Name(lambda scope: operators.item(owner.fetch(scope), key(scope)), shape)

    def _call(self, name: str, nodes: list[ast.expr], named: dict[str, ast.expr]) -> Name:
        formulas = self._vocabulary.formulas
        if name in formulas and not named and self._meant("names", name) == name:
            return self._use(name, nodes)
        if name not in FUNCTIONS and (
            advice := foreign_hint(name) or hint(name, [*formulas, *FUNCTIONS])
        ):
            raise ValueError(f"There is no function `{name}`.{advice}")
        function = FUNCTIONS.find(name)
        slots = function.check_call(len(nodes), named, may_draw=self._vocabulary.random)
        self._job.draws |= function.random
        nodes = [*nodes, *named.values()]
        compiled: list[Name] = []
        for slot, node in zip(slots, nodes, strict=True):
            if slot in NAMING and isinstance(node, ast.Constant):
                node.value = declared(NAMING[slot], self._meant(NAMING[slot], str(node.value)))
                if slot == "variable":
                    self._job.reads.append((node.value, ""))
            item = (compiled and compiled[0].shape.item) or ANYTHING
            compiled.append(self._key(node, item) if slot in function.keys else self.compile(node))
        arguments, first_named = [part.fetch for part in compiled], len(nodes) - len(named)
        restless = function.takes_world and not function.steady

        def call(scope: Scope) -> Any:
            values = [argument(scope) for argument in arguments]
            for value in values:
                if isinstance(value, list):
                    scope.spend(len(value))
                elif isinstance(value, Model):  # `get` can read a component's state.
                    scope.restless = True
            scope.restless |= restless
            options = dict(zip(named, values[first_named:], strict=True)) if named else {}
            if isinstance(
                result := function.call(scope.world, values[:first_named], options), list
            ):
                scope.spend(len(result))
            return result

        return Name(call, Shape(item=self._vocabulary.entity) if function.selects else ANYTHING)

    def _use(self, name: str, nodes: list[ast.expr]) -> Name:
        """One of the game's own formulas."""
        formula, job = self._vocabulary.formulas[name], self._job
        if len(nodes) != len(formula.parameters):
            raise ValueError(f"`{name}` is called as `{name}({', '.join(formula.parameters)})`.")
        body = formula.compiled(self._vocabulary)
        if body.draws and not self._vocabulary.random:
            raise ValueError(f"`{name}` draws on chance, which only rules and deals may do.")
        job.draws |= body.draws
        job.reads += body.reads
        arguments = list(zip(formula.parameters, map(self._fetch, nodes), strict=True))

        def use(scope: Scope) -> Any:
            scope.spend(1)
            outer, scope.locals = scope.locals, {key: fetch(scope) for key, fetch in arguments}
            result, scope.locals = body.fetch(scope), outer
            return result

        return Name(use, body.shape)

    def _key(self, node: ast.expr, item: Shape) -> Name:
        """An argument that is worked out for each item, which it calls `it` or what it chooses."""
        name = "it"
        if isinstance(node, ast.Lambda) and len(node.args.args) == 1:
            name, node = node.args.args[0].arg, node.body
        body = self._with({name: item})._fetch(node)

        def of_item(scope: Scope, value: Any) -> Any:
            outer, scope.locals = scope.locals, scope.locals | {name: value}
            scope.spend(1)
            result, scope.locals = body(scope), outer
            return result

        return Name(lambda scope: partial(of_item, scope))

    def _with(self, names: dict[str, Shape]) -> "_Compiler":
        return _Compiler(self._vocabulary.extended(names), self._depth + 1, self._job)

    def _comparison(self, node: ast.Compare) -> Evaluate:
        first = self._fetch(node.left)
        links = [
            (op, operators.comparison(op, operand), self._fetch(operand))
            for op, operand in zip(node.ops, node.comparators, strict=True)
        ]

        def compare(scope: Scope) -> bool:
            left = first(scope)
            for op, holds, operand in links:
                if isinstance(right := operand(scope), list):
                    scope.weighed(right)
                try:
                    if not holds(left, right):
                        return False
                except TypeError:
                    raise TypeError(operators.refusal(op, left, right)) from None
                left = right
            return True

        return compare

    def _logic(self, node: ast.BoolOp) -> Evaluate:
        *leading, last = map(self._fetch, node.values)
        decisive = isinstance(node.op, ast.Or)

        def decide(scope: Scope) -> Any:
            for operand in leading:
                if bool(value := operand(scope)) is decisive:
                    return value
            return last(scope)

        return decide

    def _comprehension(self, element: ast.expr, loops: list[ast.comprehension]) -> Name:
        loop, *deeper = loops
        targets = loop.target.elts if isinstance(loop.target, ast.Tuple) else [loop.target]
        names = [target.id for target in targets if isinstance(target, ast.Name)]
        if len(names) < len(targets) or loop.is_async:
            raise ValueError("`for` takes a name, or several with commas between them.")
        source, unpacks = self.compile(loop.iter), isinstance(loop.target, ast.Tuple)
        inner = self._with(dict.fromkeys(names, (not unpacks and source.shape.item) or ANYTHING))
        test = inner._logic(ast.BoolOp(ast.And(), loop.ifs)) if loop.ifs else None
        body = inner._comprehension(element, deeper) if deeper else inner.compile(element)

        def results(scope: Scope) -> list[Any]:
            items, outer = operators.looped(source.fetch(scope), "`for`"), scope.locals
            scope.spend(len(items))
            scope.locals, found = dict(outer), list[Any]()
            for item in items:
                if unpacks:
                    scope.locals.update(operators.unpacked(names, item))
                else:
                    scope.locals[names[0]] = item
                if test is None or test(scope):
                    found += body.fetch(scope) if deeper else [body.fetch(scope)]
            scope.locals = outer
            return scope.weighed(found, itself=False)

        shape = body.shape if deeper else Shape(item=body.shape)
        return Name(results, shape)
