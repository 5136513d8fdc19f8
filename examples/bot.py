"""A ConnectX bot: it wins if it can, blocks if it must, and else keeps near the centre."""


def makes_a_line(board, column, mark, config):
    row = max(r for r in range(config.rows) if board[r * config.columns + column] == 0)

    def run(down, across):
        r, c, length = row + down, column + across, 0
        while 0 <= r < config.rows and 0 <= c < config.columns:
            if board[r * config.columns + c] != mark:
                break
            r, c, length = r + down, c + across, length + 1
        return length

    directions = ((0, 1), (1, 0), (1, 1), (1, -1))
    return any(run(d, a) + 1 + run(-d, -a) >= config.inarow for d, a in directions)


def agent(observation, configuration):
    board = observation.board
    columns = [c for c in range(configuration.columns) if board[c] == 0]
    for mark in (observation.mark, 3 - observation.mark):
        for column in columns:
            if makes_a_line(board, column, mark, configuration):
                return column
    return min(columns, key=lambda c: abs(c - configuration.columns // 2))
