"""The device's end of the cable."""

import re

import pytest

from gincore.cards import listed, name
from gincore.record import unpack
from pocketgin.link.client import Client, seal, unseal
from pocketgin.simulator import fingers
from pocketgin.simulator.cable import Cable
from tests.handheld.support import longest_record
from tests.support import chip_with, finish_hand, records


@pytest.fixture
def device(switch_on):
    device = switch_on(chip=chip_with([longest_record()]))
    device.usb.state = "open"
    fingers.press_label(device, "Start 100")
    return device


def exchange(device, data):
    device.usb.send(data)
    device.run(30)
    return device.usb.receive()


def test_it_says_nothing_unless_asked(device):
    finish_hand(device)
    assert not device.usb.receive()


@pytest.mark.parametrize("typed", [b"help\r", b"help\n", b" HELP \r\n"])
def test_help_typed_in_a_terminal_is_answered(device, typed):
    answer = exchange(device, typed)
    assert b"pocketgin log" in answer and answer.endswith(b"restarts it.\r\n")


def test_only_the_last_of_several_requests_is_answered(device):
    lines = exchange(device, b"".join(seal(f"?{tag} - hello") for tag in range(9))).split(b"\n")
    assert [unseal(line)[:13] for line in lines if line] == ["=8 pocketgin "]


def test_every_answer_fits_the_usb_buffer_and_a_long_hand_crosses_in_parts(device):
    tag = "?12345678 -"
    for request in (
        "hello",
        "record 1 0",
        "record 1 135",
        "deal",
        "moves 2 0",
        "dance",
        "record x y",
    ):
        assert 20 < len(exchange(device, seal(f"{tag} {request}"))) < 245
    client = Client(Cable(device))
    assert client.hand(client.hello().journal, 1) == longest_record()


@pytest.mark.parametrize("host", ["absent", "not reading", "pulled", "echoing", "garbage"])
def test_play_never_waits_on_the_host(device, rng, host):
    usb = device.usb
    if host == "absent":
        usb.state = "closed"
    answers = 0

    def misbehave():
        nonlocal answers
        if host == "garbage":
            usb.send(rng.randbytes(700).replace(b"\x03", b""))
        elif host == "echoing":
            usb.send(usb.receive() or (b"" if answers else b"help\n" + seal("?1 - hello")))
        elif usb.state == "open":
            for _ in range(4):
                answers += 1
                usb.send(rng.choice((b"help\n", seal(f"?{answers} - record 1 0"))))
                device.run(20)
            usb.state = "pulled" if host == "pulled" else "open"
        answers += host == "echoing"

    finish_hand(device, misbehave)
    assert usb.stalls == 0 and device.scene.kind == "showdown"
    assert len(usb.outgoing) == (256 if host in ("not reading", "pulled") else 0)


def test_no_piece_of_an_answer_is_a_request(device):
    for request in (b"help\n", seal("?1 - hello"), seal("?2 - help")):
        answer = exchange(device, request)
        parse = device.loader.load("handheld.link.lines").parse
        assert answer
        for line in re.split(b"[\r\n]", answer):
            assert not any(parse(line[:cut]) or parse(line[cut:]) for cut in range(len(line) + 1))


def test_ctrl_c_stops_the_firmware(device):
    exchange(device, b"\r\x03")
    assert not device.running


@pytest.mark.parametrize("start", ["Start 100", "See Opp's"])
def test_nothing_on_the_cable_shows_a_hidden_card_or_the_seed(switch_on, start):
    device = switch_on()
    device.usb.state = "open"
    fingers.press_label(device, start)

    def ask_everything():
        hand, record = device.game.hand, device.game.record
        if hand.end:
            return
        requests = ["hello", "deal", "record 0 0", "record 1 0", "record 1 135"]
        requests += [f"moves 1 {first}" for first in range(0, 100, 20)]
        heard = b"".join(exchange(device, seal(f"?1 - {request}")) for request in requests).decode()
        history = hand.history
        hidden = {*listed(hand.cards[1]), *hand.deck[52 - history.stock :]}
        hidden -= {history.upcard, *history.moves}
        assert "deal 1 " in heard and " hand " not in heard and record.seed.hex()[:8] not in heard
        assert not set(re.findall("[2-9ATJQK][CDHS]", heard)) & set(map(name, hidden))

    finish_hand(device, ask_everything)


def test_fuzzed_requests_get_a_well_formed_answer_or_none(device, rng, size):
    words = [
        "hello",
        "record",
        "deal",
        "moves",
        "0",
        "1",
        "2",
        "-1",
        "9" * 12,
        "é",
        "*",
        "",
        "?",
        "1e3",
    ]
    answered = 0
    for _ in range(size(1500, 50_000)):
        request = bytearray(seal("?" + " ".join(rng.choices(words, k=rng.randint(0, 6)))))
        if rng.random() < 0.3:
            request[rng.randrange(len(request))] = rng.choice([*range(3), *range(4, 256)])
        if answer := exchange(device, request + b"\n"):
            answered += 1
            assert len(answer) <= 256 and unseal(answer.strip()).startswith("=")
    assert answered > 200 and Client(Cable(device)).hello().playing == 2


def test_a_record_past_255_bytes_crosses_whole(switch_on):
    record = unpack(records(1)[0])
    record.additions = {0x90: bytes(1500)}
    client = Client(Cable(switch_on(chip=chip_with([record.pack()]))))
    journal = client.hello().journal
    assert client.hand(journal, 1) == record.pack()
