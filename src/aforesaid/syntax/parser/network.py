"""The parser's network, in NumPy.

BLAS adds in an order that depends on a batch's shape, and rounding would then let one sentence's
tree depend on its neighbours. So every sum here is of whole numbers that floats hold exactly:
weights are 8-bit, and activations are rounded to a grid before they are multiplied.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aforesaid.syntax.parser.decoding import spanning_tree

Array = NDArray[Any]

INPUT_LIMIT = 4.0
REACH = 12  # heads further away than this share one distance score
# Steps to the unit. With 8-bit weights and up to 512 terms, sums stay below float32's 2**24.
_INPUT_GRID, _STATE_GRID = 64, 256
_FINE_GRID = 4096  # for the small products, which are in float64
_GATES = [0, 1, 3, 2]  # input, forget, output, then the one that is no sigmoid
_ONE, _HALF, _STEPS = (np.array(value, np.float32) for value in (1, 0.5, _STATE_GRID))


@dataclass(frozen=True)
class Prediction:
    """One item for each word of a batch, sentence after sentence."""

    heads: list[int]  # the root heads itself
    relations: list[int]
    analyses: list[int]
    sureness: list[float]


class _Linear:
    def __init__(self, weights: Mapping[str, Array], name: str, grid: int, dtype: type = np.float32) -> None:
        self.matrix: Array = np.ascontiguousarray(weights[name].swapaxes(-1, -2)).astype(dtype)
        self.scale = weights[f"{name}.scale"][..., None, :] / grid
        self.bias = weights[f"{name}.bias"][..., None, :]

    def __call__(self, steps: Array) -> Array:
        result: Array = steps @ self.matrix
        result *= self.scale
        result += self.bias
        return result


class _Layer:
    """Both directions of an LSTM at once, in arrays of (gate, direction, word, unit)."""

    def __init__(self, weights: Mapping[str, Array], name: str, grid: int) -> None:
        by_gate = {
            key: value.reshape(2, 4, -1, *value.shape[2:]).swapaxes(0, 1)[_GATES]
            for key, value in weights.items()
            if key.startswith(name)
        }
        # One tanh serves all four gates, since sigmoid(x) is (tanh(x / 2) + 1) / 2.
        for key in (f"{name}.input.scale", f"{name}.input.bias", f"{name}.state.scale"):
            by_gate[key][:3] /= 2
        self._input = _Linear(by_gate, f"{name}.input", grid)
        self._matrix = np.ascontiguousarray(by_gate[f"{name}.state"].swapaxes(-1, -2)).astype(np.float32)
        self._scale = by_gate[f"{name}.state.scale"][:, :, None] / _STATE_GRID

    def __call__(self, inputs: Array, widths: list[int]) -> Array:
        """`inputs` is (direction, word, feature), step after step; `widths` counts each step's words."""
        all_gates = self._input(inputs)
        state, cell = np.zeros_like(all_gates[:2, :, : widths[0]])
        scale = self._scale.repeat(widths[0], 2)  # broadcasting at each step is slower
        states = []
        start = 0
        for width in widths:
            if width != state.shape[1]:
                state = state[:, :width]
                cell = cell[:, :width].copy()
                scale = self._scale.repeat(width, 2)
            gates = state @ self._matrix
            gates *= scale
            gates += all_gates[:, :, start : start + width]
            np.tanh(gates, out=gates)
            sigmoids = gates[:3]
            sigmoids += _ONE
            sigmoids *= _HALF
            cell *= gates[1]
            cell += gates[0] * gates[3]
            state = np.tanh(cell)
            state *= gates[2]
            state *= _STEPS
            states.append(np.rint(state, out=state))
            start += width
        return np.concatenate(states, axis=1)


class Network:
    def __init__(self, weights: Mapping[str, Array], config: Mapping[str, Any]) -> None:
        sizes = config["sizes"]
        self._embedding = weights["embedding"]
        self._embedding_scale = weights["embedding.scale"][:, None] * _INPUT_GRID
        self._layers = [
            _Layer(weights, f"lstm{depth}", _STATE_GRID if depth else _INPUT_GRID)
            for depth in range(sizes["layers"])
        ]
        self._projection = _Linear(weights, "projection", _STATE_GRID)
        self._parts = np.cumsum([sizes["arc"], sizes["arc"], sizes["label"], sizes["label"], 1]).tolist()
        self._arc = _Linear(weights, "arc", _FINE_GRID, np.float64)
        self._relation = _Linear(weights, "relation", _FINE_GRID, np.float64)
        self._distance = weights["distance"]
        self._arc_temperature = float(config["temperatures"]["arc"])
        self._relation_temperature = float(config["temperatures"]["relation"])

    def vectors(self, rows: Sequence[Sequence[int]]) -> Array:
        """For each word, given its keys' rows, what the first layer reads."""
        indices = np.array(rows).T
        summed = sum(self._embedding[indices] * self._embedding_scale[indices])  # in a fixed order
        limit = INPUT_LIMIT * _INPUT_GRID
        return np.rint(np.clip(summed, -limit, limit)).astype(np.int16)  # type: ignore[no-any-return]

    def predict(self, vectors: Array, lengths: list[int]) -> Prediction:
        """`vectors` holds sentence after sentence, the longest first."""
        sizes = np.array(lengths)
        starts = np.cumsum(sizes) - sizes
        places = np.arange(lengths[0])
        real = places < sizes[:, None]  # sentence, place
        words = np.where(real, starts[:, None] + places, 0)
        projected = self._projection(self._encode(vectors, words, real, sizes))
        dependent, head, label, head_label, root, analyses = np.split(projected, self._parts, axis=1)

        queries = np.rint(self._arc(_on_grid(dependent)) * _FINE_GRID)
        arcs = queries[words] @ _on_grid(head)[words].swapaxes(1, 2)  # sentence, dependent, head
        arcs = (arcs / _FINE_GRID**2).astype(np.float32)
        arcs += self._distance[np.clip(places - places[:, None], -REACH, REACH) + REACH]
        arcs[:, places, places] += root[words, 0]
        arcs = np.where(real[:, None], arcs, -np.inf)[real]  # word, head
        heads = arcs.argmax(1).tolist()
        for start, length in zip(starts.tolist(), lengths, strict=True):
            end = start + length
            heads[start:end] = spanning_tree(heads[start:end], arcs[start:end, :length])

        every = np.arange(len(heads))
        governors = np.repeat(starts, sizes) + heads
        scores = self._relation(_on_grid(label + head_label[governors])).astype(np.float32)
        relations = scores.argmax(1)
        sureness = np.where(
            governors == every, 1, _probability(scores, relations, self._relation_temperature)
        )
        sureness *= _probability(arcs, heads, self._arc_temperature)
        return Prediction(heads, relations.tolist(), analyses.argmax(1).tolist(), sureness.tolist())

    def _encode(self, vectors: Array, words: Array, real: Array, sizes: Array) -> Array:
        backwards = words[:, :1] * 2 + sizes[:, None] - 1 - words
        order = np.stack([words.T[real.T], backwards.T[real.T]])  # direction, then step after step
        widths = real.sum(0).tolist()
        states = vectors.astype(np.float32)
        for layer in self._layers:
            forward, backward = layer(states[order], widths)
            size = forward.shape[1]
            states = np.empty((len(states), 2 * size), np.float32)
            states[order[0], :size] = forward
            states[order[1], size:] = backward
        return states


def _on_grid(values: Array) -> Array:
    """After a ReLU, as whole numbers."""
    return np.rint(np.maximum(values, 0) * _FINE_GRID).astype(np.float64)  # type: ignore[no-any-return]


def _probability(scores: Array, chosen: Array | list[int], temperature: float) -> Array:
    shifted = np.maximum((scores - scores.max(1, keepdims=True)) / temperature, -20)
    shares = np.rint(np.exp(shifted) * 2**16)
    return shares[np.arange(len(shares)), chosen] / shares.sum(1)  # type: ignore[no-any-return]
