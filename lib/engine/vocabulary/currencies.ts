import { PhraseTable, wordMap, wordSet } from "./word-table";

/** A bare "$" or "dollars": whichever dollar the company counts in. */
export const ANY_DOLLAR = "$";
export const DOLLARS = wordSet("USD CAD AUD NZD SGD HKD MXN TWD");

const CODES =
  "usd eur gbp cad aud nzd sgd hkd chf jpy cny inr sek nok dkk zar brl mxn pln aed krw ils czk ngn kes idr thb sar twd myr huf vnd pkr bdt lkr egp qar kwd ghs clp uah";
export const CURRENCY_CODES: ReadonlyMap<string, string> = new Map([
  ...CODES.split(" ").map((code): [string, string] => [code, code.toUpperCase()]),
  ["rmb", "CNY"],
  ["rs", "INR"],
]);

export const CURRENCY_SIGNS = wordMap({
  [ANY_DOLLAR]: "$",
  EUR: "€",
  GBP: "£",
  JPY: "¥",
  INR: "₹",
  KRW: "₩",
  ILS: "₪",
  NGN: "₦",
  TRY: "₺",
  RUB: "₽",
  PHP: "₱",
  VND: "₫",
  BTC: "₿",
});

/** The letters before a dollar sign. */
export const DOLLAR_PREFIXES = wordMap({
  USD: "us usd",
  CAD: "c ca can cad cdn",
  AUD: "a au aud",
  NZD: "nz nzd",
  SGD: "s sg sgd",
  HKD: "hk hkd",
  BRL: "r",
  MXN: "mx mex",
  TWD: "nt",
});

export const CURRENCY_NAMES = PhraseTable.of({
  [ANY_DOLLAR]: "dollar, dollars, buck, bucks",
  USD: "us dollar, us dollars, u . s . dollars, american dollars, united states dollars",
  CAD: "canadian dollar, canadian dollars",
  AUD: "australian dollar, australian dollars, aussie dollars",
  NZD: "new zealand dollars, nz dollars",
  SGD: "singapore dollars",
  HKD: "hong kong dollars, hk dollars",
  EUR: "euro, euros",
  GBP: "pound, pounds, quid, sterling, pounds sterling, british pounds",
  JPY: "yen, japanese yen",
  CNY: "yuan, renminbi, chinese yuan",
  INR: "rupee, rupees, indian rupees",
  CHF: "francs, swiss franc, swiss francs",
  SEK: "kronor, swedish kronor, swedish krona",
  NOK: "norwegian kroner",
  DKK: "danish kroner",
  ZAR: "rand, south african rand",
  BRL: "reais, brazilian reais",
  MXN: "pesos, mexican pesos",
  PLN: "zloty, zlotys",
  AED: "dirham, dirhams",
  KRW: "korean won",
  NGN: "naira",
  MYR: "ringgit",
  THB: "baht",
  IDR: "rupiah",
  ILS: "shekels",
  SAR: "saudi riyals",
  RUB: "rubles, roubles",
  BTC: "bitcoin, bitcoins, btc",
});

/** Hundredths. Cents belong to whichever currency has them. */
export const SMALL_CHANGE = wordMap({ cent: "cent cents ¢ c", GBP: "pence penny p", INR: "paise paisa" });

export const SIGN_OF_CURRENCY: Readonly<Record<string, string>> = {
  USD: "$",
  CAD: "$",
  AUD: "$",
  NZD: "$",
  SGD: "$",
  HKD: "$",
  MXN: "$",
  TWD: "$",
  EUR: "€",
  GBP: "£",
  JPY: "¥",
  INR: "₹",
  KRW: "₩",
};

/** "Pounds of" one of these are money, and not weight. */
export const MONEY_AFTER_OF = wordSet(
  "revenue sales funding investment savings profit debt capital grants donations turnover cash",
);
