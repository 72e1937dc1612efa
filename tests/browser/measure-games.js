// Plays each Python game in Chromium for five seconds, and prints its ticks a second and the time
// that Python takes for one. Run `cargo book` first, and then: node measure-games.js

import { launch, visit } from "./book.js";
import { gameIn, startAs, stepProgram } from "./gamer.js";

const TIMER = `
from time import perf_counter as clock
starts, spent = [], []
def timed():
    starts.append(clock())
    $1()
    spent.append(clock() - starts[-1])
    if len(starts) == 331:
        print(f"{300 / (starts[-1] - starts[30]):.1f} ticks a second, median {1000 * sorted(spent)[165]:.1f} ms each")
window.run(timed)`;

const browser = await launch();
await visit(browser, "my-game.html", { live: false }, async (page) => {
  await startAs(page.locator("#own-game"), "Pupil A");
  const game = gameIn(page.locator("#own-game > div.game"));
  for (const number of ["01", "02", "03", "04", "05", "07", "13"]) {
    await game.run(stepProgram(number).replace(/window\.run\((\w+)\)/, TIMER));
    await page.keyboard.down("ArrowRight");
    await game.prints("ticks");
    await page.keyboard.up("ArrowRight");
    console.log(number, (await page.locator(".game-printed").innerText()).trim());
  }
});
await browser.close();
