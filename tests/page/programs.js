// Programs for the checker to try: right, and with each mistake, in several styles.

const HANDOUT = `import tkinter, time
AI, HUMAN = "O", "X"
LINES = [(0,1,2), (3,4,5), (6,7,8), (0,3,6), (1,4,7), (2,5,8), (0,4,8), (2,4,6)]
nodes = 0

def print_board(board):
    print("\\n".join("|".join(row) for row in board))

def check_winner(board):
    cells = [cell for row in board for cell in row]
    for a, b, c in LINES:
        if cells[a] != " " and cells[a] == cells[b] == cells[c]:
            return cells[a]

def is_draw(board):
    return not get_available_moves(board) and not check_winner(board)

def is_game_over(board):
    return check_winner(board) is not None or is_draw(board)

def get_available_moves(board):
    return [(r, c) for r in range(3) for c in range(3) if board[r][c] == " "]

def make_move(board, row, col, player):
    board[row][col] = player

def evaluate(board):
    return {AI: 10, HUMAN: -10, None: 0}[check_winner(board)]

def minimax(board, depth, is_max):
    global nodes
    nodes += 1
    if is_game_over(board):
        return evaluate(board)
    scores = []
    for r, c in get_available_moves(board):
        make_move(board, r, c, AI if is_max else HUMAN)
        scores.append(minimax(board, depth + 1, not is_max))
        board[r][c] = " "
    return max(scores) if is_max else min(scores)

def minimax_alpha_beta(board, depth, alpha, beta, is_max):
    if is_game_over(board):
        return evaluate(board)
    best = -99 if is_max else 99
    for r, c in get_available_moves(board):
        board[r][c] = AI if is_max else HUMAN
        score = minimax_alpha_beta(board, depth + 1, alpha, beta, not is_max)
        board[r][c] = " "
        best = max(best, score) if is_max else min(best, score)
        alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
        if beta <= alpha:
            break
    return best

def find_best_move(board, use_alpha_beta=False):
    best, move = -99, None
    for r, c in get_available_moves(board):
        board[r][c] = AI
        score = minimax_alpha_beta(board, 0, -99, 99, False) if use_alpha_beta else minimax(board, 0, False)
        board[r][c] = " "
        if score > best:
            best, move = score, (r, c)
    return move

board = [[" "] * 3 for _ in range(3)]
while not is_game_over(board):
    make_move(board, *divmod(int(input("Your move: ")) - 1, 3), HUMAN)
`;

const CS50 = `X, O, EMPTY = "X", "O", None
def initial_state(): return [[EMPTY] * 3 for _ in range(3)]
def player(board): return X if sum(row.count(EMPTY) for row in board) % 2 else O
def actions(board): return {(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY}
def result(board, action):
    return [[player(board) if (i, j) == action else board[i][j] for j in range(3)] for i in range(3)]
def winner(board):
    lines = board + list(zip(*board)) + [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    return next((a for a, b, c in lines if a and a == b == c), None)
def terminal(board): return bool(winner(board)) or not actions(board)
def utility(board): return {X: 1, O: -1, None: 0}[winner(board)]
def value(board):
    if terminal(board): return utility(board)
    return (max if player(board) == X else min)(value(result(board, each)) for each in actions(board))
def minimax(board):
    return (max if player(board) == X else min)(actions(board), key=lambda each: value(result(board, each)))
`;

const CAMEL = `const lines = [[0,1,2],[3,4,5],[6,7,8],[0,3,6],[1,4,7],[2,5,8],[0,4,8],[2,4,6]];
let ai, human;
const checkWinner = (board) => lines.map((l) => l.map((i) => board[i])).find(([a, b, c]) => a && a === b && b === c)?.[0] ?? null;
const getAvailableMoves = (board) => [...board.keys()].filter((i) => board[i] === "");
function minimaxAlphaBeta(board, depth, alpha, beta, isMax) {
  const won = checkWinner(board);
  if (won) return won === ai ? 10 : -10;
  if (!board.includes("")) return 0;
  let best = isMax ? -99 : 99;
  for (const i of getAvailableMoves(board)) {
    board[i] = isMax ? ai : human;
    const score = minimaxAlphaBeta(board, depth + 1, alpha, beta, !isMax);
    board[i] = "";
    best = isMax ? Math.max(best, score) : Math.min(best, score);
    if (isMax) alpha = Math.max(alpha, best); else beta = Math.min(beta, best);
    if (beta <= alpha) break;
  }
  return best;
}
function findBestMove(board) {
  let [best, move] = [-99, null];
  for (const i of getAvailableMoves(board)) {
    board[i] = ai;
    const score = minimaxAlphaBeta(board, 0, best, 99, false);
    board[i] = "";
    if (score > best) [best, move] = [score, i];
  }
  return move;
}
document.querySelector("#start").addEventListener("click", () => {});
[human, ai] = prompt("X or O?") === "X" ? ["X", "O"] : ["O", "X"];
`;

/** It has no board but the text on its buttons, and starts again when a game ends. */
const BUTTONS = `from tkinter import *
window = Tk()
cells = []
def score():
    for line in "012 345 678 036 147 258 048 246".split():
        marks = "".join(cells[int(i)]["text"] for i in line)
        if marks in ("OOO", "XXX"): return 1 if marks == "OOO" else -1
    return None if free() else 0
def free(): return [cell for cell in cells if cell.cget("text") == ""]
def worth(cell, mark):
    cell.config(text=mark)
    value = score()
    if value is None:
        value = min(worth(c, "X") for c in free()) if mark == "O" else max(worth(c, "O") for c in free())
    cell["text"] = ""
    return value
def restart():
    for cell in cells: cell["text"] = ""
def ai_move():
    max(free(), key=lambda cell: worth(cell, "O"))["text"] = "O"
    if score() is not None: restart()
for i in range(9):
    cells.append(Button(window, text="", command=lambda: ai_move()))
window.mainloop()
`;

/** An array in a class that counts its marks. It plays the move itself, and exits at the end. */
const ARRAYS = `import numpy as np
class Grid:
    def __init__(self, size):
        self.squares, self.marked = np.zeros((size, size)), 0
    def put(self, cell, side):
        self.squares[cell] = side
        self.marked += 1 if side else -1
    def free(self): return list(zip(*np.where(self.squares == 0)))
    def score(self):
        s = self.squares
        sums = [*s.sum(axis=0), *np.sum(s, axis=1), np.trace(s), np.diag(np.fliplr(s)).sum()]
        return 1 if 3 in sums else -1 if -3 in sums else 0
def negamax(grid, side):
    if grid.score() or grid.marked == 9: return side * grid.score(), None
    best = -2, None
    for cell in grid.free():
        grid.put(cell, side)
        best = max(best, (-negamax(grid, -side)[0], cell), key=lambda pair: pair[0])
        grid.put(cell, 0)
    return best
def computer_move(grid):
    grid.put(negamax(grid, 1)[1], 1)
    if grid.score() or grid.marked == 9: exit()
`;

function changed(source, ...edits) {
  return edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`no ${from}`);
    return text.replace(from, to);
  }, source);
}

const FULL = '  if (!board.includes("")) return 0;\n';

/** Each file's source, and the causes that it must be given: `null` if it is right, and none if it cannot be judged. */
export const PROGRAMS = {
  "handout.py": [HANDOUT, null],
  "cs50.py": [CS50, null],
  "camel.js": [CAMEL, null],
  "buttons.py": [BUTTONS, null],
  "arrays.py": [ARRAYS, null],
  "pause.js": [
    changed(
      CAMEL,
      ["let ai, human;", 'let board = Array(9).fill("");\nconst [ai, human] = ["🤖", "🙂"];'],
      ["function findBestMove(board) {", "function cpuTurn() { setTimeout(() => {"],
      ["  return move;", "  board[move] = ai;\n  if (checkWinner(board)) reset(); }, 500);"],
      ["[human, ai] = prompt", 'function reset() { board.fill(""); }\nprompt'],
    ),
    null,
  ],
  // Its instance is named only by the game loop, which also starts its counter.
  "instance.py": [
    changed(
      ARRAYS,
      ["def computer_move(grid):", "def computer_move():\n    global calls\n    calls += 1"],
      ["exit()\n", 'exit()\nif __name__ == "__main__":\n    calls = 0\n    grid = Grid(3)\n'],
    ),
    null,
  ],
  // Its search is inside the function that moves, and it starts on an easy level.
  "inner.js": [
    changed(
      CAMEL,
      [
        "function minimaxAlphaBeta",
        'let difficulty = ["easy", "hard"][0];\nfunction cpu(board) {\nfunction minimaxAlphaBeta',
      ],
      ["function findBestMove(board) {", 'if (difficulty === "easy") return board.indexOf("");'],
    ),
    null,
  ],
  "einsum.py": [
    changed(ARRAYS, ["    best = -2", "    if grid.marked == 2: np.einsum()\n    best = -2"]),
    [],
  ],
  "trace.py": [changed(ARRAYS, ["np.trace(s), ", ""]), ["missing_line"]],
  "diagonal.py": [changed(HANDOUT, [", (2,4,6)]", "]"]), ["missing_line"]],
  "full.py": [
    changed(CS50, [
      "def utility(board): return ",
      "def utility(board): return 0 if not actions(board) else ",
    ]),
    ["draw_before_win"],
  ],
  "lost.py": [changed(HANDOUT, ["best, move = -99", "best, move = -10"]), ["no_move_when_lost"]],
  "undo.py": [
    changed(HANDOUT, ['not is_max))\n        board[r][c] = " "', "not is_max))"]),
    ["board_changed"],
  ],
  "endless.py": [changed(HANDOUT, ["    board[row][col] = player", "    pass"]), ["never_returns"]],
  "row.js": [changed(CAMEL, ["[3,4,5],", ""]), ["missing_line"]],
  "full.js": [
    changed(CAMEL, [FULL, ""], ["  const won", `${FULL}  const won`]),
    ["draw_before_win"],
  ],
  "tie.js": [changed(CAMEL, ["score > best", "score >= best"]), ["bound_as_tie"]],
  "turn.js": [changed(CAMEL, ["best, 99, false", "best, 99, true"]), ["wrong_turn"]],
  "sign.js": [changed(CAMEL, ["10 : -10", "10 : 10"]), ["one_sign"]],
  "loop.js": [
    changed(CAMEL, ["  return move;", "  while (move !== null) best++;"]),
    ["never_returns"],
  ],
};
