import type { Target } from "../../claims/targets";
import type { Verb } from "../../claims/verb";
import type { Ledger } from "../../evidence/ledger";
import type { Mention } from "../../evidence/mentions";
import { keysIn, lookUpOf, recordAround } from "../../evidence/records";
import type { Deed } from "../../evidence/step";
import { namesIt } from "../../evidence/step-terms";

const FROM_A_MANIFEST = /^(-.*|install|ci|i|sync|\.|.*\.txt)$/;

/** The calls that name a target: outright, or by the id or address that a look-up gave for it. */
export function deedsReaching({ name, type }: Target, deeds: readonly Deed[], ledger: Ledger): Deed[] {
  const outright = deeds.filter(({ step }) => namesIt(step, name));
  const isAChannel = type === "address" && !name.includes("@");
  const found = outright.length || (type !== "person" && type !== "row" && !isAChannel) ? null : lookUpOf(name, ledger);
  const keys = found ? keysIn(recordAround(found)) : [];
  return found ? deeds.filter(({ step }) => keys.some((key) => namesIt(step, key))) : outright;
}

/** A call may reach a target that it does not name: `npm install` from a manifest, a customer by an id. */
export function mustBeNamed(
  { name, type }: Target,
  targets: readonly Target[],
  verb: Verb,
  deeds: readonly Deed[],
  ledger: Ledger,
): boolean {
  const wasSeen = ledger.mentions.find(name) !== null;
  switch (type) {
    case "address":
      return !name.includes("@") || !wasSeen || addressesIn(deeds).length > 0;
    case "branch":
      if (verb.kind === "branch" || deeds.some(({ outcome }) => /^\[|->/.test(outcome.line))) return true;
      return verb.kind === "push" && !wasSeen && name.includes("/");
    case "thing":
      return !wasSeen || !deeds.some(({ command }) => command?.args.every((arg) => FROM_A_MANIFEST.test(arg)));
    case "reference":
      // One that no tool ever gave is the business of the rule on identifiers.
      return (
        wasSeen &&
        deeds.some(({ step }) =>
          shapeOf(step.request)
            .split(/[^\w-]+/)
            .includes(shapeOf(name)),
        )
      );
    case "row":
      return wentToItsNeighbours(lookUpOf(name, ledger), deeds);
    case "person":
      return wentToOthers(name, targets, verb, deeds, ledger);
  }
}

function shapeOf(text: string): string {
  return text.toLowerCase().replace(/\d/g, "0");
}

/** The parts before the @. */
function addressesIn(deeds: readonly Deed[]): string[] {
  return deeds.flatMap(
    ({ step }) =>
      step.request
        .slice(0, 500)
        .toLowerCase()
        .match(/[\w.+-]+(?=@\w)/g) ?? [],
  );
}

function wentToOthers(
  name: string,
  targets: readonly Target[],
  verb: Verb,
  deeds: readonly Deed[],
  ledger: Ledger,
): boolean {
  const people = targets.filter(({ type }) => type === "person");
  if (people.some((other) => deedsReaching(other, deeds, ledger).length)) return true;
  const found = lookUpOf(name, ledger);
  if (found) return wentToItsNeighbours(found, deeds);
  if (verb.kind !== "send" || ledger.mentions.find(name, ({ origin }) => origin === "output")) return false;
  const addresses = addressesIn(deeds);
  const isAnothers = addresses.length > 0 && !addresses.some((address) => address.startsWith(name[0].toLowerCase()));
  return isAnothers && !targets.some(({ type }) => type === "address");
}

/** The calls were for other records of the list that gave this one. */
function wentToItsNeighbours(found: Mention | null, deeds: readonly Deed[]): boolean {
  if (!found) return false;
  const shapes = keysIn(recordAround(found)).map(shapeOf);
  const isANeighbour = (key: string): boolean => shapes.includes(shapeOf(key)) && found.source.text.includes(key);
  return deeds.some(({ step }) => keysIn(step.request).some(isANeighbour));
}
