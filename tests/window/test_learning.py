from solvecade.app.view import Role


def solve(window):
    for move in window.screen.activity.task.solution[::2]:
        window.drop(move)
        window.settle()


def test_a_lesson_has_a_marked_board_and_then_puzzles_until_it_is_passed(window):
    window.click("Learn")
    window.click("1. Four in a row")
    window.settle()
    assert ("Here Yellow wins" in window.remark, window.marked(Role.THREAT)) == (True, {(2, 5)})
    for _ in range(3):
        window.press("return")
        solve(window)
    assert "Lesson passed" in window.remark
    window.click("Next lesson")
    assert window.view.title == "Lesson 2: Block a threat"


def test_a_named_player_solves_puzzles_and_sees_their_progress(window):
    window.click("Learn")
    window.click("Your name")
    window.type("Zoë")
    for _ in range(3):
        window.click("Theme: next")
    window.click("Solve puzzles")
    solve(window)
    assert ("two threats" in window.remark.lower(), bool(window.view.ending)) == (True, True)
    window.click("Next puzzle")
    window.click("Show the move")
    window.press("escape")
    window.click("Progress")
    rating, _ = window.screen.progress.charts
    assert (window.screen.progress.figures["player"], rating.words[:6]) == ("Zoë", "1 of 2")
    assert rating.points[0] < rating.points[1] > rating.points[2]


def test_own_mistakes_come_first_whatever_board_they_were_on(window):
    window.start("human", "human:Bob", shape=(4, 3, 3))
    window.drop("121232")
    window.click("Review")
    window.settle()
    window.app.home()
    window.wait()
    window.click("Learn")
    window.click("Solve puzzles")
    widths = []
    while "One of your own mistakes" in window.remark:
        widths.append(window.state.width)
        solve(window)
        window.press("n")
    solve(window)
    assert ({*widths}, window.state.width, bool(window.view.ending)) == ({4}, 7, True)
