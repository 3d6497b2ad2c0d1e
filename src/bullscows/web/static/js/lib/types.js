/**
 * The server's JSON. The schema at /openapi.json describes it in full.
 *
 * @typedef {{mode?: string, level?: string, length?: number, symbols?: number,
 *   repeats?: boolean, guesses?: number}} RulesChoice
 * @typedef {Required<RulesChoice> & {leading_zero: boolean, alphabet: string, names: string[],
 *   title: string, description: string}} Rules
 * @typedef {{bulls: number, cows: number}} Score
 * @typedef {Score & {guess: string}} Row
 * @typedef {"out" | "in"} Note
 * @typedef {{id: string, kind: string, rules: Rules, daily: string | null,
 *   status: "playing" | "won" | "lost", rows: Row[], guesses_left: number,
 *   notes: Record<string, Note>, hints_allowed: boolean, created_at: number,
 *   secret: string | null}} Game
 * @typedef {{name: string, mine: boolean, taken: boolean, ready: boolean, secret: string | null,
 *   game: Game | null}} Seat
 * @typedef {{id: string, rules: Rules, opponent: string, answering_turn: boolean, first: number,
 *   seats: Seat[], turn: number | null, over: boolean, winner: number | null,
 *   resigned: number | null, rematch: string | null}} Duel
 * @typedef {{id: string, join_code: string, rules: Rules, round: number, racing: boolean,
 *   secret: string | null, expires_at: number}} Room
 */
export {};
