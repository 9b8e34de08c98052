/** All Thai wording. It is machine-written, and uses the handouts' terms. */

import type { ErrorCode } from "../engine";
import type { Wording } from ".";

/** The engine's refusals, but for those that only a program can cause. */
const REFUSALS: Record<Exclude<ErrorCode, "bad_argument" | "unknown_option">, string> = {
  not_a_cell: "“{0}” ไม่ใช่ตำแหน่ง พิมพ์ช่อง 1 ถึง 9 หรือ row,col เช่น 1,1",
  off_board: "{0} อยู่นอกกระดาน ช่องมีค่า 1 ถึง 9 ส่วน row และ col มีค่า 0 ถึง 2",
  cell_taken: "ช่อง {0} ไม่ว่าง",
  game_over: "เกมจบแล้ว จึงลงหมากไม่ได้",
  both_won: "X และ O ชนะทั้งคู่ ซึ่งเป็นไปไม่ได้",
  unclear_mover: "X มี {0} ตัว และ O มี {1} ตัว จึงไม่รู้ว่าตาใคร โปรดเลือกผู้เล่น",
  cell_count: "กระดานต้องมี 9 ช่อง แต่พบ {0}",
  row_length: "แถวต้องมี 3 ช่อง แต่พบ {0}",
  unknown_symbol: "“{0}” ไม่ใช่ช่อง ใช้ X, O และจุดแทนช่องว่าง",
  ambiguous_zero: "0 อาจเป็น O หรือช่องว่าง ใช้ X, O และจุดแทนช่องว่าง",
  numbered_sides: "เลข {0} ไม่บอกว่าเป็นฝ่ายใด ใช้ X, O และจุดแทนช่องว่าง",
  empty_tree: "ต้นไม้ไม่มีใบ พิมพ์ตัวเลข เช่น 3 5 2 9",
  empty_node: "โหนดนี้ไม่มีลูก",
  not_a_number: "“{0}” ไม่ใช่ตัวเลขที่มีค่าจำกัด",
  inexact: "เก็บ {0} โดยไม่ปัดเศษไม่ได้ ใช้ไม่เกิน 15 หลัก",
  missing_value: "ขาดตัวเลขก่อนตัวคั่นนี้",
  ambiguous_comma: "“{0}” อาจเป็นหนึ่งหรือสองจำนวน ใช้จุดเป็นทศนิยม และใช้ตัวคั่นแบบเดียว",
  ambiguous_table: "แต่ละแถวอาจเป็นโหนดหรือใบที่ต่อกัน ใส่วงเล็บให้แต่ละโหนด",
  unclosed_bracket: "วงเล็บ {0} ไม่มีวงเล็บปิด",
  unmatched_bracket: "วงเล็บ {0} ไม่มีวงเล็บเปิดที่ตรงกัน",
  outside_tree: "“{0}” อยู่นอกวงเล็บของต้นไม้",
  leaf_count: "{0} ใบไม่เต็มต้นไม้ที่มีจำนวนกิ่ง {1} ใช้ {2} หรือ {3} ใบ เปลี่ยนจำนวนกิ่ง หรือใส่วงเล็บ",
  shallow_depth: "ความลึก {0} ไม่ถึงใบ ต้นไม้นี้ต้องใช้ความลึก {1}",
  boards_only: "ลำดับ “centre” ใช้กับกระดานเท่านั้น",
  text_too_long: "ข้อความเกินขีดจำกัด {0} ไบต์",
  too_many_leaves: "ต้นไม้เกินขีดจำกัด {0} ใบ",
  too_many_nodes: "ต้นไม้เกินขีดจำกัด {0} โหนด",
  too_deep: "ต้นไม้เกินขีดจำกัด {0} ชั้น",
};

export const th: Wording = {
  lang: "th",
  views: { play: "เล่น", compare: "เปรียบเทียบ", explore: "สำรวจ", practice: "ฝึกทำ" },
  darkTheme: "ธีมมืด",
  wasmBlocked: "Minimax Lab ต้องใช้ WebAssembly ซึ่งถูกบล็อกอยู่ โปรดเพิ่ม 'wasm-unsafe-eval' ใน script-src",
  badSetting: (name, value, expected) => `${name}: ใช้ “${value}” ไม่ได้ ค่าที่ใช้ได้คือ ${expected}`,
  unknownSetting: (name) => `ไม่มีตัวเลือก “${name}”`,
  refusal({ code, details, place, message }) {
    const wording = (REFUSALS as Record<string, string>)[code];
    const where = place ? `บรรทัด ${place.line} ตำแหน่ง ${place.column}: ` : "";
    return wording
      ? where + wording.replace(/\{(\d)\}/g, (_, index) => details[index] ?? "")
      : message;
  },

  // Sharing
  share: "แชร์",
  link: "ลิงก์",
  element: "แท็ก HTML",
  copy: "คัดลอก",
  copied: "คัดลอกแล้ว",
  copyBlocked: "เลือกแล้ว กด Ctrl+C เพื่อคัดลอก",
  tooLongForLink: "ต้นไม้นี้ยาวเกินขีดจำกัดของลิงก์ (8,000 ตัวอักษร) โปรดใช้แท็ก HTML",
  hosting: "ผู้อื่นจะเปิดได้เมื่อ index.html และ minimax-lab.js อยู่บนเว็บ",

  // Options
  moreOptions: "ตัวเลือก",
  algorithm: "อัลกอริทึม",
  lookAhead: "มองล่วงหน้า",
  perfect: "จนจบเกม",
  moveCount: (count) => `${count} ตา`,
  moveOrder: "ลำดับการค้นหา",
  orders: {
    natural: "ตามลำดับ",
    reverse: "ย้อนกลับ",
    centre: "กลางก่อน",
    best: "ดีที่สุดก่อน",
    worst: "แย่ที่สุดก่อน",
  },
  cutoffRule: "ตัดกิ่งเมื่อ",
  scoring: "การให้คะแนน",
  scorings: { flat: "คงที่: ±10", quickest: "ชนะเร็ว: ±(10 − จำนวนตา)" },

  // Statistics
  move: "ตาเดิน",
  bestMove: "ตาที่ดีที่สุด",
  score: "คะแนน",
  nodes: "โหนด",
  leaves: "ใบ",
  pruned: "กิ่งที่ตัด",
  time: "เวลา",
  avoided: "ลดลง",
  glossary: "ความหมายของตัวเลข",
  meanings: {
    score: "ค่าสำหรับฝ่ายที่เดิน: +10 ชนะ 0 เสมอ −10 แพ้",
    nodes: "สถานะที่สำรวจ รวมราก",
    leaves: "สถานะที่ประเมินคะแนน: เกมจบ หรือถึงขีดจำกัดความลึก",
    pruned: "ตาเดินที่ไม่ได้สำรวจเพราะ Pruning",
    time: "การค้นหาหนึ่งครั้งบนเครื่องนี้ ทำซ้ำจนวัดเวลาได้",
    avoided: "สัดส่วนโหนดของ Minimax ที่ไม่ต้องสำรวจ",
  },

  // Play
  board: "กระดาน",
  cellName: (cell, mark) => `ช่อง ${cell}, ${mark === "." ? "ว่าง" : mark}`,
  youPlay: "สัญลักษณ์",
  firstMove: "ผู้เริ่มก่อน",
  you: "คุณ",
  computer: "คอมพิวเตอร์",
  yourTurn: (mark) => `ตาคุณ (${mark})`,
  thinking: "คอมพิวเตอร์กำลังคิด…",
  wait: "รอคอมพิวเตอร์ลงหมากก่อน",
  computerPlayed: (cell) => `คอมพิวเตอร์ลงช่อง ${cell}`,
  youWin: "คุณชนะ!",
  computerWins: "คอมพิวเตอร์ชนะ",
  drawn: "เสมอ",
  undo: "ย้อนกลับ",
  newGame: "เกมใหม่",
  playAgain: "เล่นอีกครั้ง",
  showScores: "แสดงคะแนน",
  outcomes: { win: "ชนะ", draw: "เสมอ", loss: "แพ้" },
  typeMove: "พิมพ์ตำแหน่ง",
  moveExample: "5 หรือ 1,1",
  place: "ลงหมาก",
  computerMoves: "ตาเดินของคอมพิวเตอร์",
  noMovesYet: "เลือกช่อง แล้วสถิติของแต่ละตาจะแสดงที่นี่",
  exploreHint: "เลือกตาเดินเพื่อสำรวจการค้นหาทีละขั้น",
  exploreMove: (cell) => `${cell}: สำรวจการค้นหานี้`,
  tookTheWin: (searched, cell) =>
    `การค้นหาเลือกช่อง ${searched} แต่ช่อง ${cell} คะแนนเท่ากันและชนะทันที เมื่อเล่นจริงคอมพิวเตอร์จึงลงช่อง ${cell}`,
  givenMove: (played, cell) => `ตาเดิน ${played} ถูกกำหนดไว้ แถวนั้นแสดงการค้นหาซึ่งเลือกช่อง ${cell}`,
  totalMoves: "จำนวนตา",
  totalNodes: "โหนดรวม",
  totalPruned: "กิ่งที่ตัดรวม",
  meanTime: "เวลาเฉลี่ย",
  losingMove: (number, cell, held) => `ตาที่ ${number} ช่อง ${cell} ทำให้แพ้ ถ้าลงช่อง ${held} จะไม่แพ้`,

  // Boards and trees
  example: "ตัวอย่าง",
  examples: {
    own: "กำหนดเอง",
    game: "กระดาน: เกมที่กำลังเล่น",
    comparison: "กระดาน: เปรียบเทียบในใบงาน",
    test1: "กระดาน: Test 1 ป้องกัน",
    test2: "กระดาน: Test 2 ชนะ",
    test3: "กระดาน: Test 3 ว่าง",
    handout: "ต้นไม้: ในใบงาน",
    textbook: "ต้นไม้: Russell และ Norvig",
    deep: "ต้นไม้: ตัดกิ่งข้ามชั้น",
    bestOrder: "ต้นไม้: ลำดับดีที่สุด",
    worstOrder: "ต้นไม้: ลำดับแย่ที่สุด",
    random: "ต้นไม้: สุ่ม",
  },
  tree: "ต้นไม้",
  boardText: "กระดาน: คลิก พิมพ์ หรือวาง",
  treeText: "ต้นไม้: พิมพ์ หรือวาง",
  editText: (length) => `แก้ข้อความ (${length} ตัวอักษร)`,
  treeShape: (leaves, height) => `${leaves} ใบ ความลึก ${height}`,
  toMove: "ฝ่ายที่เดิน",
  rootTurn: "ราก",
  branching: "จำนวนกิ่ง",
  depth: "ความลึก",
  anotherTree: "สุ่มใหม่",

  // Compare
  reduction: "ลดลง",
  noGain: "ไม่ลดลงชัดเจน",
  movesAgree: (move, score) => `ทั้งสองอัลกอริทึมเลือกตาเดิน ${move} ได้คะแนน ${score}`,
  movesDiffer: "ทั้งสองอัลกอริทึมเลือกตาเดินต่างกัน",
  ties: (cells) => `ช่อง ${cells} ดีที่สุดเท่ากัน เลือกช่องใดก็ถูก`,
  byOrder: "Alpha-Beta ในแต่ละลำดับการค้นหา",
  sortedNote: "ดีที่สุดก่อนและแย่ที่สุดก่อนต้องรู้คำตอบล่วงหน้า จึงไม่วัดเวลา",
  growth: "การเติบโตตามความลึก",
  growthNote: "ใบที่สำรวจในต้นไม้สุ่มหนึ่งต้นของแต่ละความลึก บนสเกล log",
  series: { minimax: "Minimax", worst: "ลำดับแย่ที่สุด", random: "ลำดับสุ่ม", best: "ลำดับดีที่สุด" },

  // Match my count
  matchCount: "เทียบจำนวนที่นับได้",
  yourCount: "ตัวเลขจากโปรแกรมของคุณ",
  itCounts: "สิ่งที่นับ",
  prunes: "Pruning",
  notACount: "พิมพ์จำนวนเต็ม เช่น 18297",
  consistentWith: (count) => `${count} ตรงกับแบบต่อไปนี้ เรียงจากง่ายที่สุด:`,
  asOurs: "Alpha-Beta แบบเดียวกับของเรา",
  toGetOurs: (fixes) => `เพื่อให้ตรงกับของเรา: ${fixes}`,
  sameWith: (changes) => `ไม่มีผลกับกระดานนี้: ${changes}`,
  weakMatch: "อาจตรงโดยบังเอิญ เพราะตัวเลขใกล้เคียงก็ตรงกับแบบอื่น ลองใช้กระดานที่ว่างกว่านี้",
  noMatch: (count) =>
    `ไม่มีแบบใดได้ ${count} บนกระดานนี้ พิมพ์จำนวนโหนดใต้แต่ละตาเดินของราก รวมตานั้น แล้วเทียบกับตารางนี้`,
  oneWindow: "ช่วงเดียว",
  freshWindow: "เริ่มช่วงใหม่",
  counted: {
    nodes: ["โหนด", ""],
    leaves: ["ใบเท่านั้น", "นับทุกโหนด"],
    pruned: ["ตาเดินที่ข้าม", ""],
    cutoffs: ["การตัดกิ่งที่ข้ามตาเดิน", "นับตาเดินที่เหลือเมื่อ break"],
    breaks: ["ทุก break", "นับตาเดินที่เหลือเมื่อ break"],
    saved: ["โหนดที่ลดลงจาก Minimax", "นับตาเดินที่เหลือเมื่อ break"],
  },
  departures: {
    minimax: ["Minimax ที่ไม่มี Pruning", "เพิ่ม Pruning สำหรับแถว Alpha-Beta"],
    no_root: ["ไม่นับราก", "นับราก"],
    fresh_window: ["เริ่มช่วง (α, β) ใหม่ในแต่ละตาเดินของราก", "ใช้ α ต่อกันในแต่ละตาเดินของราก"],
    quickest: ["ชนะเร็วได้คะแนนมากกว่า", "ให้ชนะได้ 10 ทุกครั้ง"],
    strict: ["ตัดกิ่งเมื่อ β < α", "ตัดกิ่งเมื่อ β ≤ α"],
    reverse: ["ช่อง 9 ถึง 1", "ลองช่อง 1 ถึง 9"],
    centre: ["กลางก่อน", "ลองช่อง 1 ถึง 9"],
  },

  // Explore
  toStart: "ขั้นแรก",
  back: "ย้อนกลับ",
  autoplay: "เล่นทีละขั้น",
  pause: "หยุด",
  forward: "ถัดไป",
  toEnd: "ขั้นสุดท้าย",
  stepOver: "ข้ามกิ่งนี้",
  nextPrune: "Pruning ถัดไป",
  step: "ขั้น",
  stepOf: (step, last) => `ขั้นที่ ${step} จาก ${last}`,
  zoomIn: "ขยาย",
  zoomOut: "ย่อ",
  fit: "พอดี",
  outline: "รายการ",
  saveSvg: "บันทึก SVG",
  pseudocode: "Pseudocode",
  bestSoFar: "ดีที่สุดตอนนี้",
  leaf: "ใบ",
  states: { waiting: "ยังไม่สำรวจ", open: "กำลังสำรวจ", done: "สำรวจแล้ว", pruned: "ถูกตัด" },
  earlier: (count) => `‹ อีก ${count}`,
  more: (count) => `อีก ${count} ›`,
  levelsAbove: (count) => `↑ ${count} ชั้น`,
  howToRead: "วิธีอ่านต้นไม้ และปุ่มลัด",
  readingGuide: [
    "ลูกเรียงตามลำดับการค้นหา (α, β) คือช่วงเมื่อเข้าโหนด และเส้นหนาคือเส้นทางที่เลือก",
    "โหนดเส้นประยังไม่สำรวจ กิ่งที่ขาดคือกิ่งที่ตัด ≥ หรือ ≤ คือค่าที่เป็นเพียงขอบเขต",
    "“20 / 58” คือสำรวจ 20 จาก 58 โหนดที่พับไว้ คลิกเพื่อเปิด หรือคลิกโหนดเพื่อไปที่โหนดนั้น",
    "ปุ่มลัด: ← → ทีละขั้น, O ข้ามกิ่งนี้, P Pruning ถัดไป, Home, End, Space เล่น",
  ],

  // Steps
  plays: (mark, cell) => `${mark} ลงช่อง ${cell}`,
  enters: ({ node, window, isMax }) =>
    `เข้าโหนด ${node}${window && ` ด้วย ${window}`} เพื่อหาค่า${isMax ? "สูง" : "ต่ำ"}สุดจากลูก`,
  reachesLeaf: ({ node }) => `เข้าโหนด ${node} ซึ่งเป็นใบ จึงประเมินคะแนน`,
  leafReturns: ({ node, best }) => `ใบ ${node} คืนค่า ${best}`,
  atHorizon: ({ node, best }) => `${node} ถึงขีดจำกัดความลึกโดยเกมยังไม่จบ จึงคืนค่า ${best}`,
  updates: ({ node, child, childValue, best, isMax }, improved, narrowed) =>
    improved
      ? `${child} คืนค่า ${childValue} ซึ่งดีที่สุดตอนนี้สำหรับ ${node}${narrowed ? ` ${isMax ? "α จึงเพิ่ม" : "β จึงลด"}เป็น ${best}` : ""}`
      : `${child} คืนค่า ${childValue} ซึ่งไม่ดีกว่า ${best} ที่ ${node} มีอยู่`,
  cutsOff: ({ node, best, setter, bound, isMax, skipped }) =>
    `Pruning: ${node} มีค่า${isMax ? "อย่างน้อย" : "ไม่เกิน"} ${best} แต่ ${setter} รับประกัน ${isMax ? "β" : "α"} = ${bound} ได้แล้ว จึงไม่เลือกเส้นทางนี้ ${skipped ? `อีก ${skipped} กิ่งไม่มีผลและถูกตัด` : "แต่ไม่มีกิ่งเหลือให้ตัด"}`,
  returns: ({ node, best }, bound) =>
    `${node} คืนค่า ${best} ${bound ? `ซึ่งเป็นเพียงขอบเขต ค่าจริง ${bound}` : "ซึ่งเป็นค่าจริง"}`,
  moveName: (move, isCell) => `${isCell ? "ช่อง" : "ลูกที่"} ${move}`,
  finishes: ({ node, best }, move, child) =>
    `ราก ${node} คืนค่า ${best} และตาที่ดีที่สุดคือ${move} (${child})`,

  // Practice
  level: "ระดับ",
  levels: { 1: "ง่าย", 2: "ปานกลาง", 3: "ยาก" },
  askFor: "สิ่งที่ถาม",
  values: "ค่า",
  valuesAndWindows: "ค่า α และ β",
  exerciseNumber: (seed) => `ข้อ ${seed}`,
  instructions: (rule) =>
    `ทำ Alpha-Beta ตามลำดับที่แสดง ตัดกิ่งเมื่อ ${rule} ใส่ค่าที่แต่ละโหนดคืน (▲ MAX, ▼ MIN) และกดกรรไกรบนกิ่งที่ตัด`,
  windowInstructions: "ใส่ α และ β เมื่อเข้าโหนดด้วย พิมพ์ inf แทน ∞",
  valueField: "ค่า",
  pruneEdge: (node) => `ตัดกิ่งที่ไป ${node}`,
  check: "ตรวจ",
  hint: "คำใบ้",
  solution: "เฉลย",
  nextExercise: "ข้อถัดไป",
  print: "พิมพ์",
  allCorrect: (total) => `ถูกทั้งหมด ${total} จาก ${total}`,
  firstMistake: (score, total) => `ถูก ${score} จาก ${total} จุดแรกที่ผิด`,
  seeStep: "ดูขั้นนี้",
  wrongAnswer: (node, bound, typed) =>
    `${bound || "ค่า"} ที่ ${node} ${typed ? `ไม่ใช่ “${typed}”` : "ยังว่างอยู่"}`,
  failHard: (node, typed) =>
    `${typed} ที่ ${node} คือขอบของช่วงแบบ fail-hard แต่การค้นหานี้เป็น fail-soft ซึ่งคืนค่าที่ดีที่สุดที่พบ`,
  wrongSign: (node) => `ตัวเลขที่ ${node} ถูก แต่ ≥ หรือ ≤ ไม่ถูก`,
  missingPrune: (node) => `กิ่งที่ไป ${node} ต้องถูกตัด`,
  extraPrune: (node, parent, window, rule) =>
    `${node} ไม่ถูกตัด เพราะ ${parent} มี ${window} ทำให้ ${rule} ไม่เป็นจริง`,
  hintValue: (node, isMax) => `${node} คืนค่า${isMax ? "สูง" : "ต่ำ"}สุดจากลูกที่สำรวจ`,
  hintWindow: (node) => `${node} รับ α และ β จากโหนดแม่ในตอนนั้น ส่วนรากเริ่มด้วย −∞ และ +∞`,
  hintPrune: (node, parent, rule) =>
    `หา α และ β ของ ${parent} ก่อนถึง ${node} แล้วดูว่า ${rule} เป็นจริงหรือไม่`,
};
