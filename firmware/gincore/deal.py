"""The committed shuffle. docs/reference/formats.md specifies it, for anyone to check."""

from hashlib import sha256

from gincore.cards import DECK

SEED_SIZE = 32


def commitment(seed: bytes) -> bytes:
    return sha256(seed).digest()


def shuffle(seed: bytes) -> bytes:
    """The 52 cards in dealing order: Fisher-Yates, driven by SHA-256 of the seed and a counter."""
    if len(seed) != SEED_SIZE:
        raise ValueError("a seed is 32 bytes")
    deck = bytearray(DECK)
    left = 52
    block = 0
    while left > 1:
        for byte in sha256(seed + bytes((block,))).digest():
            # The highest bytes are skipped, because `byte % left` would favour the low places.
            if left > 1 and byte < 256 - 256 % left:
                place = byte % left
                left -= 1
                deck[left], deck[place] = deck[place], deck[left]
        block += 1
    return bytes(deck)
