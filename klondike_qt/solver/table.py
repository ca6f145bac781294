# cython: language_level=3, annotation_typing=False, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The positions proved lost, in bounded memory."""

from array import array

PROBES = 16  # The slots that a key may take, from its first on.


class KeyTable:
    """A hash set that forgets old keys once it is full. That costs time, never a wrong answer."""

    def __init__(self, max_size_bits: int, draw: int) -> None:
        """It grows to `2**max_size_bits` slots of eight bytes, fourfold each time."""
        self.max_size_bits = max_size_bits
        self.draw = draw
        self.clear()

    def clear(self) -> None:
        self._allocate(10 + self.max_size_bits % 2)

    def _allocate(self, size_bits: int) -> None:
        self.size_bits = size_bits
        self.room = 1 << size_bits - 2  # Keys to go before it is a quarter full.
        self.slots = array("Q", [0]) * ((1 << size_bits) + PROBES)

    def _first_slot(self, key: int) -> int:
        # Keys that differ only in how far the stock is turned share a first slot.
        # Fold the key to 32 bits first, so that the product is the same in C and in Python.
        mixed = (key >> 8) % 2147483629 * 1640531527
        return mixed >> 32 - self.size_bits & (1 << self.size_bits) - 1

    def has(self, key: int) -> bool:
        """Whether this position is lost, or one from which turning the stock leads to it."""
        first = self._first_slot(key)
        for index in range(first, first + PROBES):
            found = self.slots[index]
            if found >> 7 == key >> 7 and self._can_turn_to(found & 127, key & 127):
                return True
            if not found:
                break
        return False

    def _can_turn_to(self, start: int, end: int) -> bool:
        """Whether turning leads from one state of the stock to another.

        Each is the low bits of a `Bitboard.key`: passes left (0 for no limit) and cards turned.
        """
        start_passes, start_turned = start >> 5, start & 31
        end_passes, end_turned = end >> 5, end & 31
        if start_passes < end_passes:
            return False
        if start_turned <= end_turned and (end_turned - start_turned) % self.draw == 0:
            return True
        can_recycle = start_passes == 0 or start_passes > end_passes
        return can_recycle and end_turned % self.draw == 0

    def add(self, key: int) -> None:
        if self.size_bits < self.max_size_bits:
            self.room -= 1
            if not self.room:
                self._grow()
        first = self._first_slot(key)
        for index in range(first, first + PROBES):
            if not self.slots[index]:
                self.slots[index] = key
                break
        else:
            self.slots[first + key % 13] = key

    def _grow(self) -> None:
        old = self.slots
        self._allocate(self.size_bits + 2)
        for index in range(len(old)):
            if old[index]:
                self.add(old[index])
