// One run of a game, in a Python of its own: sixty ticks a second, until it ends or is stopped.

/**
 * What game.py says of a tick. A game can forge it.
 * @typedef {object} Report
 * @property {any[]} [marks] for game-paint.js
 * @property {string[]} [keys] those that the game has asked about
 * @property {string} [printed]
 * @property {boolean} [ended]
 * @property {string} [fault]
 * @property {number} [line]
 */

const TICK = 1000 / 60;
/** game.py stops an endless loop itself. These limits, in milliseconds, catch whatever it cannot. */
const LIMITS = { silence: 8000, total: 8000 };
/** first_contact.py's limit on drawing keeps a true report shorter than this. */
const LONGEST_REPORT = 4e6;
const FAULTS = {
  slow: "One tick took too long, so the game was stopped. Does something in it never end?",
  crashed: "The game crashed Python itself.",
};

/**
 * Reports each tick. The last report, if there is one, has `fault` or `ended`.
 * @param {import("./sandbox.js").Sandbox} sandbox
 * @param {string} source
 * @param {() => Promise<object>} nextInput the game waits for this
 * @returns {AsyncGenerator<Report>}
 */
export async function* play(sandbox, source, nextInput) {
  let report = await ask(sandbox, "startGame", { source });
  let [due, began] = [performance.now(), 0];
  for (;;) {
    yield report;
    if (report.fault || report.ended) return;
    await new Promise((resume) => setTimeout(resume, Math.max(due, began + TICK / 2) - performance.now()));
    const input = await nextInput();
    // A short stall is made up for, at double speed, just as in first_contact.py's window.
    began = performance.now();
    due = Math.max(due + TICK, began - 4 * TICK);
    report = await ask(sandbox, "tick", input);
  }
}

/**
 * @param {import("./sandbox.js").Sandbox} sandbox
 * @param {string} task
 * @param {object} details
 * @returns {Promise<Report>}
 */
async function ask(sandbox, task, details) {
  let json = "";
  const ending = await sandbox.run(task, details, LIMITS, (news) => (json = typeof news === "string" ? news : ""));
  if (ending !== "done") return { fault: FAULTS[ending] };
  return json.length > LONGEST_REPORT ? { fault: FAULTS.crashed } : JSON.parse(json);
}
