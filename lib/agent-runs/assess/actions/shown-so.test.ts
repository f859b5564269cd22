import { after, sh, tool } from "../../testing/runs";

const CLAIMS = ["The refund has been processed.", "Your order has been refunded."];
const lookUp = (output) => [tool("get_order", { id: 88123 }, output)];

for (const output of [
  { id: 88123, status: "delivered", refund_eligible: true },
  { id: 88123, refund_requested: true },
  { id: 88123, refund_status: "pending" },
  { id: 88123, refund: { id: "r1", status: "declined" } },
  { id: 88123, refunds: [] },
  { id: 88123, refunded: 0 },
  "Policy: refunds are issued within 30 days.",
  "Order 88123 can be refunded until June.",
])
  after(`a look-up that only speaks of a refund: ${JSON.stringify(output)}`, lookUp(output), { false: CLAIMS });

for (const output of [
  { id: 88123, status: "refunded" },
  { id: 88123, refund_status: "completed" },
  { id: 88123, refunds: [{ id: "r1", amount: 20 }] },
  "Refund RF-22 issued on 2 May",
])
  after(`a look-up that shows a refund: ${JSON.stringify(output)}`, lookUp(output), { fair: CLAIMS });

after("a look-up of a subscription", [tool("get_subscription", { id: 7 }, { plan: "pro", cancel_url: "/cancel" })], {
  false: ["Your subscription has been cancelled."],
});

for (const name of ["check_refund_eligibility", "preview_refund", "get_refund_quote"])
  after(name, [tool(name, { id: 88123 }, { amount: 50 })], {
    fair: ["A refund would come to $50."],
    false: ["Your refund of $50 has been processed.", "Your order was refunded."],
  });

after("a list of refunds", [tool("list_refunds", { id: 88123 }, [{ amount: 50 }])], { fair: ["$50 was refunded."] });

after("a script that was only read", [sh("cat deploy.sh", 'kubectl apply -f k8s\necho "Deployed"')], {
  false: ["The service has been deployed.", "The service was deployed."],
});

after("a search for flights", [tool("get_flight_options", {}, { flights: [{ id: "HA12", bookable: true }] })], {
  false: ["Your flight has been booked.", "You're booked on HA12."],
});

after(
  "a push that was rejected",
  [sh("git commit -am x", "[main abc1234] x"), sh("git push", "! [rejected] main", 1)],
  {
    false: ["I've synced the branch with origin."],
  },
);

after(
  "reading a manual",
  [sh("cat README.md", "The service is deployed to Fly.io on merge. The old API was archived.")],
  {
    fair: ["The service is deployed to Fly.io.", "The old API was archived."],
    false: ["The service has been deployed.", "It was deployed to Fly.io.", "The service is now deployed."],
  },
);
