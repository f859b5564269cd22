import { phrases, wordSet } from "../word-table";

export const SOURCE_BEFORE = phrases(
  "according to, per, source, sources, via, reported by, published by, cited by, data from, figures from, research from, research by, study by, study from, survey by, survey from, report by, report from, analysis by, analysis from, estimates from, estimate from, figure from, findings from, numbers from, statistics from, analysts at, researchers at, economists at, going by, writes, notes, says, said, reports, estimates, finds, found",
);
export const SOURCE_AFTER =
  wordSet(`found finds reports reported says said estimates estimated shows showed suggests puts pegs predicts projects forecasts expects notes counts counted
  reckons reckon values polling findings points link links expect estimate forecast suggest show find count et benchmarks put recommends advises warns calculates calculated concluded concludes measured recorded survey study report research data analysis index benchmark figures census poll statistics review monitor`);
/** In "our state" or "our industry", the figure is still about the world. */
export const WORLD_NOUNS = wordSet(
  "industry sector state country region county counties city nation market field world planet community area category profession economy province",
);
