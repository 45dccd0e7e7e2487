"""The net in floats: its parameters, its forward pass in plain numpy, and how it is packed for the player."""

import struct
import zlib
from io import BytesIO
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from scopa.search.net import HEADER, OUTPUTS, PLANE
from scopa.search.planes import Planes

Floats = NDArray[np.float32]

WIDE, NARROW = 128, 32


class Model(NamedTuple):
    """Three layers, as views of one flat array. Each has a row for each of its inputs, and the bias last."""

    flat: Floats
    first: Floats
    second: Floats
    third: Floats

    @property
    def wide(self) -> int:
        return len(self.second) - 1

    @property
    def layers(self) -> tuple[Floats, Floats, Floats]:
        return self.first, self.second, self.third

    @classmethod
    def zeros(cls, planes: int, wide: int = WIDE) -> Self:
        shapes = [(planes * PLANE + 1, wide), (wide + 1, NARROW), (OUTPUTS, NARROW + 1)]
        sizes = [rows * columns for rows, columns in shapes]
        room = np.zeros(sum(sizes) + 16, np.float32)
        flat = room[-room.ctypes.data % 64 // 4 :][: sum(sizes)]  # rows that start on a cache line add faster
        first, second, third = map(np.reshape, np.split(flat, np.cumsum(sizes)[:-1]), shapes)
        return cls(flat, first, second, third.T)

    @classmethod
    def fresh(cls, planes: int, seed: int, wide: int = WIDE) -> Self:
        """The first layer starts at zero, so that inputs which never occur cost nothing to store."""
        model, random = cls.zeros(planes, wide), np.random.default_rng(seed)
        model.first[-1], model.second[-1] = 0.1, 0.2
        model.second[:-1] = random.normal(0, wide**-0.5, (wide, NARROW))
        model.third[:-1] = random.normal(0, 0.5 * NARROW**-0.5, (NARROW, OUTPUTS))
        return model

    @classmethod
    def unpacked(cls, file: bytes) -> Self:
        """The same function as a packed net. The units' scales were not kept, so they get usual ones."""
        read = BytesIO(zlib.decompress(file)).read
        planes, wide, narrow, unit = struct.unpack(HEADER, read(struct.calcsize(HEADER)))

        def part(kind: str, rows: int, columns: int) -> NDArray[np.float64]:
            size = np.dtype(kind).itemsize * rows * columns
            return np.frombuffer(read(size), kind).reshape(rows, columns).astype(float)

        model = cls.zeros(planes, wide)
        model.first[:] = np.vstack([part("u1", planes * PLANE, wide) - 128, part("<i2", 1, wide)]) / 128
        second = np.vstack([part("<i2", wide, narrow) * 128, part("<i4", 1, narrow)])
        third, bias = part("<i2", narrow, OUTPUTS) * unit, part("<i8", 1, OUTPUTS) * unit
        gain = 0.15 / third.std()
        model.second[:], model.third[:] = second / gain, np.vstack([third * gain, bias])
        return model

    def widened(self, wide: int) -> Self:
        """The same function, with idle units added."""
        model = self.zeros(len(self.first) // PLANE, wide)
        model.first[:, : self.wide], model.second[[*range(self.wide), -1]], model.third[:] = self.layers
        return model

    def judge(self, planes: Planes) -> tuple[float, float]:
        """The sum of the bounded outputs, and the last output."""
        rows = [
            PLANE * at + bit for at, plane in enumerate(planes) for bit in range(PLANE) if plane >> bit & 1
        ]
        wide = np.maximum(self.first[[*rows, -1]].sum(axis=0), 0)
        raw = np.maximum(wide @ self.second[:-1] + self.second[-1], 0) @ self.third[:-1] + self.third[-1]
        return float((raw[:-1] / np.sqrt(1 + raw[:-1] ** 2)).sum()), float(raw[-1])

    def packed(self, steps: int = 127) -> bytes:
        """The file that `scopa.search.net` reads.

        Scaling a unit's inputs up and its outputs down changes nothing, so each unit of the first
        layer gets the scale that makes its largest weight `steps`.
        """
        scales = steps / np.maximum(np.abs(self.first[:-1]).max(axis=0), np.abs(self.first[-1]) / 32 + 1e-6)
        second = self.second[:-1] / scales[:, None]
        gain = min(2047 / np.abs(second).max(), 2**24 / np.abs(self.second[-1]).max())
        third = self.third[:-1] / gain
        unit = np.abs(third).max() / 32767
        parts = [
            (np.rint(self.first[:-1] * scales) + 128).astype("u1"),
            np.rint(self.first[-1] * scales).astype("<i2"),
            np.rint(second * gain).astype("<i2"),
            np.rint(self.second[-1] * gain).astype("<i4"),
            np.rint(third / unit).astype("<i2"),
            np.rint(self.third[-1] / unit).astype("<i8"),
        ]
        header = struct.pack(HEADER, len(self.first) // PLANE, self.wide, NARROW, unit)
        packer = zlib.compressobj(9, strategy=zlib.Z_RLE)  # weights repeat only as runs of unused inputs
        return packer.compress(header + b"".join(part.tobytes() for part in parts)) + packer.flush()
