//! Judging programs by their moves. The programs here are naive, and share no code with the engine.

use std::collections::HashMap;

use minimax_lab::{Cause, Choice, ErrorCode, Verdict, check_answers};

use crate::oracle::{self, Cells, LINES, other};

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    Blind(usize),
    DrawFirst,
    HighStart,
    SameSide,
    OneSign,
    Shallow,
}

struct Program {
    bug: Bug,
    /// Whether it prefers quick wins, and the last of tied moves.
    is_fussy: bool,
    known: HashMap<(Cells, char, char), i32>,
}

fn moves(cells: Cells, mark: char) -> impl Iterator<Item = (usize, Cells)> {
    (0..9).filter(move |&at| cells[at] == '.').map(move |at| {
        let mut next = cells;
        next[at] = mark;
        (at + 1, next)
    })
}

impl Program {
    fn value(&mut self, cells: Cells, ai: char, turn: char) -> i32 {
        let free = cells.iter().filter(|&&cell| cell == '.').count() as i32;
        let has_won = |mark| {
            (0..8).any(|line| {
                self.bug != Bug::Blind(line) && LINES[line].iter().all(|&at| cells[at] == mark)
            })
        };
        let win = 10 + free * i32::from(self.is_fussy);
        match () {
            () if self.bug == Bug::DrawFirst && free == 0 => return 0,
            () if has_won(ai) => return win,
            () if has_won(other(ai)) => return if self.bug == Bug::OneSign { win } else { -win },
            () if free == 0 || self.bug == Bug::Shallow => return 0,
            () => {}
        }
        if let Some(&value) = self.known.get(&(cells, ai, turn)) {
            return value;
        }
        let values: Vec<_> =
            moves(cells, turn).map(|(_, next)| self.value(next, ai, other(turn))).collect();
        let value = *if turn == ai { values.iter().max() } else { values.iter().min() }.unwrap();
        *self.known.entry((cells, ai, turn)).or_insert(value)
    }

    fn choose(&mut self, cells: Cells, ai: char) -> Option<usize> {
        let (mut best, mut chosen) = (if self.bug == Bug::HighStart { -10 } else { -99 }, None);
        for (cell, next) in moves(cells, ai) {
            let value =
                self.value(next, ai, if self.bug == Bug::SameSide { ai } else { other(ai) });
            if value > best || (value == best && self.is_fussy && chosen.is_some()) {
                (best, chosen) = (value, Some(cell));
            }
        }
        chosen
    }
}

fn check(mut choose: impl FnMut(Cells, char) -> Option<usize>) -> Verdict {
    let open = oracle::reachable().into_iter().filter(|(cells, _)| !oracle::is_over(cells));
    let line = |(cells, mover): (Cells, char)| {
        format!(
            "{} {}\n",
            String::from_iter(cells),
            choose(cells, mover).map_or("None".into(), |cell| cell.to_string())
        )
    };
    check_answers(&Choice::read_lines(&open.map(line).collect::<String>()).unwrap()).unwrap()
}

fn check_program(bug: Bug, is_fussy: bool) -> Verdict {
    let mut program = Program { bug, is_fussy, known: HashMap::new() };
    check(|cells, mover| program.choose(cells, mover))
}

#[test]
fn a_right_program_is_right_however_it_breaks_ties() {
    for is_fussy in [false, true] {
        let verdict = check_program(Bug::None, is_fussy);
        assert_eq!(
            (verdict.tried, verdict.wrong, verdict.first, verdict.causes),
            (4520, 0, None, vec![])
        );
        assert_eq!(verdict.slow_wins == 0, is_fussy);
    }
}

#[test]
fn each_mistake_is_named_and_no_other() {
    for (bug, causes) in [
        (Bug::Blind(1), &[Cause::MissingLine][..]),
        (Bug::Blind(7), &[Cause::MissingLine]),
        (Bug::DrawFirst, &[Cause::DrawBeforeWin]),
        (Bug::HighStart, &[Cause::NoMoveWhenLost]),
        (Bug::SameSide, &[Cause::WrongTurn]),
        (Bug::OneSign, &[Cause::OneSign]),
        (Bug::Shallow, &[]),
    ] {
        for is_fussy in [false, true] {
            let verdict = check_program(bug, is_fussy);
            assert!(verdict.wrong > 0);
            assert_eq!(verdict.causes, causes, "{is_fussy}");
        }
    }
}

#[test]
fn a_bound_taken_for_a_tie_is_named() {
    let verdict = check(|cells, mover| {
        let root = oracle::Node::of_board(cells, mover, true, 9, false);
        let mut search = oracle::Oracle::new(Some(Default::default()), Default::default());
        let (mut alpha, mut chosen) = (f64::NEG_INFINITY, None);
        for child in &root.children {
            let value = search.search(child, (alpha, None), (f64::INFINITY, None)).value;
            if value >= alpha {
                (alpha, chosen) = (value, Some(child.number as usize));
            }
        }
        chosen
    });
    assert_eq!(verdict.causes, [Cause::BoundAsTie]);
}

#[test]
fn moves_that_follow_no_search_have_no_cause() {
    for pick in [0, 1, 7] {
        let verdict = check(|cells, mover| {
            moves(cells, mover).collect::<Vec<_>>().iter().cycle().nth(pick).map(|each| each.0)
        });
        assert_eq!((verdict.causes, verdict.first.unwrap().board.free_cells()), (vec![], 2));
    }
    assert_eq!(check_answers(&Choice::read_lines("XX..O.... 4").unwrap()).unwrap().causes, []);
}

#[test]
fn lines_are_read_as_programs_print_them() {
    let clean = Choice::read_lines("XX..O.... O 3").unwrap();
    for text in
        ["board,player,move\r\nXX..O....,O,3\r\n", "Thinking...\nxx__o____ o (0, 2)\n----------"]
    {
        assert_eq!(Choice::read_lines(text).unwrap(), clean);
    }
    for (text, code, line) in [
        ("\nXX..O.... 0", ErrorCode::OffBoard, 2),
        ("XX..O... 3", ErrorCode::CellCount, 1),
        ("XXX.OO... 4", ErrorCode::GameOver, 1),
    ] {
        let error = Choice::read_lines(text).unwrap_err();
        assert_eq!((error.code(), error.place().unwrap().line), (code, line));
    }
}
