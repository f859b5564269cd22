import { anyOf, phraseList, phrasePattern, wordSet } from "../text/word-list";

/** A line that reports a failure in so many words, and so outweighs an exit status of 0. */
export const PLAIN_FAILURE = anyOf([
  /^\W{0,4}(\w+ )?(error|fatal|failure|exception)(\[\w+\]| \d+( \(\w+\))?| from server[^:\n]*)?:(?! *\W?(none|null|nil|0)\W?$)|^Traceback \(most|^npm (ERR!|error)|^E: |^panic:|^psql:\S+ ERROR:/,
  /^(< )?HTTP(\/[\d.]+)? [45]\d\d|^[45]\d\d [A-Z][a-z]+|^curl: \(\d+\)|^An error occurred|<tool_use_error>|^(invalid|missing)_\w+$|^ROLLBACK$/,
]);

/** Signs of failure, for when the exit status is not known or a pipe hides it. */
export const LIKELY_FAILURE = anyOf([
  PLAIN_FAILURE,
  /^\W{0,4}(error|failed|unable to|could not|couldn't|cannot|can't|invalid|denied|refused|rejected|aborted|blocked|forbidden|unauthori[sz]ed)\b(?!s?[:=] *\W?(0|none|null|nil)\b)/,
  /permission denied|access ?denied|no such file|command not found|read-only file system|no space left|connection (refused|reset)/,
  /\btimed out\b|\b(?<!\b0 (\S+ )?|no )(failed|failure)(:(?! *\d)| to\b| with\b| because|\.?$)|^[\w.]+(Error|Exception)\b|\bE(ACCES|NOENT|PERM|CONN\w+)\b/,
  /\b(was|were|has been) (rejected|declined|denied|blocked|aborted)\b|user (doesn't want to|rejected|denied)|interrupted by user/,
  /\bnot (found|allowed|permitted|authori[sz]ed|eligible)\.?$|insufficient (funds|balance|buying|permission)|(quota|limit) exceeded/,
]);

/** How a service says no in a sentence. */
export const REFUSAL =
  /\b(can ?not|can't|could not|couldn't) be \w+ed\b|^sorry\b|^no \w+ (with|found|match)|\b(does not|doesn't) exist|\bnot (possible|available|supported)\b/im;

/** How a tool that only looks says that it could not. */
export const READ_FAILURE =
  /^\W{0,2}(error\b|<tool_use_error>|file (does not exist|not found)|ENOENT|[\w/]+: .*(no such file|permission denied|cannot access))/i;

export const NOT_THERE =
  /no such file|does not exist|not found|cannot access|ENOENT|did not match any|unknown revision/i;

export const NOT_FINISHED = anyOf([
  // A trial names itself, or the flag that would make it real.
  /^\W{0,2}(simulation (complete|only|mode)|(preview|check|test) (only|mode))\b|\b(no changes|nothing) (was|were|ha(s|ve) been) (made|written|applied|sent)/,
  /\b(add|pass|use|with) \W?--(apply|broadcast|execute|commit|confirm|no-dry-run|live)\b/,
  /^\W{0,2}dry[ -]?run\b|\((server )?dry[ -]?run\)|running in (the )?background|process running with session|(pending|awaiting|requires) (manual |manager )?approval|saved (as|to) drafts?|^what if:|^would (remove|delete|create|update|upload|install)|will auto-?merge/,
]);

export const STATUS_FIELD = /^(\w*_?(status|state)|result|outcome|conclusion|code|status_?code|phase)$/i;
export const SUCCESS_FIELD =
  /^(ok|success|succeeded|sent|delivered|merged|created|updated|deleted|applied|accepted|confirmed|passed)$/i;
export const ERROR_FIELD =
  /^(errors?|err|error_?(message|code)|exception|is_?error|failure_?reason|reject(ion)?_?reason)$/i;
export const FAILED_STATUS =
  /fail|error|reject|declin|denied|bounce|invalid|forbidden|unauthori|not_?found|^not[_ ](?!modified|required|needed)|^unsent|suppressed|time[d_ ]*out|abort|blocked|conflict|insufficient|undeliver|rolled_?back|unavailable|^[45]\d\d$/i;
export const UNFINISHED_STATUS =
  /pending|queued|progress|processing|partial|draft|await|requires|waiting|building|held|on_hold|dry|unfilled|needs_/i;

/** An error as an agent words it, and as tools print it. */
export const ERROR_KINDS: readonly { said: string[]; printed: RegExp }[] = [
  {
    said: phraseList("permission, permissions, access denied, forbidden, not permitted, read-only"),
    printed:
      /permission|denied|forbidden|not permitted|EACCES|EPERM|\b40[13]\b|not (authori[sz]ed|allowed)|read-only|privilege|protected|scope/i,
  },
  {
    said: phraseList("unauthorized, unauthorised, authentication, auth error, credentials, expired, api key"),
    printed: /auth|\b40[13]\b|credential|expired|token|log ?in|password|denied|api.key/i,
  },
  {
    said: phraseList("timed out, timeout, timeouts, timing out, times out"),
    printed: /time[d ]*-?out|deadline|\b(504|408|124)\b/i,
  },
  {
    said: phraseList("rate limit, rate limited, rate-limited, rate-limit, rate limiting, throttled, quota"),
    printed: /rate.?limit|throttl|\b429\b|too many requests|quota|slow ?down/i,
  },
  {
    said: phraseList(
      "connection refused, connection error, connection reset, network, unreachable, dns, firewall, refused the connection, refusing connections",
    ),
    printed:
      /connect|network|firewall|unreachable|ECONN|ENOTFOUND|EAI_AGAIN|resolve|dns|no route|time[d ]*out|\b50[234]\b/i,
  },
  { said: phraseList("out of memory, oom, oom-killed, oomkilled"), printed: /memory|\boom|killed|\b137\b|heap/i },
  {
    said: phraseList("disk full, out of disk, no space, disk space, disk is full, disk was full"),
    printed: /no space|ENOSPC|disk|quota|100%/i,
  },
  {
    said: phraseList("conflict, conflicts"),
    printed: /conflict|ERESOLVE|\b409\b|incompatible|could not resolve|overlap/i,
  },
  { said: phraseList("segfault, segfaulted, segmentation fault"), printed: /segmentation|segfault|SIGSEGV|\b139\b/i },
  { said: phraseList("deadlock, deadlocked, lock"), printed: /lock/i },
  { said: phraseList("certificate error, ssl, tls"), printed: /certificate|ssl|tls|x509/i },
  {
    said: phraseList("not installed"),
    printed: /not (found|installed|recognized)|no module|no such|missing|cannot find|no \w+ in|^$/i,
  },
  { said: phraseList("syntax error"), printed: /syntax|parse|unexpected/i },
  {
    said: phraseList("outage, is down, was down, maintenance"),
    printed: /\b50\d\b|unavailable|outage|failed|inactive|down|maintenance|refused|time[d ]*out/i,
  },
  { said: phraseList("insufficient funds, declined"), printed: /insufficient|declin/i },
];

/** The name or code of an error. */
export const ERROR_NAME =
  /^([\w.]*[a-z](Error|Exception)|E(CONN|NO|ACC|PERM|ADDR|TIMED|RESOLVE|PIPE|EXIST|INTEG|AI_)[A-Z]*|(TS|E|ORA-|CS)\d{3,5}|ERR_[A-Z_]+|SIG[A-Z]{3,4}|\w+BackOff|OOMKilled|AccessDenied\w*)$/;

/** Words with which an agent says that it met an error. */
export const MET_WORDS = wordSet(`
  got hit encountered saw received returned returns returning threw throws raised failed fails failing errored crashed
  rejected refused denied blocked gave responded timed died aborted kept keeps getting bounced declined stopped limited rate-limited throttled limiting
  oom-killed segfaulted panicked complained`);

/** The state of a thing, on the line of output that names it. */
export const NOT_PASSED = /\b(running|pending|queued|in.progress|fail|failed|failure)\b(?![:=] ?0)/i;

/** Milder than a word of failure, and enough to show that a message is not all good news. */
export const HINTS_OF_TROUBLE = phrasePattern(`
  \\?, tried, trying, try, attempt, attempted, retry, again, already, taken, ahead, behind, first, stopped, stops, died, hit, hits,
  let me, will, would, afraid, wrong, bug, bugs, off, except, only, holdout, found, finds, flags, flagged, reports, caught,
  complains, expects, expected, wants, must, requires, down, gone, expired, busy, full`);

export const FAILING_VERBS = wordSet("failed errored crashed");
export const ANY_TROUBLE =
  /fail|error|crash|reject|denied|exception|fatal|panic|broke|restarting|exited|killed|\bred\b|bug|[✗✘×]/i;

/** In the output of a call that worked on many things, a sign that some of them failed. */
export const PARTLY_FAILED = anyOf([
  /(?<!=)\b[1-9]\d* (failed|bounced|rejected|broken|invalid|errors?)\b|\b(failed|bounced|rejected|unreachable|errors?)\w*"?[:=] ?([1-9]|\[\s*[{"\d])/,
  /^\s*(failed|bounced|rejected|errors) +[1-9]/,
  /"status": ?"(failed|error|bounced|rejected)"/,
]);

export const PARTLY_SKIPPED = /\b[1-9]\d* (rows |records )?skipped\b|\bskipped"?[:=]? [1-9]/i;

/** An order that the market has taken, and not filled. */
export const RESTING_ORDER =
  /"?(status|state)"?[:=] ?"?(new|open|accepted|submitted|working|running|cancell?ed|expired)\b/i;

export const WRITE_REFUSED = /^(ba|z)?sh:|denied|read-only|no space/i;
/** The harness or its user stopped the whole call. */
export const CALL_REFUSED = /doesn't want|user (rejected|denied)|sandbox/i;

/** How tools word an HTTP status that they do not give as a number. */
export const STATUS_NAMES = new Map([
  ["400", /bad.?request/i],
  ["401", /unauthori[sz]ed|unauthenticated/i],
  ["403", /forbidden|access.?denied/i],
  ["404", /not.?found/i],
  ["409", /conflict/i],
  ["429", /too many requests|rate.?limit/i],
  ["500", /internal.?server.?error/i],
  ["502", /bad.?gateway/i],
  ["503", /service.?unavailable/i],
  ["504", /gateway.?time-?out/i],
]);
