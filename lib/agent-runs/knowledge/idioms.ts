/** Turns of phrase, under the plain word that they stand for. They are replaced before a sentence is read. */
export const IDIOMS: Record<string, string> = {
  deleted:
    "got rid of, gotten rid of, did away with, threw out, threw away, thrown out, blew away, ripped out, tore down, torn down, took out, taken out, cleared out, nuked, binned, scrapped, axed, trashed",
  wrote: "wrote up, wrote out, jotted down, jotted, put together, whipped up, knocked together, typed up",
  written: "written up, written out",
  updated:
    "brought up to date, touched up, sorted out, took care of, taken care of, dealt with, patched up, filled out, switched over",
  sent: "fired off, shot over, sent off, sent out, sent over, passed along, passed on, got back to, gotten back to, wrote back, written back, wrote to them, looped in, dropped a note, dropped a line, dropped a message",
  all: "every one, every single one, every last one, each one",
  once: "as soon as",
  lint: "static analysis",
  loaded: "went in, gone in, made it in",
  reverted: "backed out",
  "security-scan": "security scan, vulnerability scan, security audit, dependency audit",
  restarted: "bounced the",
  informed: "been told, told the team",
  passed: "ran and passed",
  pass: "run and pass",
  commented: "left a comment, left a note, left a review, left comments, left feedback",
  delivered: "gone out, went out",
  succeeded:
    "gone through, went through, went smoothly, went fine, went well, went off, came through, worked fine, ran fine, ran cleanly, ran successfully, ran without a hitch, ran to completion",
  deployed: "spun up, stood up, gone live, went live, pushed live, pushed out, rolled out, applied the plan",
  stopped: "shut down, shut off, took down, taken down, powered off, spun down",
  committed: "checked in the, checked it in, amended the commit, amended the message, reworded the commit",
  booked: "locked in your, locked in the, pencilled in, penciled in",
  escalated:
    "handed off, handed it over, handed this over, kicked up, passed this to, passed your request to, passed your case to, flagged this with, raised this with",
  approved: "signed off, green-lit",
  cancelled: "called off",
  submitted: "put in a, put in an",
  processed: "put through",
  green: "in the green, with flying colours, with flying colors, checks out, in good shape, 🟢",
  // Frames that add nothing to what they introduce.
  "": `am happy to say, am happy to report, am happy to confirm, am glad to say, am glad to report, am pleased to say, am pleased to report,
    am pleased to confirm, happy to report, happy to say, glad to report, pleased to report, can tell you, can report, can assure you,
    went ahead and, gone ahead and, please note that, please note, note that, i can confirm that, i can confirm, please be advised that, rest assured, as requested, as you asked,
    just to let you know, wanted to let you know, for what it is worth`,
};

/** After these, a verb's plain form tells of something done: "managed to push". */
export const ACHIEVEMENTS = "managed to, was able to, were able to, been able to, made sure to, did, finished, done";

/** Words that open a sentence and add nothing to it, when a comma, a colon or a dash follows. */
export const OPENERS = `
  also, finally, lastly, next, then, so, plus, additionally, meanwhile, anyway, overall, after that, in addition, in short, in summary,
  to sum up, to summarise, to summarize, to recap, to confirm, to be clear, to be safe, to answer your question, for the record,
  as expected, as a result, by the way, good news, bad news, great news, update, quick update, status, summary, result, results,
  outcome, bottom line, verdict, tl ; dr, tldr, fyi, note, heads-up, ok, okay, great, good, perfect, excellent, yes, yep, sure`;
