//! A board that is drawn in text, or copied from a spreadsheet.

use super::lines::{self, is_blank};
use super::{Rows, SIZES, characters, side_of, spacing};
use crate::error::{ErrorCode, Result};
use crate::paste::doubt::Doubts;
use crate::paste::text::{Text, has, split, words};

pub fn rows<'a>(text: &'a Text, doubts: &mut Doubts) -> Result<Rows<'a>> {
    let lines = lines::find(text, doubts);
    let written: Vec<_> = lines.iter().copied().filter(|line| !is_blank(line)).collect();
    if written.is_empty()
        && let Some(word) = words(text.as_str(), " \n").first()
    {
        return Err(text.refuse(ErrorCode::UnknownSymbol, word));
    }
    let count = |line: &str, set| split(line, set).len() - 1;
    let all = |test: &dyn Fn(&str) -> bool| {
        !written.is_empty() && written.iter().all(|line| test(line.trim_matches(' ')))
    };

    if all(&|line| line.starts_with(['[', '(']) && count(line, "[(") >= 3) {
        let boxes = |line: &&'a str| {
            split(line, "[(")[1..].iter().map(|cell| split(cell, "])")[0]).collect()
        };
        return Ok(written.iter().map(boxes).collect());
    }
    let is_bracketed =
        all(&|line| line.starts_with('[') && line.trim_end_matches(',').ends_with(']'));
    let is_walled = written.len() > 1
        && all(&|line| line.starts_with('|') && line.ends_with('|') && count(line, "|") == 2);
    // `| X |` may also be the middle cell of three, if the mark is in the middle.
    let margins = |inside: &str| {
        (inside.len() - inside.trim_ascii_start().len())
            .abs_diff(inside.len() - inside.trim_ascii_end().len())
    };
    let has_walls = is_walled
        && (!all(&|line| margins(&line[1..line.len() - 1]) <= 1)
            || written[0].starts_with('|')
                && doubts.choose("walls", 2, || ErrorCode::AmbiguousBoard.with(&[])) == 1);
    if is_bracketed || has_walls {
        let inside = |line: &&'a str| split(line, if is_bracketed { "[]" } else { "|" })[1];
        return cells(text, &written.iter().map(inside).collect::<Vec<_>>(), false, doubts);
    }
    cells(text, &lines, true, doubts)
}

/// A drawing that writes its free cells does not also leave some blank.
pub fn check_blanks(text: &Text, cells: &[&str]) -> Result<()> {
    let is_written_free =
        |cell: &&str| !has(cell, "XOxo") && !cell.trim_matches([' ', '\t', '"', '\'']).is_empty();
    match cells.iter().find(|cell| is_blank(cell)) {
        Some(blank) if cells.iter().any(is_written_free) => {
            Err(text.locate(ErrorCode::UnclearSpace.with(&[]), blank))
        }
        _ => Ok(()),
    }
}

/// Unless `lines` have open ends, no spaces can have been trimmed from them.
fn cells<'a>(
    text: &Text,
    lines: &[&'a str],
    has_open_ends: bool,
    doubts: &mut Doubts,
) -> Result<Rows<'a>> {
    let written: Vec<_> = lines.iter().copied().filter(|line| !is_blank(line)).collect();
    let delimiter = ["|", ";", ",", "\t"]
        .into_iter()
        .find(|delimiter| written.iter().any(|line| has(line, delimiter)));
    let unquoted = |line: &&'a str| line.trim_ascii().trim_matches(['"', '\'', '`', ',']);
    let spelt: Rows = written
        .iter()
        .map(unquoted)
        .map(|line| {
            let words = words(line, " \t");
            let is_whole = (words.len() == written.len() && words.len() > 1)
                || (written.len() == 1 && side_of(words.len()).is_some())
                || (words.len() == 1 && side_of(written.len()).is_some());
            if is_whole { words } else { words.into_iter().flat_map(characters).collect() }
        })
        .collect();
    let has_only_marks = spelt.iter().flatten().all(|cell| matches!(*cell, "X" | "O" | "x" | "o"));
    let is_full = side_of(spelt.concat().len()).is_some();
    match delimiter {
        Some("\t")
            if has_only_marks
                && written.len() < 3
                && lines.len() >= 3
                && !written.iter().any(|line| split(line, "\t").len() > 3) =>
        {
            Ok(fields(&spacing::choose_rows(text, lines, doubts)?, "\t", doubts))
        }
        Some(delimiter) => Ok(fields(&written, delimiter, doubts)),
        None if has_only_marks && !is_full => spacing::rows(text, lines, has_open_ends, doubts),
        None => Ok(spelt),
    }
}

/// Rows whose cells have a `delimiter` between them, and perhaps at either end.
fn fields<'a>(lines: &[&'a str], delimiter: &str, doubts: &mut Doubts) -> Rows<'a> {
    let is_doubled = lines.iter().all(|line| line.contains("||"))
        && lines.iter().all(|line| split(line, "|").len() >= 2 * lines.len() - 1);
    let mut rows: Rows = lines.iter().map(|line| split(line, delimiter)).collect();
    if is_doubled {
        rows.iter_mut().for_each(|row| row.retain(|field| !field.is_empty()));
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if delimiter == "\t" && rows.len() > 1 && SIZES.contains(&rows.len()) {
        // Tabs at the end of a line are trimmed with its spaces.
        rows.iter_mut().for_each(|row| row.resize(width.max(lines.len()), ""));
    }
    if let [only] = &rows[..]
        && only.iter().all(|row| row.trim_ascii().len() == only.len())
    {
        return only.iter().map(|row| characters(row.trim_ascii())).collect(); // `XX.|.O.|...`
    }
    let side = if rows.len() == 1 {
        (1..=width).rev().find(|&cells| side_of(cells).is_some()).unwrap_or(width)
    } else {
        rows.len()
    };
    let is_border =
        |column: usize| rows.iter().all(|row| row.len() == width && is_blank(row[column]));
    let start = match width.checked_sub(side) {
        Some(2) if is_border(0) && is_border(width - 1) => 1,
        Some(1) if is_border(0) && is_border(side) => {
            doubts.choose("border", 2, || ErrorCode::AmbiguousBoard.with(&[]))
        }
        Some(1) if is_border(0) || is_border(side) => usize::from(is_border(0)),
        _ => return rows,
    };
    rows.iter().map(|row| row[start..start + side].to_vec()).collect()
}
