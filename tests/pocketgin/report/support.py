"""Makes reports, and reads them."""

import base64
import json
import random
import re
import zlib

from gincore.match import Match
from gincore.record import Record
from gincore.rules import Rules
from workshop.histories import History

# Each of a small phone, a usual one and a laptop.
SCREENS = [(320, 568), (390, 664), (1280, 720)]
BEGINNER = (0, 1)


def rows_in(page):
    """The data of the list of matches."""
    packed = re.search(r'id="block-0">(.*?)<', page)[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))["matches"]


def replayed_in(page):
    return [number for match in rows_in(page) for number, _ in match["hands"]]


def text_of(page):
    """What the overview says."""
    overview = page.partition('<div id="overview">')[2].partition('<section id="list"')[0]
    return " ".join(re.sub("<.*?>", " ", overview).replace("&#39;", "'").split())


def new_history(seed=0):
    return History(random.Random(seed))


def first_hand(history, rules=""):
    return Record(0, Match(Rules(rules)), BEGINNER, False, history.rng.randbytes(32))
