"""The README and docs/: their examples run, and their links lead somewhere."""

import doctest
import re
import shlex
import shutil

import pytest

from tests.command import ROOT, run

README = ROOT / "README.md"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
BOT_PAGES = [ROOT / "docs" / name for name in ("bots.md", "for-bot-writers.md")]


def pages_with(text):
    found = [page for page in PAGES if text in page.read_text()]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


def blocks_in(page):
    return re.findall(r"^```\w*\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def typed(command, folder):
    return run("", *shlex.split(command.removesuffix(" | cat"), comments=True), cwd=folder)


def without_times(output):
    return re.sub(r"[\d.]+ m?s\b", "TIME", output).split()


@pages_with(">>>")
def test_the_python_examples(page):
    text = page.read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pages_with("\n$ solvecade")
def test_each_command_prints_what_the_page_shows(page, tmp_path):
    for block in blocks_in(page):
        if named := re.match(r"# (\w+\.\w+)\n", block):
            (tmp_path / named[1]).write_text(block)
        for command, shown in re.findall(r"^\$ solvecade (.*)\n((?:(?!\$).*\n)*)", block, re.M):
            assert without_times(typed(command, tmp_path).stdout) == without_times(shown)


@pytest.mark.slow
@pytest.mark.parametrize("page", [README, *BOT_PAGES], ids=lambda page: page.name)
def test_each_listed_command_runs(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    shutil.copy(ROOT / "docs" / "pictures" / "hanoi.png", tmp_path / "cat.jpg")
    commands = []
    for block in blocks_in(page):
        if named := re.match(r"# (\w+\.\w+)\n", block):
            (tmp_path / named[1]).write_text(block)
        commands += re.findall(r"^solvecade (.*)", block, re.MULTILINE)
    assert commands
    assert [command for command in commands if typed(command, tmp_path).returncode] == []


def script_in(page, name):
    [script] = (block for block in blocks_in(ROOT / "docs" / page) if block.startswith(f"# {name}"))
    return script


@pytest.mark.slow
def test_the_labs_script_fits_a_policy_that_beats_a_level(capsys):
    exec(script_in("lab.md", "policy.py"), {})
    labels, grade, match = capsys.readouterr().out.splitlines()
    assert labels in (ROOT / "docs" / "lab.md").read_text()
    assert 3 <= float(re.findall(r"like level ([\d.]+)", grade)[0]) <= 4
    won, _, lost = map(int, re.findall(r"\d+", match))
    assert won > 1.3 * lost


@pytest.mark.slow
def test_pandas_loads_each_kind_of_labels_whole(tmp_path, monkeypatch):
    moves, kinds = "642413425463721111516655566477", ("json", "csv", "parquet", "npz")
    monkeypatch.chdir(tmp_path)
    for suffix in ("jsonl", *kinds[1:]):
        run(f"connect label --input - --output labels.{suffix}", stdin=moves, cwd=tmp_path)
    exec(script_in("bulk.md", "load.py"), names := {})
    for table in (names[f"from_{kind}"] for kind in kinds):
        assert (table["moves"][0], list(table["scores"][0][1:3])) == (moves, [-6, 6])


@pytest.mark.slow
def test_the_minesweeper_bot_never_guesses_needlessly(tmp_path):
    (tmp_path / "sweeper.py").write_text(script_in("minesweeper.md", "sweeper.py"))
    done = run("mines bench --player sweeper:safest --games 10 --seed 1", cwd=tmp_path)
    assert ("Needless guesses: 0," in done.stdout, done.stderr) == (True, "")


@pages_with("](")
def test_each_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
