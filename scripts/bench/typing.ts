import { type Browser, chromium, type Page } from "@playwright/test";
import { AppServer, PASSWORD, PEOPLE } from "@/e2e/support/app-server";
import { saveDraft } from "@/lib/services/drafts/save-draft";
import { loadSample } from "@/lib/services/truth/load-sample";
import { readSampleDraft } from "@/lib/services/truth/sample";
import { findChromium } from "../find-chromium.mjs";
import { buildIfNeeded } from "../steps.mjs";
import { percentile } from "../timing";

// Types near the top of a draft, so that every later claim moves, in a real browser against the real server.

const LONGEST_WAIT_MS = 50;
const TYPED = "Our headcount is 36 and ARR is $6.2M today. ".repeat(3);
/** After a pause the checker runs and the cards are drawn. These put the next key before, on and after that work. */
const PAUSES_MS = [190, 205, 220, 235, 250, 280, 320];
const KEY_GAP_MS = 70;

/** For each key: from the moment that the browser received it until the frame that shows it has been drawn. */
const RECORD_WAITS = `
  keyWaits = [];
  addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => keyWaits.push(performance.now() - timeStamp);
    port2.postMessage(null);
  }), true);`;

/** Processor time of the page's longest task. Unlike a wait, it does not grow when other programs are busy. */
function longestTask(trace: Buffer): number {
  type TraceEvent = { name: string; tid: number; tdur?: number; args?: { name?: string } };
  const events: TraceEvent[] = JSON.parse(String(trace)).traceEvents;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid));
  const tasks = events.filter(({ name, tid }) => name === "RunTask" && mainThreads.has(tid));
  return percentile(
    tasks.map(({ tdur = 0 }) => tdur / 1000),
    100,
  );
}

async function type(browser: Browser, page: Page): Promise<{ waits: number[]; task: number }> {
  await page.getByRole("textbox", { name: "Draft" }).click({ position: { x: 200, y: 120 } });
  await page.keyboard.press("End");
  await page.keyboard.type(" Warming up. ", { delay: 250 });
  await page.evaluate(RECORD_WAITS);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  for (const [index, word] of TYPED.split(/(?<= )/).entries()) {
    await page.keyboard.type(word, { delay: KEY_GAP_MS });
    await page.waitForTimeout(PAUSES_MS[index % PAUSES_MS.length] - KEY_GAP_MS);
  }
  return { waits: await page.evaluate<number[]>("keyWaits"), task: longestTask(await browser.stopTracing()) };
}

await buildIfNeeded();
const app = new AppServer();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await app.addPeople();
  await loadSample(app.as.admin);
  await app.start();
  const page = await browser.newPage({ baseURL: app.url, viewport: { width: 1360, height: 860 } });
  await page.request.post("/api/auth/sign-in/email", { data: { email: PEOPLE.author.email, password: PASSWORD } });

  const sample = `${await readSampleDraft()}\n`;
  const sampleWords = sample.match(/[\p{L}\p{N}]\S*/gu)!.length;
  // The short draft shows what the browser and the machine take by themselves.
  for (const copies of [1, Math.ceil(5000 / sampleWords)]) {
    const id = crypto.randomUUID();
    await saveDraft(app.as.author, { id, text: sample.repeat(copies), revision: 0 });
    await page.goto(`/drafts/${id}`);
    const { waits, task } = await type(browser, page);
    const failures = (await page.getByRole("heading", { name: "Failures" }).innerText()).replace(/\D/g, "");
    const [median, p95, longest] = [50, 95, 100].map((percent) => percentile(waits, percent));
    console.log(
      `${longest <= LONGEST_WAIT_MS ? "ok  " : "MISS"}  ${copies * sampleWords} words, ${failures} failures, ` +
        `${waits.length} keys: median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms, ` +
        `longest ${longest.toFixed(1)} ms (at most ${LONGEST_WAIT_MS} ms); ` +
        `longest task ${task.toFixed(1)} ms of processor time`,
    );
    if (longest > LONGEST_WAIT_MS) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await app.dispose();
}
