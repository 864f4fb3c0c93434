"""Asserts for the programs that JAX exports, which would otherwise answer an index out of range
with NaN, or with another row. Each is MLIR that reads the function's arguments."""


def with_checks(program: str, *checks: str) -> str:
    """Puts them at the start of the program's first function."""
    body = program.index("\n", program.index("func.func ")) + 1
    lines = (f"    {line}\n" for check in checks for line in check.splitlines())
    return "".join([program[:body], *lines, program[body:]])


def within(argument: int, type_: str, noun: str, allowed: range, hlo: str = "stablehlo") -> str:
    """Each element of an argument of a type such as "1x?xi32" must be among the allowed."""
    *sizes, element = type_.split("x")
    given, tensor, scalar = f"%arg{argument}", f"tensor<{type_}>", f"tensor<{element}>"
    flags, axes = f"tensor<{'x'.join([*sizes, 'i1'])}>", list(range(len(sizes)))
    first, last, n = allowed[0], allowed[-1], f"%{noun}"
    return f"""{n}_first = {hlo}.constant dense<{first}> : {scalar}
{n}_last = {hlo}.constant dense<{last}> : {scalar}
{n}_true = {hlo}.constant dense<true> : tensor<i1>
{n}_clamped = {hlo}.clamp {n}_first, {given}, {n}_last : ({scalar}, {tensor}, {scalar}) -> {tensor}
{n}_same = {hlo}.compare EQ, {n}_clamped, {given} : ({tensor}, {tensor}) -> {flags}
{n}_all = {hlo}.reduce({n}_same init: {n}_true) applies {hlo}.and across dimensions = {axes} \
: ({flags}, tensor<i1>) -> tensor<i1>
{n}_known = tensor.extract {n}_all[] : tensor<i1>
cf.assert {n}_known, "each {noun} must be from {first} to {last}\""""


def within_cache(places: int) -> str:
    """The tokens of %arg0, from the position %arg1 on."""
    return f"""%one = arith.constant 1 : index
%places = arith.constant {places} : index
%count = tensor.dim %arg0, %one : tensor<1x?xi32>
%room = arith.subi %places, %count : index
%last = arith.index_cast %room : index to i32
%position = tensor.extract %arg1[] : tensor<i32>
%fits = arith.cmpi ule, %position, %last : i32
cf.assert %fits, "the tokens must lie within the {places} places of the cache\""""
