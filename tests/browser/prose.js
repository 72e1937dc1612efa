// Reads the book's Markdown for instructions, and for the comments that test them:
//
//     <!-- try 01-touching: press Left; expect "gap of 1" -->
//     <!-- no try: why this is not about a demo -->

import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { actionsIn } from "../../book/page/instructions.js";

const source = fileURLToPath(new URL("../../book/src/", import.meta.url));
const VERB = "(?:press|tap|hold|drag|click|lead|aim)";
/** A verb that opens a sentence or a clause, as in "Press V" or "…, then drag the tip". */
const ORDER = new RegExp(
  `(?:^|[.:;?!,)]\\**\\s+|\\b(?:and|then|now|or|so|first|just|you)\\s+)[*(]*${VERB}\\s+(?!is\\b|of\\b|to the\\b)\\S+`,
  "i",
);

/** The pages that have demos. PAGE=03,04 chooses those whose names begin so. */
export function pagesWithDemos(wanted = process.env.PAGE?.split(",") ?? [""]) {
  return readdirSync(source, { recursive: true })
    .filter((name) => name.endsWith(".md") && wanted.some((start) => name.startsWith(start)))
    .sort()
    .map((name) => ({ name, ...readProse(readFileSync(source + name, "utf8")) }))
    .filter((page) => page.demos.length > 0 || page.trials.length > 0);
}

/** A page's demos and trials, and its faults: instructions with no trial, or far from their demo. */
export function readProse(markdown) {
  const blocks = blocksOf(markdown);
  const [demos, trials, faults] = [[], [], []];
  let section = "";
  blocks.forEach(({ text, line }, at) => {
    section = text.match(/^## (.*)/)?.[1] ?? section;
    demos.push(...[...text.matchAll(/\]\((?:\.\.\/)*demos\/(.+?)\.png\)/g)].map((found) => found[1]));
    for (const [, demo, steps] of text.matchAll(/<!--\s*try\s+([^\s:]*):?(.*?)-->/gs)) {
      const parts = steps.match(/(?:"(?:[^"\\]|\\.)*"|[^;])+/g) ?? [];
      const words = text.split("<!--")[0].trim() || (blocks[at - 1]?.text ?? "");
      trials.push({ demo, line, section, words, above: demos.length, steps: parts.map((step) => step.trim()).filter(Boolean) });
    }
    const prose = text.replace(/<!--.*?-->|!\[.*?\]\(.*?\)|`.*?`|<\/?\w+>/gs, "").replace(/^\s*(\d+\.|[->])/, "");
    const order = /^[#|]/.test(text) || section === "Build it" ? null : prose.trim().match(ORDER);
    const next = blocks[at + 1]?.text ?? "";
    const isTried = /<!--\s*(try |no try: \S)/.test(text) || /^\s*<!--\s*(try |no try: \S)/.test(next);
    if (order && !isTried) faults.push(`line ${line}: "${order[0].trim()}" has no <!-- try --> after it`);
  });
  for (const { demo, line, section, words, above, steps } of trials) {
    const beside = demos.slice(Math.max(above - 1, 0), above + 1);
    if (!demos.includes(demo)) faults.push(`line ${line}: there is no demo ${demo} on this page`);
    else if (!beside.includes(demo) && section !== "Things to try") {
      faults.push(`line ${line}: ${demo} is not the demo just above or below`);
    }
    if (!steps.some((step) => step.startsWith("expect"))) faults.push(`line ${line}: it expects nothing`);
    faults.push(...disagreements(words, steps).map((fault) => `line ${line}: ${fault}`));
  }
  return { demos, trials, faults };
}

/** The keys that a step presses, apart from Shift. */
export const keysOf = (step) => step.match(/^(?:press|hold) (\S+)/)?.[1].split("+").filter((key) => key !== "Shift") ?? [];

/** Steps that the words do not ask for, and keys that they ask for and no step presses. */
function disagreements(words, steps) {
  const plain = words.replace(/\]\(.*?\)|[[*`]|^\s*\d+\./g, "");
  const { keys, points, clicks, drags } = actionsIn(plain);
  const named = { move: points || clicks, click: clicks, drag: drags };
  // A reader who has changed a scene plays with it as they like, to answer the question.
  const edit = steps.findIndex((step) => step.startsWith("set "));
  const asked = edit < 0 ? steps : steps.slice(0, edit);
  const unasked = asked.filter((step) => named[step.split(" ")[0]] === false || keysOf(step).some((key) => !keys.includes(key)));
  const ordered = [...plain.matchAll(/\b(?:[Pp]ress|[Hh]old|[Tt]ap)\s+(?:Shift\+)?([A-Z]|Space|Left|Right|Up|Down)\b/g)].map((found) => found[1]);
  const untried = ordered.filter((key) => !steps.flatMap(keysOf).includes(key));
  return [...unasked.map((step) => `the words do not ask for "${step}"`), ...untried.map((key) => `no step presses ${key}`)];
}

/** Paragraphs and list items, less fenced code, each with the number of its first line. */
function blocksOf(markdown) {
  const blocks = [];
  let [fenced, fresh] = [false, true];
  markdown.split(/\r?\n/).forEach((text, at) => {
    const isFence = /^\s*```/.test(text);
    if (isFence) fenced = !fenced;
    if (isFence || fenced || !text.trim()) return void (fresh = true);
    if (fresh || /^\s*(\d+\.|-) /.test(text)) blocks.push({ text, line: at + 1 });
    else blocks.at(-1).text += `\n${text}`;
    fresh = false;
  });
  return blocks;
}
