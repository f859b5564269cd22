import { chromium, type Page } from "@playwright/test";
import { AppServer, PASSWORD, PEOPLE } from "@/e2e/support/app-server";
import { saveDraft } from "@/lib/services/drafts/save-draft";
import { loadSample } from "@/lib/services/truth/load-sample";
import { readSampleDraft } from "@/lib/services/truth/sample";
import { findChromium } from "../find-chromium.mjs";
import { buildIfNeeded } from "../steps.mjs";
import { percentile } from "../timing";

// Types near the top of a draft, so that every later claim moves, in a real browser against the real server. Each
// round is typed twice: as it is, and with the checker cut off, which shows what the browser and the machine take alone.

const LONGEST_WAIT_MS = 50;
const ROUNDS = 3;
const TYPED = "Our headcount is 36 and ARR is $6.2M today. ".repeat(3);
/** After a pause the checker runs and the cards are drawn. These put the next key before, on and after that work. */
const PAUSES_MS = [190, 205, 220, 235, 250, 280, 320];
const KEY_GAP_MS = 70;

interface Key {
  wait: number;
  /** A check was running when the key came. */
  duringCheck: boolean;
}

/** Counts the checks under way. With `cutOff` set, no request reaches the worker. */
const WATCH_CHECKER = `
  checksUnderWay = 0; cutOff = false;
  Worker = class extends Worker {
    postMessage(request) {
      if (cutOff) return;
      checksUnderWay++;
      this.addEventListener("message", () => checksUnderWay--, { once: true });
      super.postMessage(request);
    }
  };`;

/** For each key: from the moment that the browser received it until the frame that shows it has been drawn. */
const RECORD_KEYS = `
  keys = [];
  addEventListener("keydown", ({ timeStamp }) => {
    const duringCheck = checksUnderWay > 0;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => keys.push({ wait: performance.now() - timeStamp, duringCheck });
      port2.postMessage(null);
    });
  }, true);`;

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

/** A new page each time, so that the typing meets a worker that is still cold. */
async function openDraft(app: AppServer, page: Page, text: string): Promise<void> {
  const id = crypto.randomUUID();
  await saveDraft(app.as.author, { id, text, revision: 0 });
  await page.goto(`/drafts/${id}`, { waitUntil: "networkidle" });
  await page.locator(".claim").first().waitFor();
  await page.getByRole("textbox", { name: "Draft" }).click({ position: { x: 200, y: 120 } });
  await page.keyboard.press("End");
}

async function type(page: Page, { cutOff = false } = {}): Promise<Key[]> {
  await page.evaluate(`cutOff = ${cutOff}; ${RECORD_KEYS}`);
  for (const [index, word] of ` ${TYPED}`.split(/(?<= )/).entries()) {
    await page.keyboard.type(word, { delay: KEY_GAP_MS });
    await page.waitForTimeout(PAUSES_MS[index % PAUSES_MS.length] - KEY_GAP_MS);
  }
  return page.evaluate<Key[]>("keys");
}

function waitAt(keys: Key[], percent: number): number {
  return percentile(
    keys.map(({ wait }) => wait),
    percent,
  );
}

function describe(keys: Key[]): string {
  const [median, p95, longest] = [50, 95, 100].map((percent) => waitAt(keys, percent).toFixed(1));
  return `${keys.length} keys: median ${median} ms, p95 ${p95} ms, longest ${longest} ms`;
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
  const copies = Math.ceil(5000 / sampleWords);
  const text = sample.repeat(copies);
  await page.addInitScript(WATCH_CHECKER);

  // Tracing slows the browser, so this round gives no waits. It also warms the server, which shares these cores.
  await openDraft(app, page, text);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await type(page);
  const task = longestTask(await browser.stopTracing());

  const checked: Key[] = [];
  const alone: Key[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const keys of [checked, alone]) {
      await openDraft(app, page, text);
      keys.push(...(await type(page, { cutOff: keys === alone })));
    }
  }

  const overlapping = checked.filter(({ duringCheck }) => duringCheck);
  if (overlapping.length === 0) throw new Error("No key came during a check, so this measured nothing.");
  const met = waitAt(checked, 100) <= LONGEST_WAIT_MS;
  console.log(`${copies * sampleWords} words; the page's longest task took ${task.toFixed(1)} ms of processor time`);
  console.log(`${met ? "ok  " : "MISS"}  with the checker, ${describe(checked)} (at most ${LONGEST_WAIT_MS} ms)`);
  console.log(`      of those, during a check, ${describe(overlapping)}`);
  console.log(`      with the checker cut off, ${describe(alone)}`);
  if (!met) process.exitCode = 1;
} finally {
  await browser.close();
  await app.dispose();
}
