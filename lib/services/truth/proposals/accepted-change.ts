import { NotFoundError } from "../../core";
import { quoteChange } from "../edit-quotes";
import { withNewValue } from "../fact-entry";
import { factFinder } from "../fact-finder";
import { factOf, type Truth } from "../load-truth";
import { keyFromName } from "../naming";
import type { Change, FactContent, Section } from "../store/item";
import { typedValue } from "../typed-value";
import type { Proposal } from "./file-proposal";

export interface Acceptance extends Pick<Proposal, "kind" | "name" | "value" | "factKey"> {
  /** These three are for a fact that is new. */
  section?: Section;
  target?: boolean;
  internal?: boolean;
}

/** What accepting does. A value under a known name goes into that fact, and into a list as one more item. */
export function acceptedChange(truth: Truth, acceptance: Acceptance, today: string): Change {
  const { kind, name, value, factKey } = acceptance;
  if (kind === "quote") return quoteChange(truth, { speaker: name, text: value });

  const key = (kind === "alias" ? factKey : factFinder(truth)(name)) ?? keyFromName(name);
  const fact = factOf(truth, key);
  if (!fact && kind === "alias")
    throw new NotFoundError(`“${name}” is no longer in the ground truth. Decline this proposal.`);
  if (!fact) return { kind: "fact", key, content: newContent(acceptance, today) };

  const { entry } = fact;
  const changed =
    kind === "alias"
      ? { ...entry, aliases: including(entry.aliases ?? [], value) }
      : Array.isArray(entry.value)
        ? { ...entry, value: including(entry.value, value) }
        : withNewValue(fact, typedValue(value), today);
  return { kind: "fact", key, content: { ...fact, entry: changed } };
}

function newContent({ name, value, section = "static", target, internal }: Acceptance, today: string): FactContent {
  const entry = {
    value: typedValue(value),
    label: name,
    ...(section === "dynamic" && { as_of: today }),
    ...(target && { target }),
    ...(internal && { internal }),
  };
  return { kind: "fact", section, entry };
}

function including<Item>(list: Item[], item: string): (Item | string)[] {
  return list.some((known) => String(known).toLowerCase() === item.toLowerCase()) ? list : [...list, item];
}
