"""The transposition table: what earlier searches proved, shared by all threads.

It never takes one position for another. A short key is scrambled one-to-one, and split between the
bucket's number and the entry's tag. A long key is stored whole, behind a sequence lock.
`TableLayout` describes an entry.
"""

from solvecade.connect.engine.kernel.geometry import (
    BIG_OR_LOW,
    LONG_LINES,
    MOST_WORDS,
    NONE,
    WORDS,
    constant,
)
from solvecade.connect.engine.kernel.keys import Key
from solvecade.connect.engine.kernel.node import read_bits
from solvecade.connect.engine.layout import Buckets, TableLayout, Worker
from solvecade.core.native.jit import entry_point, inline
from solvecade.core.native.memory import fence, load, stack_array, store, swap_if
from solvecade.core.native.wide import bit_length, low_word

_SCORE_BITS: int = constant("score bits")
_SCORE_MASK: int = constant("score mask")
_WORK_SHIFT: int = constant("work shift")
_TAG_SHIFT: int = constant("tag shift")
_DATA_MASK: int = constant("data mask")
_KEY_WORDS: int = constant("key words")
_ENTRY_BYTES: int = constant("entry bytes")
_BUCKET_BYTES: int = constant("bucket bytes")
_SPARE_BITS: int = constant("spare bits")
_NEAR: int = constant("near horizon")
_BEYOND: int = constant("beyond")  # Bounds are stored as distances from here, so 0 knows nothing.
_WRITING: int = constant("writing")
_BITS_IN_A_CACHE = 20
_MOST_WORK = (1 << TableLayout.WORK_BITS) - 1
_GOLDEN = low_word(0x9E3779B97F4A7C15)

# A loop over a key's words has this fixed length, so that the compiler can unroll it.
_MOST_KEY_WORDS = 2 * MOST_WORDS if MOST_WORDS <= 2 else MOST_WORDS

_new_bucket = stack_array(int, 2 * (1 + _MOST_KEY_WORDS))


@inline
def entry_of(low: int, high: int) -> int:
    return (low + _BEYOND) | ((_BEYOND - high) << _SCORE_BITS)


@inline
def lower_bound(entry: int) -> int:
    return (entry & _SCORE_MASK) - _BEYOND


@inline
def upper_bound(entry: int) -> int:
    return _BEYOND - ((entry >> _SCORE_BITS) & _SCORE_MASK)


@inline
def work_of(entry: int) -> int:
    """About log2 of the nodes that the entry took to prove."""
    return (entry >> _WORK_SHIFT) & _MOST_WORK


@inline
def _word(key: Key, index: int) -> int:
    """One of the words that a long key is stored as."""
    if index < MOST_WORDS:
        return low_word(key.marking >> (64 * index))
    return low_word(key.dead >> (64 * (index - MOST_WORDS)))


@inline
def scramble(key: Key) -> int:
    """A word whose top bits depend on the whole key. Multiplying by an odd number is one-to-one."""
    if _KEY_WORDS == 0:
        return (_word(key, 0) * ((_GOLDEN >> _SPARE_BITS) | 1)) << _SPARE_BITS
    mixed = 0
    for index in range(_MOST_KEY_WORDS):
        if index < _KEY_WORDS:
            mixed = (mixed ^ (mixed >> 32) ^ _word(key, index)) * _GOLDEN
    return mixed


@inline
def bucket_of(table: Buckets, key: Key) -> int:
    number = (scramble(key) >> (64 - table.bits)) & ((1 << table.bits) - 1)
    return int(table.address + number * _BUCKET_BYTES)


@inline
def _is_near(reach: int, main: Buckets) -> bool:
    """Once a long proof has outgrown every cache, more positions are cheaper to search again."""
    is_long = BIG_OR_LOW and main.bits > _BITS_IN_A_CACHE
    return reach < (_NEAR + 3 if is_long else _NEAR)


@inline
def table_for(reach: int, main: Buckets, near: Buckets) -> Buckets:
    """The table for positions with this horizon.

    Most positions are near it, and cheap to search again. A table for them that fits in the
    processor's cache forgets some, but spares the search most of its waits for memory.
    """
    return near if _is_near(reach, main) else main


@inline
def _read(slot: int, key: Key) -> int:
    """The slot's entry if it is this key's, else 0."""
    entry = load(slot)
    if _KEY_WORDS == 0:
        difference = (entry & ~_DATA_MASK) ^ (_word(key, 0) << _TAG_SHIFT)
    else:
        # The tag counts writes, and is odd during one. If it changes, the key may be torn.
        fence()
        difference = entry & _WRITING
        for word in range(_MOST_KEY_WORDS):
            if word < _KEY_WORDS:
                difference |= load(slot + 8 + 8 * word) ^ _word(key, word)
        fence()
        difference |= entry ^ load(slot)
    return 0 if difference else entry & _DATA_MASK


@inline
def _write(slot: int, key: Key, entry: int) -> None:
    if _KEY_WORDS == 0:
        store(slot, entry | (_word(key, 0) << _TAG_SHIFT))
        return
    old = load(slot) & ~_WRITING
    if swap_if(slot, old, old | _WRITING):  # Else another thread is writing, and ours is lost.
        fence()
        for word in range(_MOST_KEY_WORDS):
            if word < _KEY_WORDS:
                store(slot + 8 + 8 * word, _word(key, word))
        fence()
        store(slot, ((old & ~_DATA_MASK) + 2 * _WRITING) | entry)


@inline
def look_up(table: Buckets, key: Key) -> int:
    """The key's entry, or 0, which knows nothing."""
    bucket = bucket_of(table, key)
    first, second = _read(bucket, key), _read(bucket + _ENTRY_BYTES, key)
    return first if first else second


@inline
def updated(entry: int, score: int, target: int, nodes: int) -> int:
    """An entry with a search's result added to what it knew."""
    low = score if score >= target else lower_bound(entry)
    high = score if score < target else upper_bound(entry)
    work = min(_MOST_WORK, max(work_of(entry), bit_length(nodes)))
    return entry_of(low, high) | (work << _WORK_SHIFT)


@inline
def remember(worker: Worker, reach: int, key: Key, entry: int) -> None:
    """In the main table, a bucket's first slot keeps the entry with more work behind it, and its
    second the newest. In the near one, the newest always wins."""
    slot = bucket_of(table_for(reach, worker.main, worker.near), key)
    is_main = not _is_near(reach, worker.main)
    if is_main and work_of(entry) < work_of(load(slot)) and not _read(slot, key):
        slot += _ENTRY_BYTES
    _write(slot, key, entry)


@inline
def _goes_high(slot: int, table_bits: int) -> int:
    """Which half of its bucket an entry belongs to, once the bucket is split: 0 or 1."""
    # The tag is the low end of a short key, and the low end of a product depends only on that.
    marking = read_bits(slot + 8) if _KEY_WORDS else read_bits(slot) >> _TAG_SHIFT
    dead = read_bits(slot + 8 + 8 * WORDS) if LONG_LINES else NONE
    return (scramble(Key(marking, dead)) >> (63 - table_bits)) & 1


@entry_point
def double_table(table: int, table_bits: int) -> int:
    """Split each bucket in two, in place. No search may be running."""
    old, entry_words = _new_bucket(), 1 + _KEY_WORDS
    for number in range((1 << table_bits) - 1, -1, -1):
        source, target = table + number * _BUCKET_BYTES, table + 2 * number * _BUCKET_BYTES
        halves = (_goes_high(source, table_bits), _goes_high(source + _ENTRY_BYTES, table_bits))
        for word in range(2 * entry_words):
            old[word] = load(source + 8 * word)
        for word in range(2 * entry_words):
            half = halves[0] if word < entry_words else halves[1]
            store(target + half * _BUCKET_BYTES + 8 * word, old[word])
            store(target + (1 - half) * _BUCKET_BYTES + 8 * word, 0)
    return 0


@entry_point
def age_table(table: int, table_bits: int) -> int:
    """Forget the work behind every entry, so that old searches don't crowd out new ones."""
    for number in range(1 << table_bits):
        slot = table + number * _BUCKET_BYTES
        store(slot, load(slot) & ~(_MOST_WORK << _WORK_SHIFT))
    return 0
