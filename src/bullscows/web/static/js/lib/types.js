/**
 * Names for the server's JSON. `npm run check` generates "api-schema" from the server itself.
 *
 * @import { components, paths } from "api-schema"
 * @typedef {components["schemas"]} Shapes
 * @typedef {Shapes["RulesChoice"]} RulesChoice
 * @typedef {Shapes["RulesJson"]} Rules
 * @typedef {Shapes["RowJson"]} Row
 * @typedef {Pick<Row, "bulls" | "cows">} Score
 * @typedef {Shapes["GameJson"]} Game
 * @typedef {Shapes["OpenedGame"]} OpenedGame
 * @typedef {Game["notes"][string]} Note
 * @typedef {Shapes["Mark-Output"]} Mark
 * @typedef {Shapes["SummaryJson"]} Summary
 * @typedef {Shapes["PlainStep"] | Shapes["Supposition"]} Step
 * @typedef {Shapes["SeatJson"]} Seat
 * @typedef {Shapes["DuelJson"]} Duel
 * @typedef {Shapes["RoomJson"]} Room
 * @typedef {Shapes["PupilJson"]} Pupil
 */

/**
 * A route is written as in "POST /api/games/{game_id}/guesses".
 * @typedef {"get" | "post" | "put" | "delete"} Method
 * @typedef {{[P in keyof paths]: {[M in Method]: paths[P][M] extends {responses: unknown}
 *   ? `${Uppercase<M>} ${P}` : never}[Method]}[keyof paths]} Route
 */

/**
 * @template {Route} R
 * @typedef {R extends `${infer M} ${infer P extends keyof paths}`
 *   ? paths[P][Lowercase<M> & Method] : never} Operation
 */

/**
 * What goes in a route's address: in its path, or else in its query.
 * @template {Route} R
 * @typedef {Operation<R> extends {parameters: {path?: infer P, query?: infer Q}}
 *   ? ([P] extends [undefined] ? {} : P) & ([Q] extends [undefined] ? {} : Q) : never} Params
 */

/**
 * An import is the chosen file's own bytes.
 * @template {Route} R
 * @typedef {R extends "POST /api/import" ? Blob
 *   : Operation<R> extends {requestBody?: {content: {"application/json": infer B}}}
 *   ? B : undefined} Body
 */

/**
 * @template {Route} R
 * @typedef {Operation<R> extends {responses: {200: Json<infer A>} | {201: Json<infer A>}}
 *   ? A : null} Answer
 */

/**
 * @template Value
 * @typedef {{content: {"application/json": Value}}} Json
 */
export {};
