//! A 3×3 board whose free cells are only spaces.
//!
//! Copying trims spaces and runs them together, so no such text is read directly. Every row is
//! printed in each usual style, and damaged in each usual way, to see which could give the text.

use super::lines::is_blank;
use super::{Rows, characters};
use crate::error::{Error, ErrorCode, Result};
use crate::paste::doubt::Doubts;
use crate::paste::text::{Text, words};

/// The spaces before a row's cells, between them and after them.
const STYLES: [[usize; 3]; 9] = [
    [0, 0, 0],
    [0, 1, 0],
    [0, 1, 1],
    [1, 1, 0],
    [1, 1, 1],
    [0, 2, 0],
    [1, 2, 1],
    [0, 3, 0],
    [1, 3, 1],
];

fn question(text: &Text, line: &str) -> Error {
    text.locate(ErrorCode::UnclearSpace.with(&[]), line)
}

fn print(
    cells: &[&str],
    [before, between, after]: [usize; 3],
    is_trimmed: bool,
    is_collapsed: bool,
) -> String {
    let mut line = " ".repeat(before) + &cells.join(&" ".repeat(between)) + &" ".repeat(after);
    let mut last = 'X';
    line.retain(|each| !(std::mem::replace(&mut last, each) == ' ' && each == ' ' && is_collapsed));
    line.truncate(if is_trimmed { line.trim_ascii_end().len() } else { line.len() });
    line
}

/// Each way to put the marks of `line`, in their order, into three cells.
fn placings(line: &str) -> Rows<'_> {
    let marks: Vec<_> = words(line, " ").into_iter().flat_map(characters).collect();
    let place = |taken: u32| {
        let mut marks = marks.iter().copied();
        (0..3)
            .map(|cell| (taken >> cell & 1 == 1).then(|| marks.next()).flatten().unwrap_or(" "))
            .collect()
    };
    (0..8_u32).filter(|taken| taken.count_ones() as usize == marks.len()).map(place).collect()
}

/// Three of `lines`, with every written one among them. The others could each be a free row.
pub fn choose_rows<'a>(
    text: &Text,
    lines: &[&'a str],
    doubts: &mut Doubts,
) -> Result<Vec<&'a str>> {
    let written = |lines: &[&'a str]| -> Vec<_> {
        lines.iter().copied().filter(|line| !is_blank(line)).collect()
    };
    let all = written(lines);
    let spaced = |step: usize| {
        lines
            .windows(2 * step + 1)
            .map(move |window| vec![window[0], window[step], window[2 * step]])
    };
    let mut options: Vec<_> =
        spaced(1).chain(spaced(2)).filter(|rows| written(rows).len() == all.len()).collect();
    options.dedup();
    match all.len() {
        3 => Ok(all),
        _ if options.is_empty() => {
            Err(ErrorCode::CellCount.with(&[&words(&all.concat(), " \t").concat().len()]))
        }
        _ => Ok(options.swap_remove(
            doubts.choose("rows", options.len(), || question(text, all.first().unwrap_or(&""))),
        )),
    }
}

pub fn rows<'a>(
    text: &Text,
    lines: &[&'a str],
    has_open_ends: bool,
    doubts: &mut Doubts,
) -> Result<Rows<'a>> {
    let mut filled = lines.iter().filter(|line| !line.is_empty());
    if let (Some(only), None) = (filled.next(), filled.next())
        && only.len() == 9
    {
        // With a space after every mark, it may be what is left of a longer line. With blank
        // lines around it, it may be one row of three.
        if lines.len() > 2
            || !only.contains("  ") && words(only, " ").iter().all(|word| word.len() == 1)
        {
            doubts.insist("run", 1, || question(text, only));
        }
        return Ok(vec![characters(only)]);
    }
    let lines = choose_rows(text, lines, doubts)?;
    let mut boards: Vec<Rows> = Vec::new();
    for style in STYLES {
        for (is_trimmed, is_collapsed) in
            [(false, false), (has_open_ends, false), (false, true), (has_open_ends, true)]
        {
            let fitting = |line: &&'a str| -> Rows<'a> {
                placings(line)
                    .into_iter()
                    .filter(|cells| print(cells, style, is_trimmed, is_collapsed) == *line)
                    .collect()
            };
            let [top, middle, bottom] = [0, 1, 2].map(|row| fitting(&lines[row]));
            for index in 0..top.len() * middle.len() * bottom.len() {
                let (upper, lower) = (index % top.len(), index / top.len());
                let board = vec![
                    top[upper].clone(),
                    middle[lower % middle.len()].clone(),
                    bottom[lower / middle.len()].clone(),
                ];
                if !boards.contains(&board) {
                    boards.push(board);
                }
            }
        }
    }
    if boards.is_empty() {
        return Err(question(text, lines[0]));
    }
    Ok(boards.swap_remove(doubts.choose("spacing", boards.len(), || question(text, lines[0]))))
}
