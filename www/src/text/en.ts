/** All English wording. The engine words its own refusals. */

import type { Counted, Departure } from "../engine";
import type { Refusal } from "../model/state";
import type { Facts } from "./facts";

const plural = (count: number, one: string, other: string) =>
  `${count} ${new Intl.PluralRules("en").select(count) === "one" ? one : other}`;

export const en = {
  lang: "en",
  views: { play: "Play", compare: "Compare", explore: "Explore", practice: "Practice" },
  darkTheme: "Dark theme",
  wasmBlocked:
    "Minimax Lab needs WebAssembly, which is blocked here. Add 'wasm-unsafe-eval' to script-src in the Content Security Policy.",
  badSetting: (name: string, value: string, expected: string) =>
    `${name}: “${value}” was ignored. Use ${expected}.`,
  unknownSetting: (name: string) => `“${name}” is not a setting, and was ignored.`,
  refusal: (refusal: Refusal) => refusal.message,
  outdated: "This input was refused. What is greyed out belongs to an earlier one.",

  // Sharing
  share: "Share",
  link: "Link",
  element: "Element",
  copy: "Copy",
  copied: "Copied.",
  copyBlocked: "Selected: press Ctrl+C to copy.",
  tooLongForLink: "This tree is too long for a link (8,000 characters), so use the element.",
  hosting: "For others to open it, index.html and minimax-lab.js must be on a web server.",

  // Options
  moreOptions: "Options",
  inForce: "In force",
  algorithm: "Algorithm",
  lookAhead: "Look-ahead",
  perfect: "Perfect",
  moveCount: (count: number) => plural(count, "move", "moves"),
  moveOrder: "Move order",
  orders: {
    natural: "Natural",
    reverse: "Reverse",
    centre: "Centre first",
    best: "Best first",
    worst: "Worst first",
  },
  cutoffRule: "Cut off when",
  scoring: "Scoring",
  scorings: { flat: "Flat: ±10", quickest: "Quickest: ±(10 − moves)" },

  // Statistics
  move: "Move",
  bestMove: "Best move",
  score: "Score",
  nodes: "Nodes",
  leaves: "Leaves",
  pruned: "Pruned",
  time: "Time",
  avoided: "Avoided",
  glossary: "What the numbers mean",
  meanings: {
    score: "What the move is worth to its player: +10 wins, 0 draws, −10 loses.",
    nodes: "Positions visited, root included.",
    leaves: "Positions scored: finished, or at the depth limit.",
    pruned: "Moves never searched because of a cut-off.",
    time: "One search on this device, repeated until the clock can measure it.",
    avoided: "The share of minimax's nodes that this search never visited.",
  },

  // Play
  board: "Board",
  cellName: (cell: number, mark: string) => `Cell ${cell}, ${mark === "." ? "empty" : mark}`,
  youPlay: "You play",
  firstMove: "First move",
  you: "You",
  computer: "Computer",
  yourTurn: (mark: string) => `Your turn (${mark}).`,
  thinking: "The computer is thinking…",
  wait: "Wait for the computer's move.",
  computerPlayed: (cell: number) => `Computer played ${cell}.`,
  youWin: "You win!",
  computerWins: "Computer wins.",
  drawn: "It's a draw.",
  undo: "Undo",
  newGame: "New game",
  playAgain: "Play again",
  showScores: "Show scores",
  outcomes: { win: "win", draw: "draw", loss: "loss" },
  typeMove: "Type a position",
  moveExample: "5 or 1,1",
  place: "Place",
  computerMoves: "The computer's moves",
  noMovesYet: "Pick a cell. Each answer adds a row here, with the work it took.",
  exploreHint: "Choose a move to step through its search.",
  exploreMove: (cell: number) => `${cell}: explore this search`,
  tookTheWin: (searched: number, cell: number) =>
    `The search returns cell ${searched}, but cell ${cell} ties with it and wins on the spot, so in Play the computer takes ${cell}.`,
  givenMove: (played: number, cell: number) =>
    `The computer's cell ${played} was given. Its row shows the search, which picks ${cell}.`,
  totalMoves: "Total moves",
  totalNodes: "Total nodes",
  totalPruned: "Total pruned",
  meanTime: "Mean time",
  losingMove: (number: number, cell: number, held: string) =>
    `Playing cell ${cell} on turn ${number} lost the game. Cell ${held} would have held.`,

  // Boards and trees
  example: "Example",
  examples: {
    visit: "Opened from another view",
    own: "Your own",
    given: "As given",
    game: "Game in progress",
    comparison: "Handout's comparison",
    test1: "Test 1: block",
    test2: "Test 2: win",
    test3: "Test 3: empty",
    handout: "Handout's tree",
    textbook: "Russell and Norvig",
    deep: "Deep cut-off",
    bestOrder: "Best order",
    worstOrder: "Worst order",
    named: "Named moves",
    chance: "Expectimax",
    dice: "A game with dice",
    twoOpponents: "Two opponents",
    estimates: "Estimates at each depth",
    random: "Random",
  },
  tree: "Tree",
  searchOn: "Search",
  boardText: "Board: click, type or paste",
  treeText: "Tree: type or paste",
  editText: (length: string) => `Edit the text (${length} characters)`,
  treeShape: (leaves: string, height: number) =>
    `${leaves} ${leaves === "1" ? "leaf" : "leaves"}, depth ${height}`,
  whichOne: "Which did you mean?",
  drawInstead: "Draw it in the editor",
  toMove: "To move",
  rootTurn: "Root",
  branching: "Branching",
  depth: "Depth",
  anotherTree: "Another",
  kinds: { max: "MAX", min: "MIN", chance: "Chance" },
  levelKinds: "Levels",
  takingTurns: "max,min",

  // The editor
  editPicture: "Edit picture",
  newTree: "New tree",
  letterNodes: "Letter A, B, C…",
  redo: "Redo",
  doneEditing: "Done",
  addChild: "Add child",
  removeNode: "Remove",
  name: "Name",
  kind: "Kind",
  estimate: "Estimate",
  edgeLabel: "Edge label",
  probability: "Probability",
  selectedNode: (name: string) => `Selected node: ${name}`,
  editorKeys:
    "Pick a node to change it. Tab runs along the leaves; arrows move, Insert adds a child, Shift+Delete removes, F2 goes to the name, and Enter there to the next node.",
  tooLargeToEdit: (most: number) =>
    `The editor draws up to ${most} nodes. Edit this tree as text, or start a new one.`,
  nothingToEdit:
    "The text is not a tree yet. Mend it, or draw a new tree here: Undo brings the text back.",

  // Compare
  reduction: "Reduction",
  noGain: "no clear gain",
  movesAgree: (move: string, score: string) =>
    `Both algorithms choose move ${move}, which scores ${score}.`,
  movesDiffer: "The algorithms choose different moves.",
  ties: (cells: string) => `Cells ${cells} tie for best, so any of them is right.`,
  byOrder: "Alpha-Beta under each move order",
  sortedNote: "Best first and worst first need the answer beforehand, so they are not timed.",
  byDepth: "The result at each depth",
  leavesBy: (algorithm: string) => `Leaves, ${algorithm}`,
  noMoveAtChance: (score: string) =>
    `The root is a chance node, so there is no move to choose. It is worth ${score}.`,
  growth: "Growth with depth",
  growthNote: "Leaves read in one seeded random tree of each depth, on a log scale.",
  series: { minimax: "Minimax", worst: "Worst order", random: "Random order", best: "Best order" },

  // Match my count
  matchCount: "Match my count",
  yourCount: "The number your program printed",
  itCounts: "It counts",
  prunes: "Prunes",
  notACount: "Type a whole number, such as 18297.",
  consistentWith: (count: string) => `${count} is consistent with these, simplest first:`,
  asOurs: "Alpha-Beta exactly as ours",
  toGetOurs: (fixes: string) => `To get our figure: ${fixes}.`,
  sameWith: (changes: string) => `The count is the same with: ${changes}.`,
  weakMatch:
    "This is weak evidence: many nearby numbers match something too. Try an emptier board.",
  noMatch: (count: string, player?: string) =>
    `No convention we know gives ${count} on this board with ${player} to move. Print the nodes under each root move, counting that move, and see where yours depart from these.`,
  oneWindow: "One window",
  freshWindow: "Fresh window",
  /** What each is, and what to change. */
  counted: {
    nodes: ["Nodes", ""],
    leaves: ["Leaves only", "count every call"],
    pruned: ["Skipped moves", ""],
    cutoffs: ["Cut-offs that skip a move", "add the moves left at each break"],
    breaks: ["Every break", "add the moves left at each break"],
    saved: ["Nodes saved against Minimax", "add the moves left at each break"],
  } satisfies Record<Counted, string[]>,
  departures: {
    minimax: ["Minimax, without pruning", ""],
    no_root: ["root not counted", "count the root"],
    fresh_window: ["a fresh window for each root move", "carry α from one root move to the next"],
    quickest: ["quicker wins score more", "score every win 10"],
    strict: ["cut-off when β < α", "cut off when β ≤ α"],
    reverse: ["cells 9 to 1", "try cells 1 to 9"],
    centre: ["centre first", "try cells 1 to 9"],
  } satisfies Record<Departure, string[]>,

  // Explore
  toStart: "Start",
  back: "Back",
  autoplay: "Play steps",
  pause: "Pause",
  forward: "Forward",
  toEnd: "End",
  stepOver: "Step over",
  nextPrune: "Next prune",
  step: "Step",
  stepOf: (step: string, last: string) => `Step ${step} of ${last}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  outline: "Outline",
  saveSvg: "Save SVG",
  pseudocode: "Pseudocode",
  bestSoFar: "Best so far",
  leaf: "leaf",
  states: { waiting: "not visited", open: "open", done: "done", pruned: "pruned" },
  earlier: (count: string) => `‹ ${count} more`,
  more: (count: string) => `${count} more ›`,
  levelsAbove: (count: number) => `↑ ${plural(count, "level", "levels")}`,
  hidden: (count: string) => `${count} below`,
  rootValue: "Root's value",
  bestMoves: "Best moves",
  bestLine: "Best play",
  thenChance: "chance decides",
  visited: "Order of visits",
  unread: "Leaves never read",
  none: "none",
  howToRead: "Reading the tree, and keys",
  readingGuide: [
    "(α, β) is the window on entry, and the thick line is the chosen one.",
    "A dashed node is not visited yet. A severed edge is pruned. ≥ or ≤ marks a value that is only a bound.",
    "“20/58 below” is a fold: 20 visited of the 58 nodes below. Click it to open it; click a node to go to it.",
    "Keys: ← → step, O step over, P next prune, Home, End, Space play.",
  ],

  // Steps
  plays: (mark: string, cell: number) => `${mark} plays ${cell}.`,
  enters: ({ node, window, isMax }: Facts) =>
    `Enter ${node}${window && ` with ${window}`}: it wants the ${isMax ? "largest" : "smallest"} value among its children.`,
  takes: (edge: string) => `Move “${edge}”.`,
  entersChance: ({ node }: Facts) =>
    `Enter ${node}: it is worth the weighted mean of its children, so each is searched with a full window.`,
  addsTerm: ({ node, child, childValue }: Facts, sum: string) =>
    `${child} returned ${childValue}. So far, ${node} has ${sum}.`,
  returnsMean: ({ node, best }: Facts, sum: string) =>
    `${node} returns ${best}, its expected value: ${sum}.`,
  estimated: ({ node, best }: Facts) =>
    `${node} is at the depth limit, so it returns its estimate, ${best}.`,
  reachesLeaf: ({ node }: Facts) => `Enter ${node}: it is a leaf, so it is scored.`,
  leafReturns: ({ node, best }: Facts) => `Leaf ${node} returns ${best}.`,
  atHorizon: ({ node, best }: Facts) =>
    `${node} is unfinished at the depth limit, so it returns ${best}.`,
  updates: (
    { node, child, childValue, best, isMax }: Facts,
    improved: boolean,
    narrowed: boolean,
  ) =>
    improved
      ? `${child} returned ${childValue}, the best so far for ${node}${narrowed ? `, so ${isMax ? "α rises" : "β falls"} to ${best}` : ""}.`
      : `${child} returned ${childValue}, no better for ${node} than the ${best} it has.`,
  cutsOff: ({ node, best, setter, bound, isMax, skipped }: Facts) =>
    `Cut-off: ${node} is worth ${isMax ? "at least" : "at most"} ${best}, but ${setter} is already sure of ${isMax ? "β" : "α"} = ${bound} and gains nothing by coming here, so ${skipped ? `the rest cannot matter: ${plural(skipped, "move is", "moves are")} pruned` : "it stops, though no move is left to prune"}.`,
  returns: ({ node, best }: Facts, bound: string) =>
    `${node} returns ${best}${bound ? `, only a bound: its true value is ${bound}` : ", its exact value"}.`,
  moveName: (move: number, isCell: boolean) => `${isCell ? "cell" : "child"} ${move}`,
  finishes: ({ node, best }: Facts, move: string, child: string) =>
    `The root, ${node}, returns ${best}, and its best move is ${move} (${child}).`,

  // Practice
  level: "Level",
  levels: { 1: "Easy", 2: "Medium", 3: "Hard" },
  askFor: "Ask for",
  values: "Values",
  valuesAndWindows: "Values, α and β",
  exerciseNumber: (seed: string) => `Exercise ${seed}`,
  instructions: (rule: string, isReversed: boolean) =>
    `Run Alpha-Beta from ${isReversed ? "right to left" : "left to right"}, cutting off when ${rule}. Write the number each visited node returns (▲\u00a0MAX, ▼\u00a0MIN), and cut each pruned edge.`,
  windowInstructions: "Give α and β on entry too; type inf for ∞.",
  valueField: "Value",
  pruneEdge: (node: string) => `Prune the edge to ${node}`,
  check: "Check",
  hint: "Hint",
  solution: "Solution",
  previousExercise: "Previous exercise",
  nextExercise: "Next exercise",
  print: "Print",
  allCorrect: (total: number) => `Correct: ${total} of ${total}.`,
  firstMistake: (score: number, total: number) => `${score} of ${total}. First mistake`,
  seeStep: "See this step",
  wrongAnswer: (node: string, bound: string, typed?: string) =>
    `${bound || "the value"} at ${node} is ${typed ? `not “${typed}”` : "missing"}.`,
  failHard: (node: string, typed: string) =>
    `${typed} at ${node} is the window's edge, which a fail-hard search returns. This one is fail-soft: it returns the best value it saw.`,
  wrongSign: (node: string) => `the number at ${node} is right, but its ≥ or ≤ is not.`,
  missingPrune: (node: string) => `the edge to ${node} should be pruned.`,
  extraPrune: (node: string, parent: string, window: string, rule: string) =>
    `${node} should not be pruned. ${parent} comes to it with ${window}, so ${rule} does not hold.`,
  hintValue: (node: string, isMax: boolean) =>
    `${node} returns the ${isMax ? "largest" : "smallest"} number among the children it visits.`,
  hintMean: (node: string) =>
    `${node} returns the sum of each child's value times its probability.`,
  chanceInstructions:
    "● is chance: write its expected value as a fraction, or to two decimal places.",
  hintWindow: (node: string) =>
    `${node} starts with the α and β that its parent has at that moment; the root with −∞ and +∞.`,
  hintPrune: (node: string, parent: string, rule: string) =>
    `work out α and β at ${parent} just before ${node}. Does ${rule} hold?`,
};

/** Every language has exactly the keys that English has. */
export type Wording = typeof en;
