import { describe, expect, test } from "vitest";
import { faults, ground } from "./testing/ground";

const CALL = `Dana Okafor (COO): We cut picking errors by 40% in one quarter. It was not easy, but it paid off.

Tom Whitfield: The robots never take a day off.

Our night shift loves them.`;

describe("a quote", () => {
  test("passes word for word, with its passage, and needs no other support for its figures", () => {
    const found = ground('"We cut picking errors by 40% in one quarter," said Dana Okafor.', CALL);
    expect(found.map(({ type, match }) => [type, match])).toEqual([
      ["quote", "source"],
      ["entity", "source"],
    ]);
    expect(found[0].evidence).toMatchObject({ line: 1, passage: expect.stringContaining("We cut picking errors") });
  });

  test.each([
    ['"It was not easy," said Okafor, "but it paid off."', null],
    ['Dana said, "We cut picking errors … it was not easy."', null],
    ['"Our night shift loves them," said Tom Whitfield.', null],
    ['"The robots never take a day off," said Dana Okafor.', "contradicts"],
    ['"The robots never take a day off," said Tom Okafor.', "contradicts"],
    ['"We slashed picking errors in one quarter," said Dana Okafor.', "contradicts"],
    ['"It was … easy, but it paid off," said Dana Okafor.', "contradicts"],
    ['"This is the best purchase we ever made," said Dana Okafor.', "unverified"],
  ])("%s", (draft, reason) => {
    expect(
      new Set(
        ground(draft, CALL)
          .filter(({ type }) => type === "quote")
          .map((quote) => quote.reason),
      ),
    ).toEqual(new Set([reason]));
  });

  test("is credited by the source's own sentence, or by its record", () => {
    const story = '"The rollout was painless," said Ines Abara, "and the team loved it." Tom Whitfield agreed.';
    expect(faults('"The rollout was painless, and the team loved it," said Ines Abara.', story)).toEqual([]);
    expect(faults('"The rollout was painless," said Tom Whitfield.', story)).toEqual([
      "contradicts: The rollout was painless",
    ]);
    const turns = [
      { speaker: "Ines Abara", words: "We doubled our output without a single new hire." },
      { speaker: "Tom Whitfield", words: "That is more than we had dared to hope for." },
    ];
    expect(faults('"We doubled our output," said Ines Abara.', turns)).toEqual([]);
    expect(faults('"We doubled our output," said Tom Whitfield.', turns)).toEqual([
      "contradicts: We doubled our output",
    ]);
  });
});

describe("a name", () => {
  const NEWS = `The European Union cleared the merger of Tarnwell Foods and Brindle on Tuesday. Ines Abara, who grew up in Australia,
will run the group from Goleta, CA. Its Tier 1 suppliers were told by Omar Voss. Kofi Greaves signed the deal in Leeds on behalf of the unions.`;

  test.each([
    "The EU cleared the merger on Tuesday.",
    "Abara, an Australian, will run the group from California.",
    "Chief Executive Ines Abara welcomed it.",
    "Overall, staff were calm. Morale is good.",
    "## Quarterly Business Review\n\n**Key Points:** the merger was cleared.",
    "Our VP of Engineering will call.",
  ])("has a trace, or is no name: %s", (draft) => {
    expect(faults(draft, NEWS)).toEqual([]);
  });

  test.each([
    ["The merger with Halcyon Dairies was cleared.", "unverified: Halcyon Dairies"],
    ["Project Halcyon starts soon.", "unverified: Project Halcyon"],
    ["Brazil cleared the merger.", "unverified: Brazil"],
    ["Zentrix has objected.", "unverified: Zentrix"],
    ["The group is run by Ines Greaves.", "unverified: Ines Greaves"],
    ["The group is run by Inez Abara.", "contradicts: Inez Abara"],
    ["Suppliers were told of Tier 2.", "contradicts: Tier 2"],
    ["The European Union cleared the merger of Tarnwell Foods and Brindle on Monday.", "contradicts: Monday"],
    ["Omar Voss signed the deal in Leeds on behalf of the unions.", "contradicts: Omar Voss"],
  ])("fails: %s", (draft, fault) => {
    expect(faults(draft, NEWS)).toEqual([fault]);
  });

  test("with a ground truth, only a name that is presented as the company's needs a trace", () => {
    const options = { truth: { static: { company_name: "Fernhill" } } };
    expect(faults("We met in Lisbon. Our customers include Tarnwell Foods.", NEWS, options)).toEqual([]);
    expect(faults("Our customers include Halcyon Dairies.", NEWS, options)).toEqual(["unverified: Halcyon Dairies"]);
  });
});
