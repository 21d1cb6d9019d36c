import inspect
import subprocess
import sys

from gincore.record import unpack
from gincore.robots.master import choice, network, v2
from gincore.robots.master.position import Position
from pocketgin import quick_network
from tests.support import records


def test_the_desktops_network_gives_exactly_the_chips_outputs(monkeypatch):
    starts, on_the_chip = [], inspect.unwrap(network.run)

    def both(net, at, work):
        chips = work[:]
        on_the_chip(net, at, chips)
        quick_network.run(net, at, work)
        outputs = len(quick_network._layers(net, at)[-1][2])
        assert work[:outputs] == chips[:outputs]
        starts.append(at)

    hands = [unpack(data) for data in records(3, "master")]
    monkeypatch.setattr(network, "run", both)
    for record in hands:
        for count in range(len(record.moves)):
            position = Position(v2.NETWORKS, record.view(record.replay(count)), True)
            inspect.unwrap(choice.study)(position)  # Not from the tests' memory.
            choice.value_candidates(position)
    assert len(set(starts)) == 2 and len(starts) > 1000


def test_importing_the_desktop_tool_changes_nothing_in_gincore():
    program = """
import sys
import gincore.coach, gincore.robots.master.v1
def names():
    return {n: dict(vars(sys.modules[n])) for n in loaded}
loaded = [name for name in sys.modules if name.startswith("gincore.robots.master")]
before = names()
import pocketgin.cli
assert len(loaded) > 5 and names() == before
"""
    subprocess.run((sys.executable, "-c", program), check=True)
