//! Takes away what is drawn and written around a board's rows: titles, rules and headings.

use super::symbols::{is_cell, is_cell_word};
use crate::error::ErrorCode;
use crate::paste::doubt::Doubts;
use crate::paste::text::{Text, has, is_letter, split, words};

/// The lines that are rows, and any blank ones that might be.
pub fn find<'a>(text: &'a Text, doubts: &mut Doubts) -> Vec<&'a str> {
    let mut lines: Vec<_> =
        split(text.as_str(), "\n").into_iter().filter_map(without_prose).collect();
    let mut written = lines.iter().filter(|line| !is_blank(line));
    if let (Some(only), None) = (written.next(), written.next())
        && has(only, "/")
    {
        return split(only.trim_matches(['"', '\'', '`']), "/");
    }
    drop_rules(&mut lines, doubts);
    drop_headings(&mut lines, doubts);
    lines
}

pub fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| byte == b' ')
}

fn is_empty_row(line: &str) -> bool {
    line.bytes().all(|byte| b" |".contains(&byte))
}

/// `line` less its label or remark; or `None` if it has only words.
fn without_prose(line: &str) -> Option<&str> {
    let is_prose = |word: &&str| {
        word.chars().filter(|&each| !each.is_ascii() || is_letter(each as u8)).count() > 1
            && !word.bytes().all(is_cell)
            && !is_cell_word(word)
    };
    let prose = |text| words(text, " \t|,;:=[](){}\"/").into_iter().find(is_prose);
    let is_cells = |part: &&str| {
        part.bytes().filter(|&byte| is_cell(byte) || byte == b'|').count() >= 3
            && (part.len() > 8
                || !words(part, " ,").concat().bytes().all(|byte| byte.is_ascii_digit()))
    };
    if line.starts_with("```") {
        return None;
    }
    let Some(word) = prose(line) else { return Some(line) };
    let after_label =
        line.rsplit_once([':', '=']).map(|(_, after)| after.trim_prefix(' ').trim_end_matches(';'));
    let before_remark = &line[..line.substr_range(word)?.start];
    let before_remark = before_remark.trim_end_matches([' ', '(']).trim_suffix(',');
    after_label
        .filter(|after| prose(after).is_none())
        .filter(is_cells)
        .or(Some(before_remark).filter(is_cells))
}

/// `---+---+---` is a rule. `-|-|-` is either a rule or a row of free cells.
fn drop_rules(lines: &mut Vec<&str>, doubts: &mut Doubts) {
    let is_strokes =
        |line: &str| has(line, "-_=+") && line.bytes().all(|byte| b"-_=+|: ".contains(&byte));
    let has_run = |line: &str| words(line, "+|: ").iter().any(|run| run.len() > 1);
    let written = lines.iter().filter(|line| !is_blank(line)).count();
    let is_sure = |line: &str| {
        written > 3
            && is_strokes(line)
            && (has(line, "+=:")
                || has_run(line) && (has(line, "|") || line.trim_ascii().len() > 8))
    };
    let is_unsure = |line: &str| written > 3 && is_strokes(line) && !is_sure(line);
    let options =
        if lines.iter().any(|line| is_unsure(line)) && !lines.iter().any(|line| is_sure(line)) {
            4
        } else {
            1
        };
    // None of the unsure lines are rules, or all, or every second one from the first or second.
    let guess = doubts.choose("rules", options, || ErrorCode::AmbiguousBoard.with(&[]));

    let mut bands: Vec<Vec<&str>> = vec![Vec::new()];
    let mut index = 0;
    for &line in lines.iter() {
        if is_sure(line) || (is_unsure(line) && (guess == 1 || guess == 2 + index % 2)) {
            bands.push(Vec::new());
        } else if let Some(band) = bands.last_mut() {
            band.push(line);
        }
        index += usize::from(!is_blank(line));
    }
    let has_rows = |band: &&Vec<&str>| band.iter().any(|line| !is_blank(line));
    match bands.iter().filter(has_rows).collect::<Vec<_>>()[..] {
        _ if bands.len() == 1 => {}
        // Markdown needs a header, which people leave blank.
        [header, body]
            if bands.len() == 2
                && header.iter().all(|line| is_empty_row(line))
                && body.iter().filter(|line| !is_blank(line)).count() >= 3
                && body.iter().any(|line| {
                    line.matches('|').count()
                        <= body.iter().filter(|line| !is_blank(line)).count() + 1
                        && !is_blank(line)
                }) =>
        {
            *lines = body.clone()
        }
        // In a tall grid, each band is one row and some empty lines.
        ref rows if rows.len() >= 3 => {
            let kept = rows.iter().flat_map(|band| {
                let filled: Vec<_> =
                    band.iter().copied().filter(|line| !is_empty_row(line)).collect();
                if filled.is_empty() {
                    band.iter().copied().filter(|line| !is_blank(line)).take(1).collect()
                } else {
                    filled
                }
            });
            *lines = kept.collect();
        }
        _ => *lines = bands.concat(),
    }
}

/// Whether `names` are single characters that count up or down, as `a b c` and `3 2 1` do.
fn is_sequence(names: &[&str]) -> bool {
    let codes: Vec<_> = names
        .iter()
        .filter(|name| name.len() == 1)
        .map(|name| i32::from(name.as_bytes()[0]))
        .collect();
    let steps_by = |step: i32| codes.array_windows().all(|[code, next]| next - code == step);
    let is_from_start = codes.iter().min().is_some_and(|&first| b"01aA".contains(&(first as u8)));
    codes.len() == names.len() && codes.len() >= 3 && is_from_start && (steps_by(1) || steps_by(-1))
}

/// Drops the line that names the columns, and the name at the start of each row.
fn drop_headings(lines: &mut Vec<&str>, doubts: &mut Doubts) {
    let names = |line| words(line, " \t|,;");
    let mut rows: Vec<_> = lines.iter().copied().filter(|line| !is_blank(line)).collect();
    let count = rows.len();
    let is_heading = |line| is_sequence(&names(line)) && names(line).len() + 1 == count;
    if let Some(heading) = [0, count.saturating_sub(1)]
        .into_iter()
        .find(|&at| rows.get(at).is_some_and(|line| is_heading(line)))
    {
        rows.remove(heading);
        lines.clone_from(&rows);
    }
    let labels: Vec<_> =
        rows.iter().filter_map(|row| words(row, " \t|,;:").first().copied()).collect();
    if labels.len() == rows.len()
        && is_sequence(&labels)
        && doubts.choose("labels", 2, || ErrorCode::AmbiguousBoard.with(&[])) == 0
    {
        let count = rows.len();
        for (row, label) in rows.iter_mut().zip(labels) {
            let rest = row.split_once(label).map_or_default(|(_, rest)| rest);
            let ruled = rest.trim_start_matches(' ').strip_prefix(['|', ',', ';', ':', '\t']);
            *row = ruled
                .filter(|cells| split(cells, "|,;\t").len() >= count || !has(cells, "|,;\t"))
                .unwrap_or(rest);
            if split(row, "|").len() > count {
                *row = row.trim_ascii_end().strip_suffix('|').unwrap_or(row); // the right border
            }
        }
        *lines = rows;
    }
}
