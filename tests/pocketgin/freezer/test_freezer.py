"""The freezer's table against the official image. tests/board runs what it freezes."""

import struct

import pytest

from pocketgin import freezer
from pocketgin.errors import Failure
from pocketgin.flashing.compiler import compiled
from pocketgin.freezer.official import FLASH, OFFICIAL, Image
from pocketgin.freezer.writer import hash_of
from pocketgin.littlefs_layout import OFFSET

ROOTS = (OFFICIAL.paths, OFFICIAL.modules, OFFICIAL.last_pool)


def offsets_of(word, flash):
    return tuple(4 * n for n, (it,) in enumerate(struct.iter_unpack("<I", flash)) if it == word)


def frozen(official, limit=OFFSET, **sources):
    modules = {f"{name}.py": compiled(text.encode(), name) for name, text in sources.items()}
    return freezer.freeze(official, modules, limit)


def test_the_table_lists_every_word_that_points_to_a_root(official):
    for root in ROOTS:
        assert offsets_of(FLASH + root.offset, official) == root.pointers


def test_the_roots_are_the_images_modules_and_its_last_pool_of_names(official):
    image = Image(official)
    assert len(image.modules) == 14 and official[OFFICIAL.paths.offset :].startswith(b"rp2.py\0")
    for path, address in image.modules.items():
        # A module's first name is that of its own file.
        names = image.words(address - FLASH, 1)[0] - FLASH
        assert image.names[struct.unpack_from("<H", official, names)[0]] == path.encode()
    _, before, _, count, hashes, _ = image.words(OFFICIAL.last_pool.offset, 6)
    assert before % (1 << 31) + count == len(image.names) == len(set(image.names[1:])) + 1
    assert official[hashes - FLASH :][:count] == bytes(map(hash_of, image.names[-count:]))


def test_the_types_and_the_shared_objects_are_where_the_table_says(official):
    image = Image(official)
    for name in ("str", "bytes", "int", "float", "tuple"):
        kind, flags_and_name = image.words(getattr(OFFICIAL, f"{name}_type"), 2)
        assert image.names[flags_and_name >> 16] == name.encode()
        assert image.words(kind - FLASH, 1) == (kind,), "only `type` is its own type"
    assert image.words(OFFICIAL.empty_tuple, 2) == (FLASH + OFFICIAL.tuple_type, 0)
    assert image.words(OFFICIAL.empty_bytes, 3)[::2] == (FLASH + OFFICIAL.bytes_type, 0)
    # It starts with None, False and True, and then come its functions.
    *constants, function = image.words(OFFICIAL.helpers, 4)
    assert constants == [6, 14, 30] and function & 1


def test_only_the_six_pointers_of_the_image_change(official):
    flash = frozen(official, a="x = 1")
    changed = {n - n % 4 for n, byte in enumerate(official) if flash[n] != byte}
    assert changed == {offset for root in ROOTS for offset in root.pointers}


def test_a_constant_that_two_modules_share_is_kept_once(official):
    source = f"x = {bytes(range(200))!r}"
    assert frozen(official, a=source, b=source)[len(official) :].count(bytes(range(200))) == 1


def test_any_other_image_is_refused(official):
    with pytest.raises(Failure, match="only into RPI_PICO"):
        frozen(official[:-1] + b"!")


def test_it_says_by_how_much_the_flash_is_too_full(official):
    size = len(frozen(official, a="x = 1"))
    assert frozen(official, size, a="x = 1")
    with pytest.raises(Failure, match=r"flash is full.* 7 bytes more"):
        frozen(official, size - 7, a="x = 1")


@pytest.mark.parametrize(
    ("source", "cause"),
    [("x = 1j", "complex"), ("@micropython.asm_thumb\ndef f():\n nop()", "assembler")],
)
def test_what_it_cannot_write_is_refused_by_name(official, source, cause):
    with pytest.raises(Failure, match=f"a.py.*{cause}"):
        frozen(official, a=source)


def test_code_for_another_processor_is_refused(official):
    module = compiled(b"@micropython.viper\ndef f(): pass", "a.py", "x64")
    with pytest.raises(Failure, match="for the RP2040"):
        freezer.freeze(official, {"a.py": module}, OFFSET)
