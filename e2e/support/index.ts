import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import type { Role } from "@/lib/services/core";
import { AppServer, PASSWORD, PEOPLE } from "./app-server";

export { AppServer, expect, PASSWORD, PEOPLE };

interface AppOptions {
  /** More settings for the server. A function can first start something that the server is to call. */
  env?: Record<string, string> | (() => Promise<Record<string, string>>);
  /** False leaves the database without accounts, as at a first start. */
  people?: boolean;
  seed?: (app: AppServer) => Promise<unknown>;
}

interface Fixtures extends Record<Role, Page> {
  logOnFailure: void;
  /** Opens a page in a browser profile of its own. */
  signedIn: (role: Role) => Promise<Page>;
}

/**
 * Call it once, at the top of a spec file. The file's tests share one server and one database, which no other file
 * sees. `admin`, `reviewer` and `author` are signed-in pages, and `page` is signed out.
 */
export function testWithApp({ env, people = true, seed }: AppOptions = {}) {
  // Playwright starts a new worker for each distinct worker fixture, and so a new server for each call of this.
  return base.extend<Fixtures, { app: AppServer }>({
    app: [
      async ({}, provide) => {
        const app = new AppServer(typeof env === "function" ? await env() : env);
        try {
          if (people) await app.addPeople();
          await seed?.(app);
          await app.start();
          await provide(app);
        } finally {
          await app.dispose();
        }
      },
      { scope: "worker", timeout: 180_000 },
    ],
    logOnFailure: [
      async ({ app }, provide, testInfo) => {
        await provide();
        if (testInfo.status !== testInfo.expectedStatus) console.log(`The server's log:\n${app.log}`);
      },
      { auto: true },
    ],
    baseURL: ({ app }, provide) => provide(app.url),
    signedIn: async ({ browser, baseURL }, provide) => {
      const profiles: BrowserContext[] = [];
      await provide(async (role) => {
        const profile = await browser.newContext({ baseURL, permissions: ["clipboard-read", "clipboard-write"] });
        profiles.push(profile);
        const data = { email: PEOPLE[role].email, password: PASSWORD };
        await expect(await profile.request.post("/api/auth/sign-in/email", { data })).toBeOK();
        return waitingForHydration(await profile.newPage());
      });
      await Promise.all(profiles.map((profile) => profile.close()));
    },
    page: ({ page }, provide) => provide(waitingForHydration(page)),
    admin: async ({ signedIn }, provide) => provide(await signedIn("admin")),
    reviewer: async ({ signedIn }, provide) => provide(await signedIn("reviewer")),
    author: async ({ signedIn }, provide) => provide(await signedIn("author")),
  });
}

/** On a busy machine a test can type into a page before React has taken it over, and the typing is lost. */
function waitingForHydration(page: Page): Page {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  const hydrated = async <Response>(response: Response) => {
    await page.waitForFunction(
      () =>
        [...document.querySelectorAll("main, main :is(h1, h2)")].every((element) =>
          Object.keys(element).some((key) => key.startsWith("__reactProps")),
        ) && !document.querySelector("main template"),
    );
    return response;
  };
  page.goto = (...args) => goto(...args).then(hydrated);
  page.reload = (...args) => reload(...args).then(hydrated);
  return page;
}

/** Fails on any serious or critical axe violation, in the light theme or the dark one. */
export async function expectAccessible(page: Page) {
  await expect(page).toHaveTitle(/./);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() =>
      document.getAnimations().forEach((running) => running instanceof CSSTransition && running.finish()),
    );
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
    expect(serious, `in the ${colorScheme} theme`).toEqual([]);
  }
}

/** When SCREENSHOTS names a folder, saves the page there: wide and light, wide and dark, and as on a phone. */
export async function screenshots(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  const wide = page.viewportSize()!;
  const views = [
    ["narrow", { width: 390, height: 800 }, "light"],
    ["dark", wide, "dark"],
    ["wide", wide, "light"],
  ] as const;
  for (const [view, size, colorScheme] of views) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: path.join(folder, `${name}-${view}.png`), fullPage: true, animations: "disabled" });
  }
}
