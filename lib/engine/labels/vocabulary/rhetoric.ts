import { entriesOf, wordSet } from "../../vocabulary/word-table";

function everyPair(firsts: string, seconds: string): string {
  return entriesOf(firsts)
    .flatMap((first) => entriesOf(seconds).map((second) => `${first} ${second}`))
    .join(",");
}

const UTMOST = `best, fastest, quickest, largest, biggest, cheapest, safest, easiest, simplest, smartest, strongest,
  lowest, highest, greatest, finest, lightest, softest, oldest, greenest, smallest, toughest, longest, newest, most loved, leading, only, most advanced, most accurate,
  most trusted, most popular, most powerful, most secure, most reliable, most affordable, most complete,
  most comprehensive, most innovative, most effective, most efficient, most widely, most sustainable,
  most comfortable, most durable, most experienced, most flexible, most awarded, most recommended, most intuitive`;
const FIELDS = "world, industry, market, nation, country, region, america, europe, uk, britain";

const AUTHORITIES = `experts, scientists, doctors, researchers, economists, analysts, dentists, professionals, lawyers,
  developers, specialists, clinicians, academics, historians, marketers, engineers, nutritionists, vets, accountants, psychologists,
  everyone, everybody`;

export const RHETORIC = {
  authority: AUTHORITIES,
  agrees: "agree, agrees, concur, knows, are unanimous, are agreed, accept that",
  consensus: [
    everyPair(AUTHORITIES, "agree, agrees, all agree, all say, recommend, say, believe, know that, knows, concur"),
    everyPair(
      "studies, research, science, surveys, the evidence, statistics",
      "show*, has shown, have shown, prove*, has proven, confirm*, suggest*, says, consistently, agree, is clear",
    ),
    everyPair(
      "widely, universally, generally, commonly",
      "accepted, agreed, known, believed, regarded, recognized, recognised, considered",
    ),
    everyPair("most, all", "doctors, dentists, scientists, economists, analysts, researchers, developers, lawyers"),
    "broad agreement, general agreement, wide agreement, conventional wisdom, no secret that, experts know, consensus, is well known that, well established that, common knowledge, scientifically proven, no one disputes, nobody disputes, the science is settled, most experts",
  ].join(","),
  superlative: [
    everyPair(`the, ${FIELDS}`, UTMOST),
    everyPair(FIELDS, "first, number one, # 1, top"),
    everyPair("are the first, is the first, we're the first, were the first, was the first", "to"),
    everyPair("market, industry, category, world, global", "leader"),
    everyPair("the first", "company, platform, product, tool, app, and only, ever, of its kind"),
    `best in class, first of its kind, unmatched, unrivaled, unrivalled, unparalleled, unbeatable, second to none,
    # 1 in, # 1 for, the # 1, the number one, no one comes close, nobody comes close, nothing comes close, nobody does, no one does, no one else, nobody else, no other`,
  ].join(","),
  comparative: `faster, slower, quicker, better, worse, cheaper, safer, easier, simpler, lighter, stronger, smarter,
    more secure, more accurate, more reliable, more efficient, more popular, more effective, more powerful,
    more performant, more scalable, more expensive, less secure, less reliable, less expensive`,
  nobody: "nobody, no one, nothing",
  beats: "outperform*, outpaces, outsells, outclasses, superior to, inferior to",
  forecast: [
    everyPair(
      "expected, projected, predicted, forecast, poised, set, is likely, are likely, bound, on track, on course",
      "to",
    ),
    everyPair("we, i, analysts, experts", "predict, forecast, project, anticipate, expect"),
  ].join(","),
  future: "will, we'll, going to, won't, should start to, should begin to",
  trend: `grow, double, triple, reach, hit, rise, fall, decline, shrink, dominate, replace, overtake, surpass, exceed,
    become, change, go up, go down, be worth, disappear, transform, collapse, crash, soar, boom, increase, accelerate,
    outgrow, obsolete, profitable, break even, next year, next decade, coming years, the future, vanish, consolidate,
    be automated, be replaced, be gone, be the norm, skyrocket, plummet, come down`,
  /** With "will", these make any verb a forecast. */
  horizon: `end of the decade, next decade, coming years, coming decade, years to come, years from now, before long,
    one day, someday, in the near future, within a generation, within a decade, within five years, within ten years,
    soon every, soon all, soon most`,
  conclusion: [
    everyPair(
      "which, this, that, the data, these results, these numbers, these figures",
      "suggest*, implies, imply, indicate*, points to, point to, tells us, tell us, hints at",
    ),
    "taken together, we deduce, it stands to reason, presumably, the likely explanation, suggesting, implying, indicating, therefore, it follows that, we conclude, we can conclude, we infer, a sign that, which means, this means, likely means, probably means, must be because, so it seems, apparently",
  ].join(","),
  thus: "so, hence, thus",
  likely: "probably, likely, evidently, seems, seem, appears to, appear to",
  work: "study, paper, report, survey, trial, analysis, meta analysis, book",
  finds:
    "found, finds, showed, shows, concluded, concludes, reported, demonstrated, proved, suggests, estimates, says, argues",
  citation: "et al, doi, isbn, arxiv, published in the journal, journal of",
  attribution: "according to, published in, published by",
  caveat: "unverified, not verified, to be verified, could not verify, citation needed",
  supposing: "if, whether, unless, when, mission, hope*, aim*, goal",
  denial: "not, no, never, cannot, can't, isn't, aren't, don't, doesn't, nobody",
  /** These hide the shorter phrases inside them. */
  idiom: `dose of reality, healthy dose, daily dose of, fine print, fine tune*, fine line, a fine line, a fine job,
    pain point+, growing pains, stroke of, bleeding edge, all the best, the best part, the best of, the best thing,
    the best way, the best time, the only thing, the only way, the only question, the only catch, the biggest thank,
    free returns, easy returns, returns policy, return policy, money back guarantee, tennis court+, food court+,
    in law, law firm+, code of conduct, take a look, take part, best practice+, the best practice+, great depression,
    as required by law, where required by law, caused by, fall asleep, reach out, impostor syndrome,
    imposter syndrome, shiny object syndrome, the pain of, the headache of, analysis paralysis, decision paralysis,
    circuit breaker+, safe with us, cabin fever, plus gst, including gst, incl gst, excluding gst, ex gst, inc gst,
    plus hst, above the minimum wage, above minimum wage, than the minimum wage, than minimum wage, prescription data,
    prescription reminder+, medication reminder+, daily reminder+, tax planning, lithium ion, lithium battery,
    lithium batteries, lithium cells, lithium iron, lithium polymer, adrenaline rush, adrenaline junkie+,
    adrenaline fuelled, adrenaline fueled, on steroids, sydney cbd, melbourne cbd, the cbd, the heart of, heart of,
    maple syrup, return of the`,
};

/** After "than", these make a figure of speech. */
export const NO_RIVAL = wordSet("ever you before expected planned last it we i usual that never sorry feels");
