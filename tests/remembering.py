"""Many tests ask master about the same positions, so its answers are kept for the whole run.

An answer is filed under every byte of the Position, which is all that these functions are given.
"""

from array import array
from functools import wraps
from hashlib import sha256

from gincore.robots.master import choice, values

_MOST = 10_000


def remember_masters_answers():
    choice.study = _remembering(choice.study)
    choice.best_move = _remembering(choice.best_move)
    values.value_every_move = _remembering(values.value_every_move)


def _remembering(function):
    known = {}

    @wraps(function)
    def remembered(position):
        fields = vars(position).values()
        arrays = [field for field in fields if isinstance(field, array)]
        others = (field for field in fields if not isinstance(field, array))
        key = (sha256(b"".join(arrays)).digest(), *others)
        if key not in known:
            if len(known) == _MOST:
                known.clear()
            known[key] = function(position), [each[:] for each in arrays]
        answer, afterwards = known[key]
        for each, after in zip(arrays, afterwards, strict=True):
            each[:] = after
        return answer

    return remembered
