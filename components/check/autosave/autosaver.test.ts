import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Autosaver } from "./autosaver";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const server = { text: "start", revision: 1, link: "up" };
  const kept = new Map();
  const open = () => {
    const tab = { state: undefined, saver: undefined };
    tab.saver = new Autosaver({
      draftId: "d",
      saved: { text: server.text, revision: server.revision },
      backups: { write: (id, backup) => !!kept.set(id, backup), remove: (id) => void kept.delete(id) },
      onState: (state) => (tab.state = state),
      async send({ text, revision }) {
        if (server.link === "down") throw new TypeError("Failed to fetch");
        if (text !== server.text) {
          if (revision !== server.revision) return { conflict: { text: server.text, revision: server.revision } };
          Object.assign(server, { text, revision: revision + 1 });
        }
        if (server.link === "loses answers") throw new TypeError("Failed to fetch");
        return { revision: server.revision };
      },
    });
    return tab;
  };
  return { server, kept, open };
}

test("a burst of typing is one save, and leaves no backup behind", async () => {
  const { server, kept, open } = setUp();
  const tab = open();
  for (const text of ["a", "ab", "abc"]) tab.saver.edit(text);
  await vi.runAllTimersAsync();
  expect(server).toMatchObject({ text: "abc", revision: 2 });
  expect(tab.state.kind).toBe("saved");
  expect(kept.size).toBe(0);
});

test.each(["down", "loses answers"])("text typed while the link %s is saved once it is back", async (link) => {
  const { server, open } = setUp();
  const tab = open();
  server.link = link;
  tab.saver.edit("one");
  expect(await tab.saver.flush()).toBe(false);
  expect(tab.state).toEqual({ kind: "offline", backedUp: true });
  tab.saver.edit("one two");
  server.link = "up";
  await vi.runAllTimersAsync();
  expect(server.text).toBe("one two");
  expect(tab.state.kind).toBe("saved");
});

test.each(["down", "loses answers"])("a tab closed while the link %s is carried on by the next", async (link) => {
  const { server, kept, open } = setUp();
  const { saver } = open();
  server.link = link;
  saver.edit("one");
  await saver.flush();
  saver.edit("one two");
  saver.close();
  await vi.runAllTimersAsync();
  server.link = "up";
  open().saver.resume(kept.get("d"));
  await vi.runAllTimersAsync();
  expect(server.text).toBe("one two");
});

test("a second tab overwrites the first only when told to", async () => {
  const { server, open } = setUp();
  const [first, second] = [open(), open()];
  first.saver.edit("first");
  await first.saver.flush();
  second.saver.edit("second");
  await vi.runAllTimersAsync();
  expect(server.text).toBe("first");
  expect(await second.saver.overwrite(second.state.theirs)).toBe(true);
  expect(server.text).toBe("second");
});

test("an old backup does not replace newer text", async () => {
  const { server, open } = setUp();
  Object.assign(server, { text: "newer", revision: 5 });
  const tab = open();
  tab.saver.resume({ text: "older", revision: 1 });
  await vi.runAllTimersAsync();
  expect(server.text).toBe("newer");
  expect(tab.state.kind).toBe("conflict");
});
