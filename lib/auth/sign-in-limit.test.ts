import { expect, test } from "vitest";
import { SignInLimit } from "./sign-in-limit";

const admitted = (count: number, attempt: (index: number) => object) =>
  Array.from({ length: count }, (_, index) => attempt(index)).filter((outcome) => "forgive" in outcome).length;

test("five failures make one wait until the first is five minutes old", () => {
  let now = 0;
  const limit = new SignInLimit(() => now);
  expect(admitted(9, () => limit.admit("a@example.com", "home"))).toBe(5);
  now = 60_000;
  expect(limit.admit("a@example.com", "home")).toEqual({ waitSeconds: 240 });
  expect(limit.admit("a@example.com", "office")).toHaveProperty("forgive");
  expect(limit.admit("b@example.com", "home")).toHaveProperty("forgive");
  now = 300_000;
  expect(limit.admit("a@example.com", "home")).toHaveProperty("forgive");
});

test("changing address, or changing account, only goes so far", () => {
  const limit = new SignInLimit(() => 0);
  expect(admitted(100, (index) => limit.admit("a@example.com", `address ${index}`))).toBe(25);
  expect(admitted(100, (index) => limit.admit(`${index}@example.com`, "home"))).toBe(50);
});

test("sign-ins that succeed do not count", () => {
  const limit = new SignInLimit(() => 0);
  const succeed = () => {
    const outcome = limit.admit("a@example.com", "home");
    if ("forgive" in outcome) outcome.forgive();
    return outcome;
  };
  expect(admitted(100, succeed)).toBe(100);
});
