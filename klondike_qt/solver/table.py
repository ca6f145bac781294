# cython: language_level=3, annotation_typing=False, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The positions proved lost, in bounded memory."""

from array import array

PROBES = 8  # The slots that a key may take, from its first on.


class KeyTable:
    """A hash set that forgets old keys once it is full. That costs time, never a wrong answer."""

    def __init__(self, max_size_bits: int) -> None:
        """It grows to `2**max_size_bits` slots of eight bytes, fourfold each time."""
        self.max_size_bits = max_size_bits
        self._allocate(10 + max_size_bits % 2)

    def _allocate(self, size_bits: int) -> None:
        self.size_bits = size_bits
        self.room = 1 << size_bits - 1  # Keys to go before it is half full.
        self.slots = array("Q", [0]) * ((1 << size_bits) + PROBES)

    def _first_slot(self, key: int) -> int:
        # Fold the key to 32 bits first, so that the product is the same in C and in Python.
        mixed = key % 2147483629 * 1640531527
        return mixed >> 32 - self.size_bits & (1 << self.size_bits) - 1

    def has(self, key: int) -> bool:
        first = self._first_slot(key)
        for index in range(first, first + PROBES):
            found = self.slots[index]
            if found == key:
                return True
            if not found:
                break
        return False

    def add(self, key: int) -> None:
        if self.size_bits < self.max_size_bits:
            self.room -= 1
            if not self.room:
                self._grow()
        first = self._first_slot(key)
        for index in range(first, first + PROBES):
            if not self.slots[index]:
                self.slots[index] = key
                return
        self.slots[first + key % 7] = key

    def _grow(self) -> None:
        old = self.slots
        self._allocate(self.size_bits + 2)
        for index in range(len(old)):
            if old[index]:
                self.add(old[index])
