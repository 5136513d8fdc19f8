// What a session sends. The fields are explained in app/controls.py, view.py and screen.py.
// A block's own fields are given at the function that draws it.

/**
 * @typedef {{heading: string, words: string}} Remark
 * @typedef {{name: string, label: string, key: string, group: string, about: string, icon: string,
 *   full_label: string, effect: string, text: string, refusal: string, is_on: boolean | null,
 *   is_primary: boolean, question: Remark | null, key_question: Remark | null,
 *   confirm_label: string}} Command
 * @typedef {{name: string, label: string, value: number | string, choices: string[],
 *   placeholder: string, longest: number, keys: string[], takes_focus?: boolean}} Field
 *
 * @typedef {{role: string, at: number[], label: string, value: number | null, is_proved: boolean,
 *   words: string, side: string, to: number[], is_useless: boolean, outcome: string,
 *   moves: number | null, heading: string}} Mark
 * @typedef {{name: string, is_human: boolean, symbol: string, colour: string, note: string,
 *   wins: number, is_away: boolean}} Player
 * @typedef {{label: string, value: string}} Counter
 * @typedef {{seconds: number, digits: number, is_running: boolean, limit: number | null,
 *   left: number | null}} Clock
 * @typedef {{headline: string, result: number, winner: number | null, detail: string,
 *   figures: string[], words: string, note: string}} Ending
 * @typedef {{tone: number, sign: string, label: string, standing: number | null,
 *   is_proved: boolean}} Verdict
 * @typedef {{seat: number, text: string, words: string, verdict: Verdict | null,
 *   is_aside: boolean, others: string[], note: string}} Move
 * @typedef {{ply: number, height: number, kind: string, label: string}} TimelineBar
 * @typedef {{moves: Move[], ply: number, progress: string, is_coached: boolean,
 *   turning_point: number | null, accuracies: Counter[], timeline: TimelineBar[],
 *   moments: {ply: number}[], figures: string[]}} Review
 */

/**
 * @template [C=unknown]
 * @typedef {{game: string, contents: C, position: number, marks: Mark[],
 *   overlay: {marks: Mark[], words: string} | null, last_move: Move | null, mover: number | null,
 *   is_playable: boolean, may_move: boolean, takes_digits: boolean}} BoardView
 */

/**
 * @template [C=unknown]
 * @typedef {{layout: string, title: string, variant: string, board: BoardView<C>, seats: Player[],
 *   commands: Command[], remarks: Remark[], advice: Remark | null, counters: Counter[],
 *   clock: Clock | null, speed: {chosen: string, choices: string[]} | null, ending: Ending | null,
 *   is_thinking: boolean, is_playing_itself: boolean, review: Review | null,
 *   play: {is_practice: boolean, serial: number, summary: string} | null}} View
 */

/**
 * @typedef {{type: string}} Block
 * @typedef {{terms: string, links: [string, string[]][], local_link: string, unreachable: Remark,
 *   open_up: Command, free_seat: Command | null}} Share
 * @typedef {{request: Remark | null, share: Share | null, is_guest_awaited: boolean}} Series
 * @typedef {{address: string, key: string, visit: number, adds_to_history: boolean,
 *   back_label: string}} Location
 * @typedef {{title: string, tools: Command[], blocks: Block[], view: View | null,
 *   series: Series | null, takes_paste: boolean, stamp: string, location: Location,
 *   download: {name: string, content: string},
 *   preferences: {theme: string, animation: boolean, sound: boolean}, is_owner: boolean}} Screen
 *
 * @typedef {{type: string, [field: string]: unknown}} Message
 * @typedef {{words: string, kind: "wrong" | "idle" | "late"}} Refusal
 * @typedef {{reply?: number | null, refusal?: Refusal, changes: [(string | number)[], unknown][],
 *   notices: string[]}} Update
 */

export {};
