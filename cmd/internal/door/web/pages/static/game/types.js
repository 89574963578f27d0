// What the server sends to the game's page. The Go package show/wire says what each field means.

/** @import {Block, Board, Grid, Race, Run, Search, Span, Square} from "../shared/types.js" */

/** @typedef {{role?: string, name?: string, note?: string, commands: string[]}} Offer */
/** @typedef {{name: string, square: Square}} Room */
/** @typedef {{square: Square, side: number, kind: "locked" | "open" | "fence"}} Door */
/** @typedef {Grid & {marks: string, doors?: Door[], rooms?: Room[]}} Chart */
/** @typedef {{name: string, how: string}} Mouse */
/** @typedef {{player: string, title: string, way?: Square[], board?: Board, moves: number[]}} Replay */
/** @typedef {{name: string, standing: Standing}} Watched */
/** @typedef {{kind: "listing", paragraphs: Span[][]}} Listing */

/**
 * @typedef {object} Standing
 * @property {string} levelID
 * @property {string} level
 * @property {string} colour
 * @property {Square} square
 * @property {number} moves
 * @property {number} coins
 * @property {number} health
 * @property {number} fullHealth
 * @property {Chart} [chart]
 * @property {Board} [board]
 * @property {boolean} [isRacing]
 * @property {Board} [solved]
 * @property {Offer[]} offers
 * @property {Offer[]} [pack]
 * @property {string[]} [places]
 */

/**
 * @typedef {object} Outing
 * @property {boolean} paused
 * @property {boolean} race
 * @property {Run[]} [runs]
 * @property {[row: number, col: number, walls: number][]} [squares]
 * @property {Square[]} [goals]
 * @property {Search} [search]
 * @property {Replay} [replay]
 * @property {Block[]} verdict
 */

/**
 * @typedef {object} Message
 * @property {"welcome" | "reply" | "event"} type
 * @property {Block[]} blocks
 * @property {boolean} [last]
 * @property {boolean} [failed]
 * @property {Standing} [standing]
 * @property {Outing} [outing]
 * @property {string[]} [choices]
 * @property {string} [try]
 * @property {string} [share]
 * @property {boolean} [wasSecret]
 * @property {boolean} [asksSecret]
 * @property {{source: string, mostBytes: number}} [asksProgram]
 * @property {number} [faultLine]
 * @property {boolean} [noColour]
 * @property {boolean} [inWords]
 * @property {string} [receipt]
 * @property {string[]} [verbs]
 * @property {Mouse[]} [mice]
 * @property {string} [event]
 * @property {Room[]} [neighbours]
 * @property {Race} [race]
 * @property {string} [watching]
 * @property {Watched} [watched]
 */

/** @typedef {{reason: string, message: string}} Refusal */
/** @typedef {{world: string, name: string, suggested: string, local: boolean}} Visitor */

/**
 * Sends a line. What the story shows for it may be put in other words.
 * @typedef {(line: string, shown?: string) => void} Play
 */

export {};
