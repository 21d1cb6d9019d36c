"""What master knew of the person goes from the device to the PC, and is checked there."""

import json
from dataclasses import replace

from gincore import habits
from gincore.additions import HABITS
from gincore.match import PERSON
from gincore.record import unpack
from pocketgin.history import verify
from pocketgin.simulator import fingers
from tests.handheld.support import set_options
from tests.pocketgin.history.support import counts, log, stripped
from tests.pocketgin.history.test_history import entry
from tests.support import SAMPLES, finish_hand, journalled, records


def test_the_device_remembers_through_a_restart_and_forgets_at_a_new_match(switch_on, run, db):
    device = switch_on(level="master")
    set_options(device, target="500")
    fingers.press_label(device, "Start 500")
    for _ in range(3):
        finish_hand(device)
        device.switch_on()
        fingers.press_label(device, "Resume")
        fingers.press_label(device, "Next")
    seen = b""
    for record in map(unpack, journalled(device.chip)):
        assert record.additions.get(HABITS, b"") == seen
        seen = habits.after(seen, record.replay(), PERSON)
    assert device.game.record.additions[HABITS] == seen and seen[habits.SHOWDOWNS] > 1
    device.game.start(100, False)
    assert not device.game.record.additions
    log(device, db)
    assert counts(run, "verify", db, "held", "failed", "unjudged") == (4, 0, 0)


def test_verify_finds_habits_that_the_showdowns_did_not_show():
    honest = [entry(data) for data in records(3, "master")]
    assert not verify.verify(honest).faults
    for place in (0, 1):
        record = honest[place].record()
        record.additions[HABITS] = bytes((9, 9, 0, 0))
        record.state, record.moves, record.winner, record.points = 2, b"", -1, 0
        (fault,) = verify.verify([*honest[:place], entry(record.pack())]).faults
        assert "what the robot knew of your habits" in fault


def test_a_copy_that_lost_them_is_not_judged_and_casts_no_doubt_on_the_next():
    first, second, third = map(entry, records(3, "master"))
    verdict = verify.verify([first, replace(second, data=stripped(second.data)), third])
    assert (verdict.held, verdict.unjudged.total(), verdict.faults) == (3, 1, [])


def test_the_sample_goes_through_both_kinds_of_export(run, db, tmp_path):
    sample = SAMPLES / "export-2-habits.jsonl"
    assert run("import", sample, "--db", db).code == 0
    assert counts(run, "verify", db, "held", "failed", "unjudged") == (3, 0, 0)
    (tmp_path / "a.csv").write_text(run("export", "--format", "csv", "--db", db).out, "utf-8")
    assert run("import", tmp_path / "a.csv", "--db", tmp_path / "b.db").code == 0
    again = run("export", "--db", tmp_path / "b.db").out
    assert again == sample.read_text("utf-8")
    assert str(HABITS) in json.loads(again.splitlines()[-1])["additions"]


def test_a_file_that_lost_the_field_says_so_and_a_whole_one_mends_it(run, db, tmp_path):
    sample = SAMPLES / "export-2-habits.jsonl"
    hands = [json.loads(line) for line in sample.read_text("utf-8").splitlines()]
    bare = [{key: hand[key] for key in hand if key != "additions"} for hand in hands]
    (tmp_path / "bare.json").write_text(json.dumps(bare))
    assert run("import", tmp_path / "bare.json", "--db", db).code == 0
    ran = run("verify", "--db", db)
    assert ran.code == 1 and "has lost its 'additions'" in " ".join((ran.out + ran.err).split())
    for path in (sample, tmp_path / "bare.json"):
        assert run("import", path, "--db", db).code == 0
        assert counts(run, "verify", db, "held", "failed", "unjudged") == (3, 0, 0)
