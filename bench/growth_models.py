"""StableHLO programs of any depth or width. Each takes one f32 tensor and returns a scalar."""

from dataclasses import dataclass, field

import numpy as np

Shape = tuple[int, ...]


def tensor(shape: Shape) -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}f32>"


@dataclass(frozen=True)
class Value:
    name: str
    shape: Shape


@dataclass
class Program:
    input: Value
    lines: list[str] = field(default_factory=list)
    random: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))

    def op(self, name: str, operands: list[Value], shape: Shape, attributes: str = "") -> Value:
        result = Value(f"%{len(self.lines)}", shape)
        names = ", ".join(x.name for x in operands)
        types = ", ".join(tensor(x.shape) for x in operands)
        signature = f"({types}) -> {tensor(shape)}"
        self.lines.append(f'{result.name} = "stablehlo.{name}"({names}) {attributes} : {signature}')
        return result

    def each(self, name: str, *operands: Value) -> Value:
        return self.op(name, list(operands), operands[0].shape)

    def number(self, value: float, shape: Shape = ()) -> Value:
        return self.op("constant", [], shape, f"{{value = dense<{value:e}> : {tensor(shape)}}}")

    def weight(self, *shape: int) -> Value:
        elements = self.random.standard_normal(shape, np.float32)
        elements /= np.sqrt(elements.size / shape[-1])
        dense = f'dense<"0x{elements.tobytes().hex()}">'
        return self.op("constant", [], shape, f"{{value = {dense} : {tensor(shape)}}}")

    def spread(self, x: Value, axis: int, shape: Shape) -> Value:
        return self.op(
            "broadcast_in_dim", [x], shape, f"{{broadcast_dimensions = array<i64: {axis}>}}"
        )

    def total(self, x: Value, axes: list[int]) -> Value:
        shape = tuple(size for axis, size in enumerate(x.shape) if axis not in axes)
        zero, result = self.number(0), Value(f"%{len(self.lines)}", shape)
        self.lines.append(
            f"{result.name} = stablehlo.reduce({x.name} init: {zero.name}) applies stablehlo.add "
            f"across dimensions = {axes} : ({tensor(x.shape)}, tensor<f32>) -> {tensor(shape)}"
        )
        return result

    def dot(self, x: Value, y: Value) -> Value:
        return self.op("dot", [x, y], (x.shape[0], y.shape[1]))

    def row_sums(self, x: Value) -> Value:
        return self.spread(self.total(x, [1]), 0, x.shape)

    def text(self, x: Value) -> str:
        loss = self.total(self.each("multiply", x, x), list(range(len(x.shape))))
        start = f"func.func @main({self.input.name}: {tensor(self.input.shape)}) -> tensor<f32> {{"
        return "\n".join([start, *self.lines, f"return {loss.name} : tensor<f32>", "}"])


def transformer(layers: int, width: int = 32, hidden: int = 64) -> tuple[str, Shape]:
    p = Program(x := Value("%x", (16, width)))
    for _ in range(layers):
        q, k, v = (p.dot(x, p.weight(width, width)) for _ in range(3))
        k = p.op("transpose", [k], k.shape[::-1], "{permutation = array<i64: 1, 0>}")
        scores = p.each("exponential", p.dot(q, k))
        x = p.each("add", x, p.dot(p.each("divide", scores, p.row_sums(scores)), v))
        inner = p.each("tanh", p.dot(x, p.weight(width, hidden)))
        x = p.each("add", x, p.dot(inner, p.weight(hidden, width)))
        x = p.each("multiply", x, p.each("rsqrt", p.row_sums(p.each("multiply", x, x))))
    return p.text(x), p.input.shape


def convolutions(layers: int) -> tuple[str, Shape]:
    """With channels first, so that the layout pass has work in each layer."""
    p = Program(x := Value("%x", (1, 16, 8, 8)))
    form = (
        "{dimension_numbers = #stablehlo.conv<[b, f, 0, 1]x[0, 1, i, o]->[b, f, 0, 1]>, "
        "padding = dense<1> : tensor<2x2xi64>, feature_group_count = 1, batch_group_count = 1}"
    )
    for _ in range(layers):
        y = p.op("convolution", [x, p.weight(3, 3, 16, 16)], x.shape, form)
        for name in "subtract", "multiply", "add":
            y = p.each(name, y, p.spread(p.weight(16), 1, x.shape))
        x = p.each("tanh", p.each("add", x, y))
    return p.text(x), p.input.shape


def stack(parts: int) -> tuple[str, Shape]:
    """No two parts have the same constant."""
    p = Program(x := Value("%x", (1, 64)))
    rows = [p.each("multiply", x, p.number(1 + i / parts, x.shape)) for i in range(parts)]
    return p.text(p.op("concatenate", rows, (parts, 64), "{dimension = 0}")), x.shape
