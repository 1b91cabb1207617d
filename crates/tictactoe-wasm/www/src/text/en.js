/** A place in words takes an article, and one such as h8 does not. */
const the = (/** @type {string} */ place) => (/^.\d/.test(place) ? place : `the ${place}`);

/** @typedef {(text: string) => string} Sentence */

/** @type {(count: number) => string} */
const movesOf = (count) => (count === 1 ? "1 move" : `${count} moves`);

export const words = {
  code: "en",

  // The fixed text of index.html, by its data-text or data-label.
  labels: {
    title: "Tic-tac-toe",
    learn: "Learn",
    darkTheme: "Dark theme",
    play: "Play",
    undo: "Undo",
    redo: "Redo",
    hints: "Hints",
    review: "Review",
    study: "Study",
    tryAgain: "Try again",
    reveal: "Show the answer",
    nextMistake: "Next mistake",
    showLines: "Engine lines",
    variations: "Lines that you tried",
    options: "Side and options",
    numbered: "Or a level from 1 to 20",
    opening: "Start from",
    emptyBoard: "The empty board",
    evenOpening: "An even opening",
    numbers: "Move numbers",
    hide: "Hide",
    show: "Show",
    older: "Show older games",
    resetGames: "Erase its earlier games too",
    backup: "Export or import your games",
    export: "Export everything",
    import: "Import a file, and keep what is here",
    moves: "Moves",
    previous: "Previous move",
    next: "Next move",
    betterLine: "Better line",
    threat: "The threat",
    takeOver: "Take over",
    retry: "Search again",
    leave: "Back to my game",
    settings: "Settings",
    game: "Game",
    classic: "Tic-tac-toe",
    mnk: "k in a row",
    gomoku: "Gomoku",
    terniLapilli: "Terni lapilli",
    more: "More games",
    misere: "Misère",
    vanishing: "Vanishing",
    ultimate: "Ultimate",
    qubic: "Qubic",
    "line-misere": "Whoever makes three in a row loses.",
    "line-vanishing":
      "Each side keeps three marks: a fourth removes its oldest, which is shown faded.",
    "line-ultimate":
      "Win three small boards in a row; the cell that you take picks the board where the other side must play.",
    "line-qubic": "Four in a row win, in a cube whose four layers lie side by side.",
    board: "Board",
    columns: "Columns",
    rows: "Rows",
    k: "In a row",
    start: "Set",
    rules: "Rules",
    "rules-gomoku": "Freestyle",
    "rules-gomoku-standard": "Standard",
    "rules-renju": "Renju",
    "rules-caro": "Caro",
    "rules-omok": "Omok",
    "line-gomoku": "Five or more in a row win. Nothing is forbidden.",
    "line-gomoku-standard": "Exactly five win. Six or more do nothing.",
    "line-renju": "Black may not make a double three, a double four or more than five.",
    "line-caro": "Exactly five win, unless the other side has closed both ends.",
    "line-omok": "Exactly five win. Neither side may make a double three.",
    rowsFrom: "Row 1 is at the",
    top: "Top",
    bottom: "Bottom",
    stones: "Stones move",
    terni: "Anywhere",
    "terni-slide": "One step",
    "terni-slide-no-centre": "One step, no centre start",
    opponent: "Opponent",
    computer: "Computer",
    human: "Two players",
    level: "Level",
    easy: "Easy",
    normal: "Normal",
    hard: "Hard",
    expert: "Expert",
    master: "Master",
    coin: "Coin toss",
    record: "Record",
    earlier: "Earlier games",
    reset: "Reset",
    resetTitle: "Reset the record?",
    cancel: "Keep it",
    share: "Copy a link to this game",
    link: "Link to this game",
    download: "Download",
    moveList: "Move list",
    puzzleTitle: "Puzzles",
    puzzle: "Puzzle",
    paste: "Open a position or a game",
    position: "Position or game",
    pasteHelp:
      "A drawn grid, a list, emoji or X.O/.O./..X for the game on the board, or a link or a game record.",
    file: "Or choose a file, or drop one on the page",
    toMove: "To move",
    auto: "X started",
    codes: "Codes for X, O, empty (numbers only)",
    open: "Put it on the board",
    privacy: "This page keeps your record in your browser and sends nothing about you anywhere.",
  },

  newGame: "New game",
  rematch: "Rematch",
  choosingOpening: "Finding an even opening…",
  guest: {
    practice: "A practice game. It does not count in your record.",
    puzzle: "Your own game is waiting.",
  },
  board: "Board",
  colours: { X: "Black", O: "White" },
  empty: "empty",
  places: [
    ...["top left", "top middle", "top right"],
    ...["middle left", "centre", "middle right"],
    ...["bottom left", "bottom middle", "bottom right"],
  ],
  cell: {
    last: "last move",
    lifted: "picked up",
    target: "can move here",
    repeating: "can draw by repetition",
    suggested: "suggested",
    near: "in the area to look at",
    supposed: "not played in the game",
    winning: "winning line",
    vanishing: "vanishes next",
    allowed: "in a board that can be played",
  },
  /** @type {Sentence} */
  smallBoard: (outcome) =>
    outcome === "draw" ? "in a drawn board" : `in a board won by ${outcome}`,
  moveNumber: (/** @type {number} */ number) => `move ${number}`,
  confirm: (/** @type {string} */ cell) => `Play ${cell}`,
  /** @type {(columns: number, rows: number, k: number) => string} */
  shape: (columns, rows, k) => `${columns}×${rows}, ${k} in a row`,
  badShape: "Columns, rows and the line to win are each a whole number from 1 to 20.",

  players: { me: "You", computer: "Computer", first: "Player 1", second: "Player 2" },
  markOf: {
    marks: { computer: "My mark", human: "Player 1’s mark" },
    stones: { computer: "My stones", human: "Player 1’s stones" },
  },
  /** @type {Sentence} */
  goesFirst: (side) => `${side}, first`,
  /** @type {Sentence} */
  goesSecond: (side) => `${side}, second`,
  turn: {
    me: "Your turn",
    computer: "The computer is thinking…",
    first: "Player 1’s turn",
    second: "Player 2’s turn",
  },
  wins: {
    me: "You win!",
    computer: "The computer wins",
    first: "Player 1 wins!",
    second: "Player 2 wins!",
  },
  /** @type {Sentence} */
  hasWon: (side) => `${side} has already won`,
  stopped: "The computer could not move",
  draw: "It’s a draw",
  repetition: "Drawn by repetition",
  pickStone: "pick a stone",
  pickCell: "pick its cell",
  /** @type {Record<string, Sentence>} */
  tossed: {
    me: (side) => `You won the toss and take ${side}.`,
    computer: (side) => `The computer won the toss and takes ${side}.`,
    first: (side) => `Player 1 won the toss and takes ${side}.`,
    second: (side) => `Player 2 won the toss and takes ${side}.`,
  },
  /** @type {(mark: string, place: string) => string} */
  placed: (mark, place) => `${mark} played ${the(place)}.`,
  /** @type {(mark: string, from: string, to: string) => string} */
  shifted: (mark, from, to) => `${mark} moved from ${the(from)} to ${the(to)}.`,
  undone: "Taken back.",
  wayBack: "Undo brings back the game before.",
  recount: "Not counted again: the record keeps a game’s first ending.",
  searchFailed: "The search stopped. Your game is safe.",
  needsConnection:
    "The engine must be downloaded once, which needs a connection. Your game is safe.",
  noWin: "That row does not win.",
  nobodyWins: (/** @type {number} */ k) =>
    `Nobody can win: ${k} in a row do not fit on this board.`,
  refused: {
    stuck: "That stone has nowhere to go.",
    centre: "The first stone may not go in the centre.",
    elsewhere: "Play in a green board.",
    pickFirst: "All your stones are down. Pick one to move.",
    step: "A stone moves one step along a line.",
  },
  /** @type {Sentence} */
  allowsRepeat: (moves) => `The reply could draw by repetition after: ${moves}`,
  /** @type {Sentence} */
  repeats: (moves) => `A third repetition, and so a draw: ${moves}`,
  /** @type {Record<string, { name: string, why: Sentence }>} */
  forbidden: {
    overline: {
      name: "overline",
      why: (cell) => `${cell} is forbidden: it makes an overline, six or more in a row.`,
    },
    "double-four": {
      name: "double four",
      why: (cell) => `${cell} is forbidden: it makes two fours at once.`,
    },
    "double-three": {
      name: "double three",
      why: (cell) => `${cell} is forbidden: it makes two open threes at once.`,
    },
  },
  /** @type {Sentence} */
  forbiddenAs: (reason) => `forbidden: ${reason}`,
  forbiddenAt: (/** @type {string[]} */ points) => `Forbidden: ${points.join(", ")}`,

  values: { win: "Win", draw: "Draw", loss: "Loss", unknown: "Not proved" },
  /** @type {(value: string, plies: number) => string} */
  valueIn: (value, plies) => `${value} in ${plies}`,
  searching: "Searching…",
  /** @type {Sentence} */
  hintsFor: (side) => `For ${side}, who is next:`,
  allLose: "Every move loses.",
  /** @type {Sentence} */
  allLoseBut: (moves) => `Every move loses, except perhaps ${moves}.`,
  unmarked: "Unmarked cells are not proved.",
  suggestion: (/** @type {string} */ cell) => `Try ${cell} (result not proved).`,
  pliesNote: "Numbers count both sides’ moves.",
  /** @type {Sentence} */
  chance: (chance) => `estimated ${chance} to win`,
  /** @type {Sentence} */
  estimates: (moves) => `Estimated chances, not proved: ${moves}`,

  /** @type {(step: number, steps: number) => string} */
  step: (step, steps) => `Move ${step} of ${steps}`,
  /** @type {(done: number, all: number) => string} */
  judged: (done, all) => `Judged ${done} of ${all} moves…`,
  /** @type {Sentence} */
  graph: (side) => `${side}’s chances after each move. Dots mark mistakes.`,
  mistake: "A mistake",
  studyHelp: "Play on the board to try an idea. The game itself stays as it is.",
  /** @type {Sentence} */
  linesFor: (side) => `Best lines for ${side}, with estimated chances`,
  /** @type {Sentence} */
  about: (chance) => `about ${chance}`,
  /** @type {(side: string, before: string, after: string) => string} */
  swing: (side, before, after) => `For ${side}: ${before} → ${after}`,
  /** @type {Sentence} */
  forcedFrom: (move) => `The other side can now force a win, starting at ${the(move)}.`,
  /** @type {Sentence} */
  findBetter: (side) => `Find a better move for ${side}.`,
  /** @type {Record<string, Sentence>} */
  grades: {
    better: (move) => `Yes, ${the(move)} is better.`,
    looksBetter: (move) => `Good: ${the(move)} looks better, though that is not proved.`,
    same: (move) => `No, ${the(move)} is what was played. Try another.`,
    noBetter: (move) => `No, ${the(move)} is no better. Try another.`,
    looksNoBetter: (move) => `Nothing was found to make ${the(move)} better. Try another.`,
  },
  /** @type {Record<string, string>} */
  turningPoint: {
    decided: "The move that lost",
    drawn: "The win that got away",
    open: "The turning point",
  },
  /** @type {Record<string, string>} */
  noTurningPoint: {
    decided: "No single move was found to lose this game.",
    drawn: "No missed win was found in this game.",
    open: "No turning point was found in this game.",
  },
  /** @type {(side: string, chance: string) => string} */
  chanceOf: (side, chance) => `${side} has an estimated ${chance} to win.`,
  verdict: {
    loses: "This is a losing move.",
    provedLost: "From this move on, the loss is proved.",
    alreadyLost: "The game was already lost.",
    wins: "This move wins the game.",
    keepsWin: "This move keeps the win.",
    onlyDraws: "This move only draws.",
    keepsDraw: "This move holds the draw.",
    unproved: "The search could not prove what this move is worth.",
    mistake: "This looks like a mistake.",
    turned: "The game probably turned here.",
  },
  reasons: {
    win: "It completes a line.",
    block: "It blocks a line.",
    fork: "It makes a fork: two threats at once.",
    "stop-fork": "It stops a fork.",
    force: "It makes a threat that must be answered.",
    "miss-win": "It lets a win go.",
    "miss-block": "It leaves a threat unblocked.",
    "allow-fork": "It lets the other side force a fork.",
    "open-three": "It makes an open three.",
    four: "It makes a four.",
    "four-three": "It makes a four-three.",
    "double-three": "It makes a double three.",
    "forbidden-block": "The only block is on a forbidden point.",
    "allow-win": "It lets the other side win at once.",
    "own-line": "It makes a line, and so loses.",
  },
  /** @type {(names: string[], more: number) => string} */
  anyOf: (names, more) =>
    new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
      more ? [...names, `${more} more`] : names,
    ),
  betterMove: "better move",
  /** By what the position was worth before the move. @type {Record<string, Sentence>} */
  better: {
    win: (moves) => `Playing ${the(moves)} would have won.`,
    draw: (moves) => `Playing ${the(moves)} would have held the draw.`,
    loss: (moves) => `Playing ${the(moves)} would have lasted longer.`,
    unknown: (moves) => `Playing ${the(moves)} would have held at least a draw.`,
    estimated: (moves) => `Playing ${the(moves)} looks better, but that is not proved.`,
  },
  line: {
    /** @type {(shown: number, all: number) => string} */
    betterLine: (shown, all) => `The better line, move ${shown} of ${all}`,
    /** @type {(shown: number, all: number) => string} */
    threat: (shown, all) => `What this move allowed, move ${shown} of ${all}`,
    /** @type {(shown: number, all: number) => string} */
    tried: (shown, all) => `Your line, move ${shown} of ${all}`,
    help: "The arrows step through it. Press any move above for the game.",
  },

  puzzle: {
    /** @type {(side: string, moves: number) => string} */
    task: (side, moves) => `${side} to win in ${movesOf(moves)}`,
    solved: "Solved!",
    wrong: "Not that move",
    /** @type {Sentence} */
    holds: (reply) =>
      `After the reply at ${the(reply)}, no win comes in time. Undo, and try again.`,
    /** @type {Sentence} */
    loses: (reply) => `The other side wins, starting at ${the(reply)}. Undo, and try again.`,
    /** @type {Sentence} */
    unproved: (reply) =>
      `The likely reply is ${the(reply)}, and no win in time was found. Undo, and try again.`,
    /** @type {Sentence} */
    hint: (move) => `Try ${the(move)}.`,
    /** @type {Record<string, string>} */
    kinds: {
      win: "You can win at once.",
      force: "Make a threat that must be answered.",
      fork: "Make two threats at once.",
      four: "Make a four.",
      "open-three": "Make an open three.",
      "four-three": "Make a four and a three at once.",
      "double-three": "Make two threes at once.",
    },
    quiet: "The move is a quiet one, with no threat yet.",
    area: "Look in the shaded area.",
    more: "Press Hints for more.",
    next: "Next puzzle",
    /** @type {(number: number, moves: number) => string} */
    option: (number, moves) => `${number}. Win in ${movesOf(moves)}`,
    /** @type {Record<string, string>} */
    standings: { solved: " ✓", helped: " ✓ with help", failed: " – to try again" },
    /** @type {(solved: number, all: number) => string} */
    count: (solved, all) => `${solved} of ${all} solved`,
  },

  recordHead: ["Against", "Won", "Drawn", "Lost"],
  /** @type {Sentence} */
  numberedLevel: (level) => `Level ${level}`,
  adapts: "Follow my results",
  /** @type {Sentence} */
  adaptsAt: (level) => `Follow my results: now ${level}`,
  /** @type {Sentence} */
  nextLevel: (level) => `The next game is at level ${level}.`,
  results: { win: "Won", draw: "Drawn", loss: "Lost", open: "Unfinished" },
  earlierReview: "Go over it",
  bringBack: "Bring back",
  imports: {
    imported: "Imported. Everything that was here is still here.",
    notOurs: "That is not a file exported from this page. Nothing was changed.",
    newer: "That file is from a newer version of this page. Nothing was changed.",
    noRoom: "This browser has no room for all of it. Keep the file.",
  },
  /** @type {Record<string, string>} */
  rivals: {
    easy: "Easy",
    normal: "Normal",
    hard: "Hard",
    expert: "Expert",
    master: "Master",
    human: "Player 2",
  },
  resetWarning: (/** @type {string} */ game) => `This erases every result of ${game}, for good.`,
  /** @type {(when: string, rival: string, moves: number) => string} */
  earlierGame: (when, rival, moves) => `${when} · ${rival} · ${movesOf(moves)}`,
  copied: "Copied.",
  notCopied: "Copy it from here.",

  dismiss: "Dismiss",
  reload: "Reload",
  notices: {
    engine: "The game could not load. It needs WebAssembly, and a connection on the first visit.",
    guide: "The guide could not load. Check your connection.",
    rules: "This game breaks those rules, so it keeps its own.",
    link: "That link does not hold a playable game. Nothing was changed.",
    linkMoves: "That link does not hold a playable game: its position or a move breaks the rules.",
    linkPlayers: "That link does not hold a playable game: its “vs” or “me” is not known.",
    unsaved: "This browser cannot save just now. You can play, but it will not be remembered.",
    kept: "Some saved data was damaged, or from a newer version. It has been kept aside.",
    update: "A new version of this page is ready.",
  },
};
