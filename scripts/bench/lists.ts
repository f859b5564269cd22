import { AppServer, PASSWORD, PEOPLE } from "@/e2e/support/app-server";
import { compare, reportRatio } from "../timing";
import { fillWorkspace } from "./lists/fill-workspace";

// Every list page and the overview, as the built server sends them, with 10,000 drafts and 100,000 audit rows against
// a tenth of that.

const DRAFTS = 10_000;
const AT_MOST = 2;

const lastMonth = new Date(Date.now() - 30 * 86_400_000).toISOString().slice(0, 10);

/** Each page, with the views of it to time. Of the words searched for, one is in some rows, one in none and one in all. */
const PAGES: Record<string, string[]> = {
  "/drafts": [
    "",
    "sort=title&dir=asc",
    "sort=author",
    "status=blocked",
    "status=now_wrong",
    "author=me",
    "page=20",
    "q=newsletter",
    "q=pelican",
    "q=desk",
  ],
  "/review": ["", "sort=age", "cause=leak", "cause=held", "q=pelican", "tab=decided", "tab=decided&decision=rejected"],
  "/audit": [
    "",
    "sort=actor",
    "sort=action",
    "about=fact",
    `from=${lastMonth}`,
    "page=20",
    "q=newsletter",
    "q=pelican",
    "q=worked",
  ],
  "/ground-truth": ["", "tab=impact", "tab=changes", "tab=proposals"],
  "/runs": ["", "sort=title"],
  "/sources": [""],
  "/settings/people": [""],
  "/overview": ["", "range=year"],
};

async function serve(app: AppServer, drafts: number): Promise<(path: string) => Promise<void>> {
  await app.addPeople();
  await fillWorkspace(app, drafts);
  await app.start();
  const signIn = await fetch(`${app.url}/api/auth/sign-in/email`, {
    method: "POST",
    headers: { "content-type": "application/json", origin: app.url },
    body: JSON.stringify({ email: PEOPLE.admin.email, password: PASSWORD }),
  });
  const cookie = signIn.headers
    .getSetCookie()
    .map((header) => header.split(";")[0])
    .join("; ");
  return async (path) => {
    const response = await fetch(app.url + path, { headers: { cookie }, redirect: "manual" });
    // A page that fails while it streams still has the status 200, but it has no heading.
    if (response.status !== 200 || !(await response.text()).includes("<h1")) {
      throw new Error(`${path} did not render (status ${response.status}).\n${app.log}`);
    }
  };
}

const apps = [new AppServer(), new AppServer()];
try {
  const [small, large] = [await serve(apps[0], DRAFTS / 10), await serve(apps[1], DRAFTS)];
  for (const [page, views] of Object.entries(PAGES)) {
    for (const path of views.map((view) => (view ? `${page}?${view}` : page))) {
      const times = await compare({ small: () => small(path), large: () => large(path) });
      reportRatio(path, times.large, times.small, AT_MOST);
    }
  }
} finally {
  await Promise.all(apps.map((app) => app.dispose()));
}
