# The board is three rows of three cells. A cell is "X", "O" or " ".
AI, HUMAN = "O", "X"


def print_board(board):
    pass


def check_winner(board):
    pass  # "X", "O" or None


def is_draw(board):
    pass


def is_game_over(board):
    pass


def get_available_moves(board):
    pass  # a list of (row, col)


def make_move(board, row, col, player):
    pass


def evaluate(board):
    pass  # +10 if AI has won, -10 if HUMAN has, or 0


def minimax(board, depth, is_max):
    pass


def minimax_alpha_beta(board, depth, alpha, beta, is_max):
    pass


def find_best_move(board, use_alpha_beta=False):
    pass  # (row, col) for AI
