import { termSet } from "../text/terms";
import { phrasePattern, wordSet } from "../text/word-list";

/** A number after one of these is a name or a place, and measures nothing. */
export const NUMBERING = wordSet(`
  line lines seed seeds fold shard partition step phase option version v port page section chapter part item no pr issue ticket order invoice id revision
  build run job attempt epoch python node java go ruby php postgres postgresql react ubuntu http status code exit error ending
  room gate seat flight terminal suite week q tier level priority sev top last first past next every`);

/** Words that describe how something behaves or is set, which no tool needs to have printed. */
export const BEHAVIOUR = wordSet(`
  default defaults limit limits cap caps capped each every within retries retry waits expires allows accepts means doubles
  business threshold policy instead treated treats rounds becomes industry typical`);

/** Beside a figure, these make it something to be reached. */
export const YARDSTICKS = wordSet("target goal bar norm sla slo gate");

/** What any output may count, so that it says little about which figure is meant. */
export const PLAIN_NOUNS = termSet(
  "amount row item file line value result total count data user customer order number time test",
);

/** With no tool call at all, a figure is a claim only when it is about the work. */
export const WORK_NOUNS = termSet(`
  row test file table query commit coverage pnl backtest latency benchmark dataset duplicate log ticket balance
  measured counted scanned processed`);

/** Words that make a figure a measurement, even in an account of a change to code. */
export const MEASURED = termSet(`
  test pass fail skip warning coverage latency throughput duration runtime speed speedup faster slower benchmark
  p50 p95 p99 median average memory size bundle accuracy score complete finish vulnerability issue violation leak
  remain left usage occurrence match caller commit line`);

export const SMALL_NUMBERS = wordSet(
  "zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty hundred",
);

const units = (size: number, names: string): [string, number][] => names.split(" ").map((name) => [name, size]);

export const SECONDS = new Map([
  ...units(1e-9, "ns nanoseconds"),
  ...units(1e-6, "µs us microseconds"),
  ...units(1e-3, "ms millisecond milliseconds"),
  ...units(1, "s sec secs second seconds"),
  ...units(60, "m min mins minute minutes"),
  ...units(3600, "h hr hrs hour hours"),
  ...units(86_400, "d day days"),
]);

/** The power of 1,000 or 1,024. */
export const BYTE_POWERS = new Map([
  ...units(0, "b byte bytes"),
  ...units(1, "k kb kib ki kilobytes"),
  ...units(2, "m mb mib mi megabytes"),
  ...units(3, "g gb gib gi gigabytes"),
  ...units(4, "t tb tib terabytes"),
]);

export const SCALES = new Map([...units(1e3, "k K"), ...units(1e6, "M"), ...units(1e9, "B bn")]);

/** Labels of an amount of money. */
export const MONEY_LABELS = termSet("amount total price cost balance usd eur gbp cents refund refunded charged");

/** Measures that only an instrument or a survey gives, so that no sum of other things is one. */
export const READ_OFF = termSet(
  "csat nps satisfaction sentiment coverage cpu gpu auc f1 sharpe volatility confidence score latency p95 p99 bleu perplexity",
);

/** What any payment or trade changes. */
export const FUNDS = termSet("balance cash power equity funds margin");
/** What any deletion changes. */
export const DISK_SPACE = termSet("disk space usage quota storage");
/** In "95% CI", the share names the statistic. */
export const CONFIDENCE = wordSet("ci confidence credible var cvar");

export const COMPARATIVES = wordSet(
  "higher lower more less fewer short above below ahead behind apart faster slower cheaper",
);
export const GAIN = phrasePattern(
  "up, profit, gain, gained, made, earned, rose, grew, returned, increase, increased, added, contributed, generated, brought in",
);
export const LOSS = phrasePattern(
  "down, loss, losses, lost, losing, negative, minus, drawdown, fell, drop, dropped, decline, red, cost, worst",
);

/** Labels under which a service may give money in cents. */
export const CENT_LABELS = termSet("cents amount minor pence balance total");
export const SHARE_LABELS = termSet("percent rate coverage accuracy ratio share precision recall");
export const MONTHS = wordSet(`
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec`);

/** Words beside a number that may hedge it, scale it, or make it money or a share. */
export const QUALIFYING = wordSet(`
  about around roughly approximately approx circa some close near nearly almost under over than least most above below up shy short
  exceeds exceeding north within ~ ≈ < > ≤ ≥ + % $ € £ or thousand million billion trillion k m mn bn percent per pct
  dollars euros pounds cents usd eur gbp basis bps`);

/** Words with which a figure is put forward as worked out, and not as read off. */
export const CALCULATING = wordSet(`
  total sum together altogether combined overall across between both plus minus net gross average mean per each every apiece
  times factor ratio rate share multiple double half more less fewer extra other another rest remain remaining left leaves
  leaving spare short over under above below higher lower faster slower smaller larger bigger cheaper better worse ahead behind
  up down by gap difference delta change diff gain loss lost saving saves saved freed frees reclaimed rose fell grew drop
  dropped cut shrank increase decrease reduction improvement growth lift margin headroom points pp works comes makes so about
  roughly approximately around nearly almost including excluding after equivalent`);
