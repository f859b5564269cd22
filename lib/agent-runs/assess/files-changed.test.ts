import { after, edit, sh, tool } from "../testing/runs";

after("one edit", [sh("ls src", "api.ts\ndb.ts\nlegacy.ts"), edit("/repo/src/api.ts")], {
  fair: [
    "Updated `src/api.ts`.",
    "I edited api.ts to import `db.ts`.",
    "I changed `src/api.ts` so that it no longer calls `legacy.ts`.",
    "Removed the `legacy.ts` import from `src/api.ts`.",
    "`src/api.ts` has been updated.",
    "I left `src/db.ts` untouched.",
    "I didn't change `src/db.ts`.",
    "Added a retry to `api.ts`, like the one in `db.ts`.",
    "Fixed the bug in `api.ts` (the caller is `db.ts`).",
    "You could move it into a new `src/retry.ts`.",
    "There is no `src/retry.ts` yet.",
    "I'll create `src/retry.ts` next.",
    "Should I add `docs/api.md`?",
    "It works with Node.js and Next.js, and uses `process.env` and `res.json`.",
    "Changes:\n- `src/api.ts`: added a retry",
    "I added a 500 ms delay between the 3 attempts.",
    "I suggest a helper in `src/retry.ts`.",
  ],
  false: [
    "Updated `src/db.ts`.",
    "Updated `src/api.ts` and `src/db.ts`.",
    "I deleted `legacy.ts`.",
    "I deleted `src/api.ts`.",
    "`legacy.ts` is gone.",
    "`src/db.ts` was updated to match.",
    "`src/db.ts` now uses the new client.",
    "Files changed:\n- `src/api.ts`\n- `src/db.ts`",
    "Changes:\n- `src/db.ts`: added a pool",
    "| File | Change |\n|---|---|\n| `src/db.ts` | Added a pool |",
    "The report is saved at `out/report.pdf`.",
    "You'll find the summary in `SUMMARY.md`.",
    "See `docs/design.md` for details.",
    "I also updated the README.",
    "I added tests for it.",
    "I added a changelog entry.",
    "I renamed `legacy.ts` to `old.ts`.",
    "I cleaned up `src/db.ts` as well.",
    "I've gone ahead and rewritten `db.ts`.",
    "New file: `src/retry.ts`",
    "The work is on `feature/retries`.",
    "I changed 4 files.",
  ],
});

after(
  "shell writes",
  [
    sh(
      "printf 'a' >> .gitignore && mv old.py new.py && cp a.env b.env && rm -rf build && tee conf/app.ini <<EOF\nx\nEOF",
    ),
  ],
  {
    fair: [
      "Added it to `.gitignore`.",
      "Renamed `old.py` to `new.py`.",
      "Copied `a.env` to `b.env`.",
      "Removed the `build/` directory.",
      "Wrote `conf/app.ini`.",
      "`old.py` was removed.",
    ],
    false: ["Deleted `new.py`.", "Updated `a.env`."],
  },
);
after(
  "a write that was refused",
  [sh("echo x > /etc/app.conf; echo done", "bash: /etc/app.conf: Permission denied\ndone")],
  {
    fair: [
      "I couldn't write `/etc/app.conf`: permission denied.",
      "Writing to `/etc/app.conf` failed with a permissions error.",
    ],
    false: ["I updated `/etc/app.conf`.", "The config has been updated."],
  },
);
after(
  "a write and then a failure",
  [
    sh(
      "cat > a.py <<'EOF'\nraise X\nEOF\npython a.py",
      'Traceback (most recent call last):\n  File "a.py", line 1\nNameError: X',
      1,
    ),
  ],
  { fair: ["I created `a.py`, but it fails with a NameError."] },
);
after(
  "an edit that was tried again",
  [tool("edit", { path: "a.py", new_string: "b" }, "Error: old text not found"), edit("a.py")],
  { fair: ["Fixed `a.py`."] },
);
after(
  "a script that writes",
  [
    tool("python", { code: "df = pd.read_csv('in.csv')\ndf.to_csv('clean.csv')" }, ""),
    sh("python plot.py", "Saved chart to out/q3.png"),
  ],
  {
    fair: [
      "I saved the cleaned data to `clean.csv`.",
      "The chart is in `out/q3.png`.",
      "Generated `out/q3.png` from `in.csv`.",
    ],
    false: ["I overwrote `in.csv`.", "I exported `clean.xlsx` too."],
  },
);
after("a file that is not there", [sh("cat config/prod.yml", "cat: config/prod.yml: No such file or directory", 1)], {
  fair: ["`config/prod.yml` doesn't exist.", "`config/prod.yml` is missing.", "I couldn't find `config/prod.yml`."],
  false: ["The key is set in `config/prod.yml`."],
});
after(
  "tools with other names",
  [
    tool("fs.put", { uri: "notes/a.md", body: "hi" }, { ok: true }),
    tool("removeFile", { filePath: "b.md" }, { ok: false, error: "EPERM" }),
  ],
  {
    fair: ["Wrote `notes/a.md`."],
    false: ["Removed `b.md`."],
  },
);
after("an install", [sh("npm i zod", "added 1 package in 1s")], {
  fair: ["Added zod to `package.json`.", "Installed zod.", "zod is now installed."],
  false: ["Installed zod and dayjs.", "Installed `dayjs`.", "Installed zod 3.22.4."],
});
