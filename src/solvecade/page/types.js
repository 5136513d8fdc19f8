// What the server sends. A view's fields are explained in play/view.py.

/**
 * @typedef {{heading: string, words: string}} Remark
 * @typedef {{role: string, at: number[], label: string, value: number | null,
 *   is_proved: boolean, words: string, side: string, to: number[]}} Mark
 * @typedef {{name: string, label: string, key: string, group: string, about: string, icon: string,
 *   refusal: string, is_on: boolean | null, question: Remark | null, copies: string}} Action
 * @typedef {{name: string, is_human: boolean, symbol: string, colour: string, note: string,
 *   wins: number, is_away: boolean}} Player
 * @typedef {{seconds: number, digits: number, is_running: boolean, limit: number | null,
 *   left: number | null}} Clock
 * @typedef {{headline: string, result: number, winner: number | null, detail: string,
 *   figures: string[], words: string, note: string}} Ending
 * @typedef {{tone: number, sign: string, label: string, standing: number | null,
 *   is_proved: boolean}} Verdict
 * @typedef {{ply: number, height: number, kind: string, label: string}} Moment
 * @typedef {{seat: number, text: string, words: string, verdict: Verdict | null,
 *   is_aside: boolean, others: string[]}} Move
 * @typedef {{links: [string, string[]][], local: string, is_awaited: boolean,
 *   closing: Remark}} Invitation
 */

/**
 * What every screen has.
 * @typedef {object} Fields
 * @property {string} screen
 * @property {string} place
 * @property {string} [title]
 * @property {string} [table]
 * @property {string} [at] The stamp that an action must bring back.
 * @property {string} [paste]
 * @property {string[] | ""} [files]
 * @property {boolean} is_owner
 * @property {{theme: string, animation: boolean, sound: boolean}} settings
 */

/**
 * @template [P=unknown]
 * @typedef {Fields & {game: string, title: string, variant: string, picture: P, position: number,
 *   marks: Mark[], overlay: {marks: Mark[], words: string} | null, made: Move | null,
 *   seats: Player[], mover: number | null, may_move: boolean, prompt: string, actions: Action[],
 *   speed: string, speeds: string[], remarks: Remark[], advice: Remark | null,
 *   counters: {label: string, value: string}[], clock: Clock | null, ending: Ending | null,
 *   is_thinking: boolean, is_playing_itself: boolean, moves: Move[], ply: number,
 *   turning_point: number | null, timeline: Moment[], figures: string[],
 *   number: number, summary: string, progress: string, refused: string,
 *   is_a_detour: boolean, more: string[],
 *   series?: string, seat?: number | null, request: Remark | null, invitation?: Invitation, longest?: number}} View
 */

/**
 * @typedef {{name: string, label: string, caption: string, about: string, choices: string[],
 *   value: number | string, blank: string, longest: number, keys: string[]}} Field
 * @typedef {{words: string[], id?: number, resume?: string | null, replay?: string, copy?: string,
 *   question?: Remark}} Row
 * @typedef {{words: string, kind: "wrong" | "idle" | "late"}} Refusal
 * @typedef {{reply?: number | null, refusal?: Refusal, fields: Partial<Fields>,
 *   arrival: "push" | "replace" | null, notices: string[]}} Update
 */

export {};
