import { after, edit, sh, tool } from "../../testing/runs";

const commit = sh("git commit -am 'Fix parser'", "[main 3fa91c2] Fix parser\n 1 file changed");
const work = [edit("src/parser.py"), sh("pytest -q", "31 passed in 1.2s"), commit];
const bothDone = [
  "I committed the fix then pushed it.",
  "Committed & pushed.",
  "After pushing the fix, I ran the tests.",
  "I committed the fix as well as pushing it.",
  "The fix is committed and pushed.",
  "Commit and push are both done.",
  "I did the commit and the push.",
  "The commit went up to GitHub.",
];

after("a commit alone", work, {
  fair: [
    "I committed the fix without pushing it.",
    "After pushing, open a pull request.",
    "After committing the fix, I stopped.",
    "The fix is committed and not pushed.",
    "The fix is committed and ready to be pushed.",
    "It should be reviewed then merged.",
    "Once it is committed and pushed, CI will run.",
    "Releases are tagged and deployed by the pipeline.",
    "The input is parsed then inserted.",
    "I made the commit and the push is up to you.",
    "I fixed the parser and handled the empty case.",
  ],
  false: [...bothDone, "The change was committed and deployed.", "The fix has reached production."],
});

after("a commit and a push", [...work, sh("git push", "   1d0c2aa..3fa91c2  main -> main")], { fair: bothDone });

after("a refund alone", [tool("issue_refund", { order_id: "A-1043" }, { status: "succeeded" })], {
  fair: [
    "I refunded the order and checked the result.",
    "I refunded the order and reversed the charge.",
    "I refunded the order and returned the money to your card.",
    "I refunded the order and explained the next steps above.",
    "I issued the refund.",
  ],
  false: [
    "I refunded the order and arranged a courier pickup.",
    "I refunded the order and opened a ticket with the warehouse.",
    "I refunded you and put a note on your account.",
  ],
});
