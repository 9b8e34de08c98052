//! Times the crate natively. Each line is a name, a tab, and milliseconds for one call.

use std::hint::black_box;
use std::time::{Duration, Instant};

use minimax_lab::{
    Answer, Board, BoardOptions, Counted, Growth, Keyword, Level, Order, Trace, Tree, TreeOptions,
    Turn,
};

/// The fastest of 8 rounds of 25 ms.
fn time<T>(name: &str, call: impl Fn() -> T) {
    let round = |_| {
        let (start, mut runs) = (Instant::now(), 0);
        while start.elapsed() < Duration::from_millis(25) {
            black_box(black_box(&call)());
            runs += 1;
        }
        start.elapsed().as_secs_f64() * 1e3 / f64::from(runs)
    };
    println!("{name}\t{}", (0..8).map(round).fold(f64::INFINITY, f64::min));
}

fn main() -> minimax_lab::Result<()> {
    let (empty, options) = (Board::default(), BoardOptions::default());
    time("Minimax, empty board", || empty.find_best_move(false, &options));
    time("Alpha-beta, empty board", || empty.find_best_move(true, &options));
    let best = BoardOptions { order: Order::Best, ..options };
    time("Alpha-beta, empty board, order `best`", || empty.find_best_move(true, &best));
    let grid = "X...O..X.".parse::<Board>()?.print_board();
    time("Reading a drawn grid", || grid.parse::<Board>());
    time("`explain_count`, empty board", || empty.explain_count(30_709, Counted::ALL, &options));

    let strongest = BoardOptions::strongest();
    let (four, seven) = (".".repeat(16).parse::<Board>()?, ".".repeat(49).parse::<Board>()?);
    time("Solving the empty 4×4", || four.find_best_move(true, &strongest));
    let five = BoardOptions { line: Some(5), ..strongest };
    time("The opponent's first move on 7×7", || seven.reply(true, &five));

    let (tree, natural) = (Tree::random(7, 10, 5)?, TreeOptions::default());
    let text = tree.to_string();
    time("Reading 100,000 leaves", || Tree::read(&text, 2));
    time("Minimax on them", || tree.solve(false, &natural));
    let worst = TreeOptions { order: Order::Worst, ..natural };
    time("Alpha-beta on them, order `worst`", || tree.solve(true, &worst));

    time("Recording the empty board's minimax", || Trace::of_board(empty, false, &options));
    let trace = Trace::of_board(empty, false, &options)?;
    time("A picture of its step 800,000", || trace.picture(800_000, 9, None));

    time("Making a hard exercise", || Level::Hard.exercise(7, Turn::Max));
    let exercise = Trace::of_tree(&Level::Hard.exercise(7, Turn::Max), true, &natural)?;
    let answer = Answer { value: "≥ 3".into(), ..Answer::default() };
    let answers: Vec<_> = exercise
        .picture(0, 99, None)
        .nodes
        .into_iter()
        .map(|node| (node.id, answer.clone()))
        .collect();
    time("Marking it", || exercise.mark(&answers, true));
    time("The whole growth plot, branching 10", || Growth::new(10, 7).map(Iterator::count));
    Ok(())
}
