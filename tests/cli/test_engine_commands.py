import json
import subprocess
import sys
import textwrap

import pytest
from click.testing import CliRunner

from sealed_majority.engine.experts import POOL_SIZES
from sealed_majority.engine.learners import LEARNERS
from sealed_majority.engine.learners.broken import NoPenalty
from sealed_majority.server.cli import COMMANDS, main
from tests.engine.games import as_json, finished_game

WITNESS = "RRRLLRLRLLRL"


def command(line, *more, stdin=None):
    return CliRunner().invoke(main, [*line.split(), *more], input=stdin, catch_exceptions=False)


def answer(line, *more, stdin=None):
    result = command(line, *more, "--json", stdin=stdin)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_help_lists_every_command_without_importing_any():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "sealed_majority.server", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert all(f"  {name} " in result.stdout for name in COMMANDS)
    assert not [heavy for heavy in ("msgspec", "numpy", "starlette", "redis") if heavy in result.stderr]


def test_check_reports_the_figures():
    result = answer("check")
    assert (result["ok"], result["sequences"], result["witness"]["outcomes"]) == (True, 4096, WITNESS)
    assert "no-penalty             RRRRRRRRRR" in command("check").stdout


def test_check_exits_1_for_a_broken_learner(monkeypatch):
    monkeypatch.setitem(LEARNERS, "weighted-majority", NoPenalty)
    result = command("check")
    assert result.exit_code == 1 and "FAILED" in result.stdout


def test_run_gives_the_same_answer_for_an_argument_a_file_and_standard_input(tmp_path):
    file = tmp_path / "rounds.csv"
    file.write_text("round;outcome\n" + "\n".join(f"{n};{side}" for n, side in enumerate(WITNESS, 1)), "utf-8-sig")
    result = answer("run", WITNESS)
    assert result == answer("run --file", str(file)) == answer("run --file -", stdin=WITNESS) == answer("run", *WITNESS)
    assert (result["predictions"], result["mistakes"], result["regret"]) == ("LLLRRRRLRRLR", 11, 7)


def test_run_takes_a_learner_and_extra_experts():
    assert answer("run --learner randomised", WITNESS)["expected_mistakes"] == pytest.approx(6.577793983)
    result = answer("run RRLRRL --experts 2 --extra RRL --extra L=R,R=R --steps")
    assert (result["expert_mistakes"], len(result["steps"])) == ([4, 2, 0, 2], 6)


def test_run_says_when_a_promise_is_void_or_says_nothing():
    assert "void in round 9" in command("run RRLLRRLLLRLL --learner halving --steps").stdout
    assert "any machine would pass" in command("run", WITNESS).stdout


def test_worst_case_is_exact_or_says_why_not():
    assert answer("worst-case --rounds 16")["regret"] == 8
    result = command("worst-case --rounds 96 --memory 1")
    assert "limit of 1 MiB" in result.stderr and "at least 49 and at most 5" in result.stdout


def test_controls_and_curves_print_json():
    assert answer("controls")["pattern"]["right"] == 256
    assert round(answer("curves")["lower_wall"]["share"], 3) == 0.695


def test_verify_takes_hashes_typed_in_groups_as_the_screen_shows_them():
    game = finished_game()
    seal, fingerprint = (textwrap.wrap(digits, 8) for digits in (game.digest, game.fingerprint))
    assert command("verify - --seal", *seal, "--fingerprint", *fingerprint, stdin=as_json(game)).exit_code == 0
    assert command("verify - --fingerprint", *seal, stdin=as_json(game)).exit_code == 1


def test_verify_exits_0_for_an_honest_game_and_1_naming_the_fault():
    game = finished_game()
    honest = command("verify - --seal", game.digest, "--fingerprint", game.fingerprint, stdin=as_json(game))
    assert honest.exit_code == 0 and "Verified" in honest.stdout
    altered = command("verify - --json", stdin=as_json(game).replace(b'"left":12', b'"left":13'))
    assert altered.exit_code == 1 and "round 2, left: is 13, but the hash was made with 12" in altered.stderr
    assert json.loads(altered.stdout)["field"] == "left"
    assert command("verify -", stdin=as_json(game)[:100]).exit_code == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("frobnicate", "frobnicate"),
        ("--frobnicate", "--frobnicate"),
        ("run", "either a sequence"),
        ("run LRX", "'LRX'"),
        ("run LR --beta 1", "beta must"),
        (f"run LR --experts {POOL_SIZES.stop}", "experts must"),
        ("run LR --learner oracle", "oracle"),
        ("run LR --extra L=R", "none for R"),
        ("run --file absent.txt", "absent.txt"),
        ("verify absent.json", "absent.json"),
        ("worst-case", "--rounds"),
        ("worst-case --rounds 1001", "rounds must"),
        ("curves --best -1", "mistakes must"),
    ],
)
def test_bad_usage_exits_2_with_one_clear_line(line, cause):
    result = command(line)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert cause in result.stderr
