/** All English wording. The engine words its own refusals. */

import type { Counted, Departure, Refusal } from "../engine/index.ts";
import type { Facts, LinesSum } from "./facts.ts";

const plural = (count: number, one: string, other: string) =>
  `${count} ${count === 1 ? one : other}`;

export const en = {
  lang: "en",
  views: {
    play: "Play",
    compare: "Compare",
    explore: "Explore",
    practice: "Practice",
    program: "Program",
  },
  darkTheme: "Dark theme",
  wasmBlocked:
    "Minimax Lab needs WebAssembly, which is blocked here. Add 'wasm-unsafe-eval' to script-src in the Content Security Policy.",
  workerBlocked:
    "Larger boards are searched in a worker, which is blocked here. Add worker-src blob: to the Content Security Policy.",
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
  shareAlone: "Offer only this view",
  shareNoSolution: "Withhold hints and the solution",
  hosting: "For others to open it, index.html and minimax-lab.js must be on a web server.",

  // Options
  moreOptions: "Options",
  inForce: "In force",
  algorithm: "Algorithm",
  lookAhead: "Look-ahead",
  moveCount: (count: number) => plural(count, "move", "moves"),
  toTheEnd: "No limit",
  size: "Size",
  inARow: "Marks in a row",
  heuristic: "Heuristic",
  memory: "Memory",
  moveOrder: "Move order",
  orders: {
    natural: "Natural",
    reverse: "Reverse",
    centre: "Centre first",
    promising: "Promising first",
    best: "Best first",
    worst: "Worst first",
  },
  cutoffRule: "Cut off when",
  scoring: "Scoring",
  scorings: { flat: "Flat: every win alike", quickest: "Quickest: less the moves" },
  heuristics: { none: "None", lines: "Open lines" },
  memories: { none: "None", table: "Table", symmetry: "Table and symmetry" },

  // Statistics
  move: "Move",
  bestMove: "Best move",
  score: "Score",
  nodes: "Nodes",
  leaves: "Leaves",
  pruned: "Pruned",
  time: "Time",
  avoided: "Avoided",
  hits: "From memory",
  effectiveBranching: "Effective branching",
  glossary: "What the numbers mean",
  meanings: {
    score:
      "What the move is worth to its player: on 3×3, +10 wins, 0 draws and −10 loses. ≈ marks an estimate, from a search that did not see the end.",
    nodes: "Positions visited, root included.",
    leaves: "Positions scored: finished, or at the depth limit.",
    pruned: "Moves never searched because of a cut-off.",
    time: "One search on this device, repeated until the clock can measure it.",
    hits: "Positions answered from the table. They count as nodes, and not as leaves.",
    effectiveBranching:
      "The b for which a full tree of the same depth, 1 + b + b² + …, has as many nodes.",
    avoided: "The share of minimax's nodes that this search never visited.",
  },

  // Play
  board: "Board",
  cellName: (cell: number, mark: string) => `Cell ${cell}, ${mark === "." ? "empty" : mark}`,
  tagline: "Play tic-tac-toe against minimax, and see the search behind every move.",
  opponent: "Opponent",
  perfect: "Perfect",
  weighedNote: "Each has its score and its nodes.",
  weighedBounds: "≤ means pruned once it could not be better.",
  opponents: { easy: "Easy", medium: "Medium", hard: "Hard", strongest: "Strongest" },
  flags: { losing: "loses", saving: "saves", hopeful: "may save" },
  queued: (cell: number) => `Thinking… Your ${cell} is next.`,
  weighedFor: (cell: number) => `What the computer weighed before playing ${cell}`,
  weighedSome: (shown: number, all: number) =>
    `${shown} of ${all}: the move played, and those that took most work.`,
  weighedEstimates: (depth: number) =>
    `Each has its nodes, and its score as estimated at depth ${depth}.`,
  weighedMove: (cell: number, score: string, nodes: string, isPlayed: boolean) =>
    `Move ${cell}${isPlayed ? ", played" : ""}: score ${score}, nodes ${nodes}`,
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
  scoresAreEstimates: "Numbers are estimates from open lines. Words are proved.",
  typeMove: "Type a position",
  moveExample: "5 or 1,1",
  place: "Place",
  computerMoves: "The computer's moves",
  noMovesYet:
    "Pick a cell. The computer's answer appears here: each move that it weighed, with its score and the work it took.",
  exploreShallower: "This search is too large to step through, so Explore offers a shallower one.",
  exploreHint: "Choose one to step through it.",
  exploreMove: (cell: number) => `${cell}: explore this search`,
  brokeTie: (searched: number, cell: number, wins: boolean) =>
    `The search returns cell ${searched}, but cell ${cell} ties with it and ${wins ? "wins sooner" : "loses later"}, so in Play the computer takes ${cell}.`,
  givenMove: (played: number, cell: number) =>
    `The computer's cell ${played} came from a link or from other settings. Its row shows the search, which picks ${cell}.`,
  totalMoves: "Total moves",
  totalNodes: "Total nodes",
  totalPruned: "Total pruned",
  meanTime: "Mean time",
  losingMove: (number: number, cell: number, held: string) =>
    `Playing cell ${cell} as move ${number} lost the game. Cell ${held} would have held.`,
  likelyLosingMove: (number: number, cell: number, held: string) =>
    `Playing cell ${cell} as move ${number} lost by force. Cell ${held} might have held: that is an estimate, from a search that could not see to the end.`,
  estimatedAt: (score: string) => `estimated at ${score}`,
  boardSize: (size: number, line: number) =>
    `${size}×${size}${line < size || size > 4 ? `, ${line} in a row` : ""}`,

  // Boards and trees
  example: "Example",
  examples: {
    visit: "Opened from another view",
    empty: "Empty board",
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
  ladder: "One technique at a time",
  technique: "Technique",
  runAgain: "Run the rest",
  notRun: "stopped",
  deepeningNote:
    "Iterative deepening with every technique, as far as three million nodes go. Short of the end of the game, a score that is no win or loss is only an estimate.",
  allTie: "Every move ties, so any of them is right.",
  byOrder: "Alpha-Beta under each move order",
  sortedNote: "Best first and worst first need the answer beforehand, so they are not timed.",
  byDepth: "The result at each depth",
  leavesBy: (algorithm: string) => `Leaves, ${algorithm}`,
  noMoveAtChance: (score: string) =>
    `The root is a chance node, so there is no move to choose. It is worth ${score}.`,
  stoppedAfter: (time: string) => `stopped at ${time}`,
  /** Each rung's name, and what it adds. */
  rungs: {
    minimax: ["Minimax", "Visits every position down to the depth limit."],
    pruning: ["+ Alpha-Beta", "Skips moves that cannot change the choice."],
    ordering: ["+ Good moves first", "Early good moves make cut-offs come sooner."],
    table: ["+ A table", "A position reached again is not searched again."],
    symmetry: ["+ Symmetry", "Nor is a turn or mirror image of one."],
  },
  growth: "Growth with depth",
  growthNote: "Leaves read in one seeded random tree of each depth, on a log scale.",
  series: { minimax: "Minimax", worst: "Worst order", random: "Random order", best: "Best order" },

  // Program
  programTitle: "Find the bug in your own program",
  programIntro:
    "Paste or drop a Python or JavaScript file, or a notebook, just as it is. Each function is tried on every position, and a failure shows the smallest board that goes wrong. To mark a class, drop many files, a folder or a zip.",
  programPrivacy: "Code runs in a sandbox in this tab, and is sent nowhere.",
  tryExample: "Try an example with a bug",
  sourceCode: "Source code",
  pasteProgram: "Paste your program here, or drop files.",
  openFiles: "Open files…",
  openFolder: "Folder…",
  starter: "Starter file",
  bringBack: "Bring back what was here",
  stop: "Stop",
  filesLeftOut: (count: number, most: number) =>
    `${count} files were left out: the limit is ${most} at a time.`,
  stages: { waiting: "Waiting…", starting: "Starting…", checking: "Checking…" },
  startingPython: "Starting Python…",
  allRight: "Right on every position tried",
  rightSoFar: "Right as far as it was tried: it is too slow to try on every position",
  wrongAnswers: (count: string) => `${count} wrong ${count === "1" ? "answer" : "answers"}`,
  wrongCount: (count: string) => `${count} wrong`,
  notJudged: "Not judged",
  notChecked: "Not checked",
  reportOutdated: "The code has changed. Press Check to try it again.",
  obstacles: {
    stopped: "Stopped",
    noPython:
      "Python could not start. Put {file} beside this page or its script. Until then, use “Any other language” below.",
    forbidden:
      "This site does not let code run in a sandbox. Open the page in a tab of its own, or use “Any other language” below.",
    neverLoads: "The program did not finish loading. Move its game loop into a function.",
    otherLanguage: "This is not Python or JavaScript. Use “Any other language” below.",
    tooLarge: "This file is over the size limit.",
    unreadable: "This file could not be read or run.",
    noFunction: "No function that searches for a move was found. An adapter can point to one.",
    unsure:
      "Some moves look wrong, like the one below, but the way to call this program was only guessed. An adapter will settle it.",
    noWay: "No way was found to get a move from this program. An adapter can show how.",
    failure: "The program could not be loaded.",
  },
  useAdapter: "Say how to call it, with an adapter",
  adapter: "Adapter: make it fit your program, then press Check",
  dropAdapter: "Remove the adapter",
  function: "Function or test",
  tried: "Tried",
  result: "Result",
  file: "File",
  rowStates: { missing: "not found", waiting: "…", running: "…", unclear: "not judged" },
  winningLine: (cells: string) => `Win on ${cells}`,
  understood: (shape: string, x: string, o: string, free: string) =>
    `Its board is ${shape}, with ${x} for X, ${o} for O and ${free} for a free cell.`,
  shapes: {
    rows: "three rows",
    flat: "a list of nine",
    padded: "a list from 1 to 9",
    map: "a map from 1 to 9",
    text: "a string",
  },
  ownNumber: "its own number",
  bothSides: "both sides",
  choosesMoves: (name: string, sides: string, form: string) =>
    `${name} moves for ${sides}, and gives ${form}.`,
  moveForms: {
    pair: "(row, col)",
    swapped: "(col, row)",
    from0: "a cell from 0",
    from1: "a cell from 1",
    board: "the board after its move",
  },
  results: { win: "wins", draw: "draws", loss: "loses" },
  choseMove: (mark: string, cell: number, result: string) =>
    `As ${mark} it chose cell ${cell}, which ${result} against best play.`,
  choseTaken: (mark: string, cell: number) => `As ${mark} it chose cell ${cell}, which is taken.`,
  gaveNoMove: (mark: string) => `As ${mark} it gave no move.`,
  rightMoves: (cells: string, result: string) =>
    `Cell ${cells} is right: it ${result}${result === "loses" ? ", as every move does" : ""}.`,
  leftBoard: (board: string) => `It left the board as ${board}.`,
  saidButTruth: (said: string, truth: string) => `It gave ${said}, but ${truth}.`,
  truths: {
    winner: (side: string) => `${side === "none" ? "nobody" : side} has won`,
    utility: (side: string) => `${side === "none" ? "nobody" : side} has won`,
    value: (side: string) => `${side === "none" ? "nobody" : side} wins with best play`,
    draw: (truth: string) => `this is ${truth === "true" ? "" : "not "}a draw`,
    over: (truth: string) => `the game is ${truth === "true" ? "" : "not "}over`,
    moves: (cells: string) => `the free cells are ${cells}, counting from 1`,
    result: (board: string) => `taking the first free cell gives ${board}`,
  },
  atLine: (line: number) => `Line ${line}:`,
  lineNumber: (line: number) => `line ${line}`,
  neverReturns: "It loops or recurses without end.",
  needsModule: (name: string) => `It needs more of ${name} than is here.`,
  playOn: "Play on from here",
  seeSearch: "See the search",
  likelyCause: "Likely cause",
  alsoFits: "This fits too",
  lookIn: (place: string) => `Look in ${place}.`,
  causes: {
    missing_line: [
      "a winning line is missed",
      "Check that the test for a winner covers three rows, three columns and both diagonals.",
    ],
    draw_before_win: [
      "a full board is tested before a win",
      "A win on the ninth move is then a draw. Test for a winner first.",
    ],
    no_move_when_lost: [
      "no move when every move loses",
      "The best score starts too high. Start it below every score, at −∞.",
    ],
    bound_as_tie: [
      "a bound is taken for a tie",
      "With α shared between the root's moves, a pruned move can return the best score and still be worse. Replace the best move only on >, not >=.",
    ],
    wrong_turn: [
      "the same side moves twice",
      "After trying a move, the next call must be for the other side, with the other mark.",
    ],
    one_sign: [
      "every win has the same sign",
      "A win for the opponent must score the opposite of a win for the computer.",
    ],
    board_changed: [
      "marks are left on the board",
      "Undo each move that is tried, before any break or return; or search a copy of every row.",
    ],
    never_returns: [
      "the search never ends",
      "Check that each call places a mark, and that a full board stops the search.",
    ],
  },
  slowWins: (count: string) =>
    `On ${count} boards it wins later than it could. That is no error: scoring 10 − depth would make it hurry.`,
  itPrunes: (name: string) => `${name} really prunes.`,
  itNeverPrunes: (name: string) => `${name} prunes nothing: it makes as many calls as Minimax.`,
  callsFollow: (conventions: string) => `Its calls follow: ${conventions}.`,
  ourCounts: "exactly our counts",
  callsFollowNothing: "Its calls follow no convention that we know.",
  seeParting: "See where they leave our search",
  classSummary: (passed: number, all: number) => `${passed} of ${all} passed`,
  saveCsv: "Save CSV",
  otherLanguage: "Any other language",
  language: "Language",
  linesSteps: [
    "1. Save the boards on which your program moves.",
    "2. Run a loop like this one, which prints each board and a cell from 1 to 9.",
    "3. Paste what it printed.",
  ],
  boardsFor: (sides: string) => `Boards for ${sides}`,
  printedLines: "What the program printed",
  linesVerdict: (right: string, all: string) => `${right} of ${all} moves are right.`,
  smallestBoard: "The smallest board that fails",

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
    `No convention we know gives ${count} on this board with ${player} to move. It may be a total over a whole game, or come from moves in random order. Print the nodes under each root move, counting that move, and see where yours depart from these.`,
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
    python_set: ["the order of a Python set", "keep the moves in a list"],
    inner_break: ["a break that leaves only the loop over columns", "return at a cut-off"],
    first_win: [
      "stopping at the first win, or a starting window of ±1",
      "start from (−∞, +∞) and stop only at a cut-off",
    ],
    table: ["a table of positions seen before", "turn the table off"],
    after_break: ["a counter placed after the break", "count at the start of each call"],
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
  fromMemory: "memory",
  unfold: "more",
  outline: "Outline",
  export: "Export",
  figure: "Figure",
  part: "Part",
  wholeTree: "Whole tree",
  background: "Background",
  white: "White",
  transparent: "Transparent",
  exportIsFolded:
    "This is too large to draw whole, so it is folded. Choose a part to export that in full.",
  figureStages: { question: "Question", step: "This step", solution: "Solution" },
  below: (node: string) => `From ${node} down`,
  save: (format: string) => `Save ${format}`,
  showAll: "Show all",
  present: "Present",
  stopPresenting: "Stop presenting",
  help: "Help",
  tooLargeToShow: (most: number) => `this tree has over ${most} leaves`,
  pseudocode: "Pseudocode",
  bestSoFar: "Best so far",
  leaf: "leaf",
  states: { waiting: "not visited", open: "open", done: "done", pruned: "pruned" },
  earlier: (count: string) => `‹ ${count} more`,
  more: (count: string) => `${count} more ›`,
  levelsAbove: (count: number) => `↑ ${plural(count, "level", "levels")}`,
  hidden: (count: string) => `${count} below`,
  tooLargeToRecord: (most: string, depth: number) =>
    `This search visits over ${most} nodes, too many to step through. Depth ${depth} would fit.`,
  exploreDepth: (depth: number) => `Explore depth ${depth}`,
  rootValue: "Root's value",
  bestMoves: "Best moves",
  bestLine: "Best play",
  thenChance: "chance decides",
  visited: "Order of visits",
  unread: "Leaves never read",
  none: "none",
  readingGuide: [
    "▲ is MAX, ▼ is MIN, ● is chance and □ is a leaf. The thick line is the chosen one.",
    "(α, β) is an open node's window as it is now, and a finished node's as it was on entry.",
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
  byLines: (own: LinesSum, other: LinesSum) =>
    `An open line is worth 1, 3, 9… by its marks: ${own.side} has ${own.sum} and ${other.side} has ${other.sum}, which makes ${own.total} − ${other.total}.`,
  reachesKnown: ({ node }: Facts, mayBeTurned: boolean) =>
    `Enter ${node}: this position${mayBeTurned ? ", or a turn or mirror image of it," : ""} was searched before, so the table answers.`,
  recalls: ({ node, best }: Facts, bound: string) =>
    `${node} returns ${best} from memory${bound ? `: its value is ${bound}, which is enough for this window` : ""}.`,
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
  exerciseKinds: {
    "alpha-beta": "Alpha-Beta",
    minimax: "Minimax values",
    chance: "Expected values",
  },
  instructions: (rule: string, isReversed: boolean) =>
    `Run Alpha-Beta from ${isReversed ? "right to left" : "left to right"}, cutting off when ${rule}. Write the number each visited node returns (▲\u00a0MAX, ▼\u00a0MIN).`,
  howToCut: {
    screen: "Click or tap an edge to prune it, or a leaf to cross it out.",
    paper: "Cut each pruned edge, or cross out each leaf that is never read.",
  },
  windowInstructions: {
    screen: "Give α and β on entry too; type inf for ∞.",
    paper: "Above each node, give α and β on entry.",
  },
  variant: (number: number) => `Variant ${number}`,
  variantsRange: (most: number) => `Type a number from 1 to ${most}.`,
  valueField: "Value",
  pruneEdge: (node: string) => `Prune the edge to ${node}`,
  ownTree: "Your tree",
  exerciseKind: "Exercise",
  practiseTree: "Practise this tree",
  takeTurns: "Clear the levels",
  valueInstructions: "Write the value of each node (▲ MAX, ▼ MIN), with no pruning.",
  classSet: "Class set",
  variants: "Variants",
  printSet: "Print the set",
  classSetNote: "A page for each variant, from this exercise on, and then their keys.",
  answerKey: "Answer key",
  studentId: "Student ID",
  printedInParts:
    "The tree is printed in parts: a node with nothing below it goes on in a later figure.",
  check: "Check",
  hint: "Hint",
  solution: "Solution",
  previousExercise: "Previous exercise",
  nextExercise: "Next exercise",
  print: "Print",
  allCorrect: (total: number) => `Correct: ${total} of ${total}.`,
  firstMistake: (score: number, total: number) => `${score} of ${total}. First mistake`,
  seeStep: "See this step",
  notFinished: (score: number, total: number) => `${score} of ${total}. Not finished`,
  unanswered: (node: string, bound: string, typed: string) =>
    `${bound || "the value"} at ${node} is ${typed ? `“${typed}”, which is not a number` : "empty"}.`,
  wrongAnswer: (node: string, bound: string, typed: string) =>
    `${bound || "the value"} at ${node} is not “${typed}”.`,
  isTheBest: (values: string, value: string, isMax: boolean, isPart: boolean) =>
    `It is the ${isMax ? "largest" : "smallest"} of ${values}, which is ${value}${isPart ? "; its other children are pruned" : ""}.`,
  isTheOnly: (value: string, isPart: boolean) =>
    `It is ${value}, from the only child that it ${isPart ? "visits" : "has"}.`,
  isTheSum: (sum: string) => `It is ${sum}.`,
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
