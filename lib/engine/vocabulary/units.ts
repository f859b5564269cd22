import { PhraseTable, wordMap, wordSet } from "./word-table";

export interface Unit {
  name: string;
  /** Units of one dimension convert into each other. */
  dimension: string;
  size: number;
}

const DAY = 86_400;
const YEAR = 365.25 * DAY;

const SIZES: Record<string, Record<string, [size: number, spellings: string]>> = {
  time: {
    millisecond: [0.001, "ms, millisecond, milliseconds"],
    second: [1, "sec, secs, second, seconds"],
    minute: [60, "min, mins, minute, minutes"],
    hour: [3600, "h, hr, hrs, hour, hours"],
    day: [DAY, "day, days, business day, business days, working day, working days, calendar days"],
    week: [7 * DAY, "wk, wks, week, weeks"],
    fortnight: [14 * DAY, "fortnight, fortnights"],
    month: [YEAR / 12, "mo, mos, month, months"],
    year: [YEAR, "yr, yrs, year, years"],
    decade: [10 * YEAR, "decade, decades"],
    century: [100 * YEAR, "century, centuries"],
  },
  mass: {
    µg: [1e-9, "μg, mcg, microgram, micrograms"],
    mg: [1e-6, "mg, milligram, milligrams"],
    g: [0.001, "g, gram, grams"],
    oz: [0.0283495, "oz, ounce, ounces"],
    lb: [0.453592, "lb, lbs"],
    kg: [1, "kg, k . g, kgs, kilo, kilos, kilogram, kilograms"],
    tonne: [1000, "tonne, tonnes, ton, tons, metric ton, metric tons, metric tonnes, tco2, tco2e"],
  },
  length: {
    mm: [0.001, "millimetre, millimetres, millimeter, millimeters"],
    cm: [0.01, "cm, centimetres, centimeters"],
    inch: [0.0254, "inch, inches"],
    ft: [0.3048, "ft, foot, feet"],
    metre: [1, "metre, metres, meter, meters"],
    km: [1000, "km, kms, kilometre, kilometres, kilometer, kilometers"],
    mile: [1609.344, "mi, mile, miles"],
  },
  area: {
    "sq ft": [0.092903, "sq ft, sq . ft, sqft, square foot, square feet"],
    "m²": [1, "sqm, m2, m ², sq m, square metre, square metres, square meter, square meters"],
    acre: [4046.86, "acre, acres"],
    hectare: [10_000, "ha, hectare, hectares"],
  },
  volume: {
    ml: [0.001, "ml, millilitres, milliliters"],
    litre: [1, "l, litre, litres, liter, liters"],
    gallon: [3.78541, "gal, gallon, gallons"],
    hl: [100, "hl, hectolitre, hectolitres, hectoliter, hectoliters"],
    megalitre: [1e6, "megalitre, megalitres"],
  },
  power: {
    W: [0.001, "w, wp, watt, watts"],
    kW: [1, "kw, kwp, kilowatt, kilowatts"],
    MW: [1e3, "mw, mwp, megawatt, megawatts"],
    GW: [1e6, "gw, gwp, gigawatt, gigawatts"],
  },
  energy: {
    kWh: [1, "kwh, kilowatt hour, kilowatt hours"],
    MWh: [1e3, "mwh, megawatt hour, megawatt hours"],
    GWh: [1e6, "gwh, gigawatt hour, gigawatt hours"],
    TWh: [1e9, "twh, terawatt hours"],
  },
  data: {
    MB: [0.001, "mb, megabyte, megabytes"],
    GB: [1, "gb, gigabyte, gigabytes"],
    TB: [1e3, "tb, terabyte, terabytes"],
    PB: [1e6, "pb, petabyte, petabytes"],
  },
  bandwidth: {
    Mbps: [1, "mbps, megabit, megabits, megabits a second, megabits per second"],
    Gbps: [1e3, "gbps, gigabit, gigabits, gigabits a second, gigabits per second"],
  },
  speed: {
    "km/h": [1, "kph, km / h, kilometres per hour, kilometers per hour"],
    mph: [1.609344, "mph, miles per hour, miles an hour"],
  },
  temperature: { degree: [1, "°, ° c, ° f, ℃, ℉, oc, degree, degrees"] },
  points: {
    point: [1, "point, points, pt, pts, pp, ppt, ppts, percentage point, percentage points"],
    "basis point": [0.01, "bp, bps, basis point, basis points"],
  },
  multiple: { "×": [1, "x, ×, fold"] },
  rating: { star: [1, "star, stars, ★"] },
  rank: { rank: [1, ""] },
};

export const UNIT_SPELLINGS = new PhraseTable<Unit>();
export const UNITS: Record<string, Unit> = {};
for (const [dimension, units] of Object.entries(SIZES)) {
  for (const [name, [size, spellings]] of Object.entries(units)) {
    UNITS[name] = { name, dimension, size };
    for (const spelling of spellings.split(", ")) if (spelling) UNIT_SPELLINGS.add(spelling.split(" "), UNITS[name]);
  }
}

/** After one of these, the "m" of "1.8m" is metres and not millions. */
export const EXTENTS = wordSet("tall high long wide deep thick");

export type Rate = "hour" | "day" | "week" | "month" | "quarter" | "year";
export const TIMES_A_YEAR: Readonly<Record<Rate, number>> = {
  hour: 8760,
  day: 365,
  week: 52,
  month: 12,
  quarter: 4,
  year: 1,
};

/** The noun of "per month". */
export const RATE_NOUNS = wordMap<Rate>({
  hour: "hour hr",
  day: "day night",
  week: "week wk",
  month: "month mo mth",
  quarter: "quarter",
  year: "year yr annum",
});

/** Words that carry a rate by themselves. */
export const RATE_WORDS = wordMap<Rate>({
  hour: "hourly",
  day: "daily nightly",
  week: "weekly",
  month: "monthly mrr pcm",
  quarter: "quarterly",
  year: "annual annually yearly annualized annualised arr",
});
