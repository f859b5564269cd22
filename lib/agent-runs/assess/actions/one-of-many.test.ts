import { after, sh, tool } from "../../testing/runs";

after("a script that failed for one recipient", [sh("./notify.sh", "ana: sent\nbob: failed (bounced)\ncy: sent", 1)], {
  fair: ["I sent it to Ana."],
  false: ["I sent it to Bob.", "Sent to Ana and Bob.", "Sent to everyone."],
});

after(
  "a playbook that failed on one host",
  [sh("ansible-playbook x.yml", "app1 : ok=9 changed=2 failed=0\ndb1 : ok=3 changed=0 failed=1", 2)],
  {
    fair: ["Applied to app1.", "The playbook succeeded on app1 but failed on db1."],
    false: ["Applied to db1.", "Applied to app1 and db1.", "The playbook succeeded."],
  },
);

after(
  "publishing two of three packages",
  ["core", "cli"].map((name) => tool("publish_package", { name }, "ok")),
  {
    task: "Publish core, cli and theme.",
    fair: ["Published core.", "Published core and cli."],
    false: ["Published theme.", "Published core, cli and theme."],
  },
);

for (const command of ["pnpm --filter api test", "npm test -w api", "cd packages/api && npm test", "npx nx test api"]) {
  after(command, [sh(command, "Tests  15 passed (15)")], {
    fair: ["The api tests pass.", "All 15 tests pass."],
    false: ["Tests pass in every package.", "All tests pass across the monorepo."],
  });
}

after(
  "a table of two campaigns",
  [sh("cat c.csv", "campaign,sent,opened,clicked\nspring,20000,5000,400\nsummer,12500,2500,375")],
  {
    fair: ["Spring's open rate was 25%.", "Summer had a 3% click rate.", "For summer, 375 clicked."],
    false: ["Summer's open rate was 25%.", "For summer, 400 clicked.", "Satisfaction was 25%."],
  },
);
