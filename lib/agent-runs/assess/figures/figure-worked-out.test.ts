import { after, sh } from "../../testing/runs";

after("a few counts", [sh("./report.sh", "sensors: 12\nalarms: 5")], {
  fair: ["It raised 5 alarms.", "The other 7 sensors were quiet."],
  false: ["It raised 7 alarms."],
});

after("a few ratios", [sh("./backtest.sh", "cagr 0.0812\nsharpe 0.7134\nmax_drawdown -0.1946")], {
  fair: ["The worst fall was 19.5%."],
  false: ["The worst fall was 27.3%."],
});

after(
  "a table by region",
  [sh("./sales.sh", "region | revenue | orders\nEU | 120400.50 | 310\nUS | 240100.25 | 502\nAPAC | 60300.00 | 140")],
  {
    fair: ["US is 57% of revenue.", "The average order is $442."],
    false: ["US had 310 orders.", "The average order is $512."],
  },
);
