// What the server sends to more than one page. The Go package show/wire says what each field means.

/** @typedef {[row: number, col: number]} Square */
/** @typedef {{role?: string, text: string}} Span */
/** @typedef {{kind: "text" | "table" | "room" | "map" | "board", paragraphs: Span[][], head?: string[], trail?: Square[]}} Block */
/** @typedef {{corner: Square, cols: number, walls: string}} Grid */
/** @typedef {[kind: number, row: number, col: number, facing: number, sign: number, value: number]} Action */

/**
 * @typedef {object} Run
 * @property {string} mouse
 * @property {Square} origin
 * @property {number} facing
 * @property {Action[]} actions
 * @property {boolean} cut
 * @property {boolean} solved
 * @property {number} moves
 * @property {number} turns
 * @property {string} reason
 * @property {Square[]} path
 * @property {Fault} [fault]
 */

/** @typedef {{line: number, message: string, hitWall: boolean}} Fault */

/** @typedef {"arrow" | "switch" | "number" | "chaser" | "open-gate" | "shut-gate"} Look */
/** @typedef {{look: Look, name: string, symbol: string, square: Square, side: number, group: number}} Piece */
/** @typedef {{you: Square, heading: number, changed?: Record<string, Piece>}} Frame */
/** @typedef {{rule: string, how: string, waits: boolean, grid: Grid, goal: Square, frames: Frame[], pieces: Piece[]}} Board */
/** @typedef {{waves: Square[][], board: Board}} Search */

/**
 * @typedef {object} Race
 * @property {string} code
 * @property {string} opener
 * @property {string} course
 * @property {"open" | "countdown" | "running" | "over"} stage
 * @property {number} countdown
 * @property {number} millis
 * @property {number} field
 * @property {number} finishers
 * @property {Racer[]} racers
 */

/**
 * @typedef {object} Racer
 * @property {string} name
 * @property {number} rank
 * @property {"waiting" | "racing" | "away" | "finished" | "retired"} status
 * @property {boolean} [isYou]
 * @property {boolean} [isPacer]
 * @property {number} [quarters]
 * @property {number} [moves]
 * @property {number} [millis]
 * @property {boolean} [assisted]
 */

export {};
