// What the text asks a reader to do, and with which demo. An instruction is the paragraph before
// a comment such as <!-- try 01-push: … -->, which names its demo.

/** @typedef {ReturnType<typeof actionsIn> & { demo: string, paragraph: Element }} Instruction */

const ARROWS = ["Left", "Right", "Up", "Down"];
/** The start of a sentence or a clause. There "move" is an order, and elsewhere it is often a noun. */
const CLAUSE = String.raw`(?:^|[.:;?!,]\s+|\b(?:and|then|now|or)\s+)`;

/**
 * The keys that some words name, and what they ask of the mouse.
 * @param {string} text
 */
export function actionsIn(text) {
  const words = text.trim().replace(/\s+/g, " ");
  const isNamed = (/** @type {string} */ arrow) =>
    new RegExp(`[a-z,] ${arrow}\\b|${arrow} (?:and|or) [A-Z]|${arrow.toLowerCase()}(?: (?:and|or) \\w+)? arrow key`).test(words);
  const arrows = /\bthe arrow keys\b/i.test(words) ? ARROWS : ARROWS.filter(isNamed);
  // "A" and "I" are keys only where they cannot be words.
  const others = words.match(/\bSpace\b|\b[B-HJ-Z]\b|(?<=[a-z] |\+)[AI]\b/g) ?? [];
  return {
    keys: [...arrows, ...others],
    points: new RegExp(`${CLAUSE}(?:move|lead|aim)\\b|\\bmouse\\b`, "i").test(words),
    clicks: /\bclick/i.test(words),
    drags: /\bdrag/i.test(words),
  };
}

/** @returns {Instruction[]} */
export function readInstructions() {
  const instructions = [];
  const comments = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) {
    const comment = /** @type {Comment} */ (comments.currentNode);
    const demo = comment.data.match(/^\s*try\s+([^\s:]+)/)?.[1];
    const paragraph = comment.parentElement?.closest("p, li") ?? comment.previousElementSibling;
    if (demo && paragraph) instructions.push({ demo, paragraph, ...actionsIn(paragraph.textContent ?? "") });
  }
  return instructions;
}
