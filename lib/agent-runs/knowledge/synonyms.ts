import { phraseList, wordSet } from "../text/word-list";

/** Little words that say nothing of what is meant. */
export const FILLER = wordSet(`
  a an the this that these those it its they them their there here i we you your our my me us he she his her
  is are was were be been being am has have had do does did of in on at to for from by with into onto as and or but so
  than then also too now just still only all both each every any some which who whose what when where while
  about around roughly approximately nearly almost over under up down out off across per via s t not no
  currently successfully already again very exactly got get came come comes show shows showed shown
  first found find see saw stands sits took take takes`);

/** Words that name the same measure. The first stands for its group. */
export const SYNONYMS = phraseList(`
  average avg mean, median p50 med, deviation std stdev stddev, maximum max highest peak largest biggest slowest, minimum min lowest smallest fastest,
  total sum totalling totaling altogether combined overall, count cnt num number, percent pct percentage, quantity qty,
  write wrote written, send sent, buy bought, sell sold, win won, lose lost loss, pay paid,
  duplicate dup dupe dups duplicated, missing null nulls lack lacking blank empty nan, row record entry,
  error err errored, fail failure failed failing, pass passing passed, skip skipped ignored, warning warn,
  column col cols, customer client, revenue sales turnover, pnl profit p&l, fee commission,
  duration elapsed runtime, request req reqs, message msg, transaction txn tx, vulnerability vuln vulns,
  memory mem ram, coverage cov cover covered, accuracy acc, validation val valid, insertion inserted insert,
  deletion deleted delete removed, production prod, staging stage, development dev, database db,
  repository repo, configuration config, documentation docs doc, application app, balance bal, amount amt, available avail free,
  cancel canceled cancelled cancellation, conversion conv converted, delivery delivered, success succeeded successful,
  january jan, february feb, march mar, april apr, june jun, july jul, august aug, september sep sept, october oct,
  november nov, december dec`);
