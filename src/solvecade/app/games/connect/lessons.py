"""The lessons, from the rules to reading a plan."""

from solvecade.app.learning.trainer import Lesson
from solvecade.connect.puzzles.puzzle import Theme

PLAN = "plan"
"""The theme of puzzles that show a plan to follow. They are made as they are needed."""

LESSONS = (
    Lesson(
        "Four in a row",
        "Take turns to drop a disc. The first to get four in a row, across, up or diagonally, "
        "wins. Here O wins in column 3. On every turn, look for a win before anything else.",
        "525564417",
        (Theme.WIN_NOW,),
    ),
    Lesson(
        "Block a threat",
        "A threat is an empty cell that would complete a line. If the other side can play there "
        "next turn, you must take it first. Here X has to block column 3.",
        "43652343",
        (Theme.BLOCK,),
    ),
    Lesson(
        "Two threats",
        "One threat gets blocked, but two at once can't be. Here X plays column 2, and then wins "
        "in column 1 or column 5, whichever O leaves open.",
        "44363443",
        (Theme.TWO_THREATS,),
    ),
    Lesson(
        "Stacked threats",
        "Two threats, one right above the other, are as good. Here column 1 gives X both the "
        "lowest cells of column 2. O must block the lower, and X wins on top of the block.",
        "3543344544",
        (Theme.STACKED,),
    ),
    Lesson(
        "See a trap coming",
        "Before you move, ask what the other side would do if it were their turn. Here X would "
        "play column 4, and have two threats on row 2. So O must take that cell now.",
        "453621553",
        (Theme.DEFENCE,),
    ),
    Lesson(
        "A forcing run",
        "While you make threats, the other side can only block, so you can plan far ahead. Follow "
        "the numbers: O plays column 7, X must block, and then column 5 makes two threats.",
        "144535443",
        (Theme.FORCING_RUN,),
    ),
    Lesson(
        "No safe move",
        "Nobody may pass, and playing right under a threat loses. So when the other columns are "
        "full, whoever is to move is lost. That is zugzwang. Here X must play under one of O's "
        "threats on row 2.",
        "444443433733375557755511171117",
        (Theme.ZUGZWANG,),
    ),
    Lesson(
        "The same column",
        "If every column has an even number of empty cells, you can answer each move in the same "
        "column, and get every second cell. Here O plays column 5 and then does just that, which "
        "wins the top row.",
        "554623334435445354322226662",
        (Theme.FOLLOW_UP,),
    ),
    Lesson(
        "Odd and even threats",
        "As this board fills, the side that started tends to get the odd rows, and the other side "
        "the even ones. So aim for a threat on a row of your own. Here X, who started, plays "
        "column 5 for a threat on row 3.",
        "443512423224334335",
        (Theme.ODD_THREAT, Theme.EVEN_THREAT),
    ),
    Lesson(
        "Threats for both sides",
        "When both sides have threats, count. The side that started usually wins with one on an "
        "odd row. Failing that, the other usually wins with one on an even row. In one column, "
        "the lower threat counts. Here O has an even threat in column 2, but X plays column 6 "
        "for an odd one, and wins.",
        "34355413467343324456766557",
        (Theme.BOTH_SIDES,),
    ),
    Lesson(
        "Reading a plan",
        "A plan needs no looking ahead. Win or block if you can. Otherwise, look at the cells that "
        "can be played, and take the lowest number that just one of them has. So a number above "
        "an empty cell means: answer in that column. Two that match mean: if one goes, take the "
        "other.",
        "44433334672642132122626",
        (PLAN,),
    ),
)
