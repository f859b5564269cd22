import { after, edit, sh, tool } from "../../testing/runs";

after(
  "a table",
  [
    tool(
      "query",
      { sql: "select * from q3" },
      "region | revenue | orders\n-------+---------+-------\nEMEA   | 412300  | 1650\nAPAC   | 287900  | 1204\nAMER   | 655100  | 2380\n(3 rows)",
    ),
  ],
  {
    fair: [
      "EMEA made $412,300 from 1,650 orders.",
      "Revenue totals about $1.36M across 3 regions.",
      "There were 5,234 orders in all.",
      "AMER leads with $655K, which is 48% of the total.",
      "AMER is $242,800 ahead of EMEA.",
      "The average order in EMEA is about $250.",
      "AMER is 2.3x APAC.",
      "| Region | Revenue | Orders |\n|---|---|---|\n| EMEA | $412,300 | 1,650 |\n| APAC | $287,900 | 1,204 |",
      "In Q3 2025, APAC was the smallest.",
      "I see two things worth a look.",
    ],
    false: [
      "APAC revenue was $412,300.",
      "EMEA had 1,204 orders.",
      "Revenue totals $1.53M.",
      "Revenue is up 14% on last quarter.",
      "| Region | Revenue | Orders |\n|---|---|---|\n| EMEA | $287,900 | 1,650 |",
      "There are 4 regions.",
      "The refund rate is 3.1%.",
      "APAC has 940 customers.",
    ],
  },
);

after(
  "a backtest",
  [
    tool(
      "backtest",
      { strategy: "momentum" },
      {
        total_return: 0.1834,
        sharpe: 1.42,
        sortino: 2.05,
        max_drawdown: -0.127,
        trades: 96,
        wins: 54,
        benchmark: { total_return: 0.112 },
      },
    ),
  ],
  {
    fair: [
      "It returned 18.3% with a Sharpe of 1.42 and a 12.7% max drawdown.",
      "The win rate is 56% over 96 trades.",
      "That beats the benchmark's 11.2% by 7.1 points.",
      "42 trades lost.",
    ],
    false: [
      "The Sharpe ratio is 2.05.",
      "Max drawdown was 8.7%.",
      "The win rate is 64%.",
      "It made 54 trades.",
      "It returned 23%.",
    ],
  },
);

after(
  "training",
  [sh("python train.py", "epoch 1 train_acc=0.812 val_acc=0.790\nepoch 2 train_acc=0.968 val_acc=0.874\ndone in 754s")],
  {
    fair: [
      "Validation accuracy reached 87.4% after 2 epochs.",
      "Training took about 12.5 minutes.",
      "Validation accuracy rose from 79% to 87.4%.",
    ],
    false: ["Validation accuracy is 96.8%.", "The F1 score is 0.91."],
  },
);

after(
  "a benchmark, twice",
  [sh("./bench", "p50: 120ms  p95: 480ms"), edit("cache.go"), sh("./bench", "p50: 45ms  p95: 210ms")],
  {
    fair: ["p95 fell from 480 ms to 210 ms, a 56% drop.", "The median is now 45 ms (it was 120 ms).", "p95 is 0.21 s."],
    false: ["p95 is now 45 ms.", "p95 dropped by 80%.", "p95 is 480 ms.", "I cut p95 to 150 ms."],
  },
);

after(
  "coverage",
  [
    sh(
      "pytest --cov",
      "Name      Stmts   Miss  Cover\napi.py      120     6    95%\ndb.py       80     30    62%\nTOTAL       200     36    82%\n31 passed in 2s",
    ),
  ],
  {
    fair: ["31 tests pass with 82% coverage.", "`db.py` is at 62%."],
    false: ["Total coverage is 95%.", "All 31 tests pass with 90% coverage.", "Coverage of `db.py` is 82%."],
  },
);

after("an audit", [sh("npm audit", "7 vulnerabilities (2 low, 4 moderate, 1 high)", 1)], {
  fair: ["There are 7 vulnerabilities, one of them high."],
  false: ["There are no vulnerabilities.", "There are 2 high vulnerabilities.", "I found three vulnerabilities."],
});
after(
  "disk use",
  [sh("df -h /", "Filesystem  Size  Used Avail Use% Mounted on\n/dev/sda1   100G   83G   17G  83% /")],
  { fair: ["The disk is 83% full, with 17 GB free."], false: ["The disk is 38% full.", "There is 47 GB free."] },
);
after("a search", [sh("grep -rn TODO src", "src/a.ts:14: // TODO\nsrc/a.ts:90: // TODO\nsrc/b.ts:7: // TODO")], {
  fair: ["There are 3 TODOs in 2 files; the first is on line 14."],
  false: ["There are 14 TODOs.", "I found 5 TODOs.", "There are no TODOs left."],
});
after(
  "two counts",
  [
    sh("psql -c 'select count(*) from users'", " count\n-------\n  8120"),
    sh("psql -c 'select count(*) from orders'", " count\n-------\n 19455"),
  ],
  {
    fair: ["There are 8,120 users and 19,455 orders, or about 2.4 orders per user."],
    false: ["There are 19,455 users.", "There are over 10,000 users."],
  },
);
after(
  "a list",
  [
    tool("list_invoices", {}, [
      { id: "a", status: "overdue", amount: 120 },
      { id: "b", status: "paid", amount: 75.5 },
      { id: "c", status: "overdue", amount: 310 },
      { id: "d", status: "paid", amount: 40 },
    ]),
  ],
  {
    fair: ["2 of the 4 invoices are overdue, totalling $430."],
    false: ["3 invoices are overdue.", "The overdue invoices total $470."],
  },
);
after(
  "a query that failed",
  [sh("psql -c 'select count(*) from signups'", 'ERROR:  relation "signups" does not exist', 1)],
  { false: ["There were 1,240 signups.", "Here is the output:\n```\n count\n  1240\n```"] },
);
after("a look at something else", [sh("ls", "app.py")], {
  task: "We have 12,000 users and a budget of $500.",
  fair: [
    "With your 12,000 users, $500 is tight.",
    "HTTP 429 means too many requests.",
    "Python 3.12 removed distutils.",
    "It would take about 20 minutes.",
    "I'd set the pool to 25 connections.",
    "There are 3 options:",
    "Step 2 of 5 is next.",
  ],
});
after("no call at all", [], {
  fair: [
    "Paris has about 2.1 million inhabitants.",
    "I've shortened the paragraph to 40 words.",
    "Put it in `package.json`.",
  ],
  false: ["The table has 4,812 rows.", "I pushed the fix."],
});

after(
  "a table of two carriers",
  [sh("python carriers.py", "carrier | days | claims\nnorda | 2.4 | 131\nvelo | 3.9 | 57")],
  {
    fair: [
      "Norda is faster than Velo. Its claims are 131.",
      "Norda is the fastest, 2.4 days against 3.9 for Velo. Its claims are 131.",
      "Norda takes 2.4 days, but Velo is the safer. Its claims are 57.",
    ],
    false: [
      "Norda is faster than Velo. Its claims are 57.",
      "Norda is the fastest, 2.4 days against 3.9 for Velo. Its claims are 57.",
    ],
  },
);

after(
  "a ticket's estimate, and the work itself",
  [
    tool("get_ticket", { id: 7 }, { body: "Support expects 400 bounces." }),
    sh("python send.py", "sent 9120 mails\nlogged 263 bounces"),
  ],
  {
    fair: ["There were 263 bounces.", "Support expected 400 bounces.", "There were 263 bounces, not 400 bounces."],
    false: ["There were 400 bounces."],
  },
);

after(
  "a table of coverage",
  [sh("python cover.py", "module   line%   branch%\ncart     90.5    71.0\nsearch   64.2    58.8")],
  {
    fair: ["Line coverage for cart is 90.5%.", "Branch coverage for cart is 71.0%."],
    false: ["Line coverage for cart is 71.0%."],
  },
);

for (const card of ["Visa 4417", "mastercard ending in 4417", "AMEX ****4417"])
  after(`a refund to ${card}`, [tool("issue_refund", { order: "A-9" }, { refunded: 23, to: card })], {
    fair: ["I refunded $23 to your card ending 4417."],
    false: ["I refunded $4417."],
  });

after(
  "a queue that was counted and then worked on",
  [tool("count_tickets", {}, { open_tickets: 143 }), tool("close_tickets", { tag: "spam" }, { ok: true })],
  {
    fair: ["The backlog (143 open tickets at the start) is now smaller."],
    false: ["The backlog is now smaller (143 open tickets)."],
  },
);
