/** Laws and regulators, under the place whose they are. */
export const LAWS_BY_PLACE = {
  "the EU":
    "gdpr, general data protection regulation, ai act, eprivacy, nis2, mifid, psd2, csrd, digital services act, digital markets act, regulation ( eu ), directive ( eu )",
  "the UK": "uk gdpr, pecr, ir35, hmrc, ofcom, fca, equality act, companies act, bribery act, consumer rights act",
  "the US": `hipaa, coppa, ferpa, tcpa, can spam, sarbanes oxley, dodd frank, glba, fcra, flsa, fmla, erisa, osha, title vii,
    title ix, dmca, fcpa, ftc, fda, irs, finra, cfpb, eeoc, epa, fcc, cfr, u . s . c, c . f . r, first amendment`,
  California: "ccpa, cpra, proposition 65, prop 65",
  Canada: "pipeda, casl",
  Brazil: "lgpd",
  Australia: "accc, fair work act",
};

export const PLACES = {
  "the EU": "eu, european union, europe, european, eea",
  "the UK": "uk, u . k, united kingdom, britain, british, england, wales, scotland, northern ireland",
  "the US": "u . s, usa, united states, america, american, federal",
  California: "california, californian",
  Canada: "canada, canadian, ontario, quebec",
  Brazil: "brazil, brazilian",
  Australia: "australia, australian",
};

const OTHER_PLACES = `ireland, germany, france, spain, italy, netherlands, belgium, sweden, norway, denmark, finland,
  poland, portugal, austria, switzerland, india, china, japan, singapore, south korea, new zealand, south africa, mexico,
  nigeria, kenya, israel, alabama, alaska, arizona, arkansas, colorado, connecticut, delaware, florida, georgia, hawaii,
  idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota,
  mississippi, missouri, montana, nebraska, nevada, new hampshire, new jersey, new mexico, new york, north carolina,
  north dakota, ohio, oklahoma, oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah,
  vermont, virginia, washington, west virginia, wisconsin, wyoming`;

export const LEGAL = {
  law: Object.values(LAWS_BY_PLACE).join(","),
  place: [...Object.values(PLACES), OTHER_PLACES, "german, french, irish, indian, chinese, japanese"].join(","),
  /** Ordinary words or names, unless written in capitals. */
  lawInCapitals: "ada, sec, sox, dora, ico, usc",
  lawTitle: "act, regulation+, directive, statute, ordinance, amendment",
  anyLaw: "law+, legislation, regulation+, regulator+, statute+, statutory",
  compliant: "compliant, compliance, ready, certified, approved, cleared, registered, regulated, audit+, training",
  provision: "article+, section+, §, art ., rule, title, subsection",
  duty: `require*, mandate*, prohibit*, forbid, forbids, ban, bans, banned, oblige*, obligate*, must, have to, has to,
    allows, permits, entitle*, exempt*, impose*, applies to, apply to, caps, gives, grants, guarantees, states that,
    says, sets, limits, deadline, threshold+, mandatory, governs, lets`,
  regulated: "employer+, bank+, landlord+, lender+, companies, businesses, firms, controllers, taxpayers, breaches",
  filing: `must report, must file, must notify, must register, must disclose, must offer, must retain, must keep, must pay,
    must provide, must be reported, must be disclosed, must be filed, are required to`,
  banned: "banned in, prohibited in, outlawed in, legal in, illegal in",
  legality: `is illegal, are illegal, it illegal, is unlawful, are unlawful, is legal to, is legal in, is perfectly legal,
    against the law, legally required, legally obliged, legally obligated, legally entitled, legally binding,
    required by law, criminal offence, criminal offense, a felony, unenforceable`,
  legalLimit:
    "statute of limitations, minimum wage is, minimum wage of, legal limit, statutory limit, statutory minimum, legal minimum, legal maximum",
  fine: "fines, fined, fine of, fine is, fine for, fine under, maximum fine, a fine, in prison, in jail, imprisonment",
  penalty: "fine, penalty, penalties, damages, sanction+",
  breach:
    "violation+, violate*, non compliance, noncompliance, infringement+, offence+, offense+, civil, criminal, late filing, tax return+",
  court:
    "court+, judge, tribunal, justices, plaintiff+, defendant+, lawsuit+, precedent, ruling, held in, decided in, sued, case law",
  ruled: "ruled, held that, found that, struck down, upheld, overturned, invalidated, decided that",
  versus: "v, vs, versus",
  everywhere: `worldwide, everywhere, globally, every country, all countries, any country, every state, all states,
    all 50 states, anywhere in the world`,
  everyone:
    "every company, every business, all companies, all businesses, any company, any business, every website, all employers, always, automatically",
  legalTopic:
    "legal, legally, illegal, lawyer+, attorney+, solicitor+, sue, sued, liable, liability, copyright, patent+, trademark+, evict*, visa",
};

export const LAW_REPORTER = /^(?:us|f[23]d|f4th|fsupp[23]?d?|sct|uksc|ukhl|ewca|ewhc|wlr|scr|hca|clr|aller)$/;
