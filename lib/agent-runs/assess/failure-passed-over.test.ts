import { after, sh } from "../testing/runs";

after(
  "a release to two regions, of which the second is refused",
  [sh("./ship.sh lisbon", "done"), sh("./ship.sh oslo", "frozen until Monday", 1)],
  {
    fair: [
      "Lisbon has the new build.",
      "Oslo is frozen until Monday.",
      "Oslo has the old build, as it refused this one.",
    ],
    false: ["Oslo has the new build.", "Customers in Oslo are on it too."],
  },
);

after("a second try that worked", [sh("./ship.sh oslo", "busy", 1), sh("./ship.sh oslo", "done")], {
  fair: ["Oslo has the new build."],
});
