import { PhraseTable, phrases, wordMap, wordSet } from "./word-table";

type OutsideRelation = "customer" | "partner" | "investor" | "competitor";
export type Relation = OutsideRelation | "product" | "certification";

export const OUTSIDE_RELATIONS = wordSet("customer partner investor competitor");

/** What a list of names is, by the words of its key. */
export const RELATION_OF_KEY = wordMap<Relation>({
  customer: "client clients customer customers logos accounts users merchants employers references",
  partner:
    "partner partners partnerships stockists resellers distributors suppliers vendors sponsors integrations retailers insurers affiliates publishers",
  investor: "investor investors backers funders lenders donors shareholders",
  competitor: "competitor competitors competitive competition rivals",
  product:
    "product products programs programmes services plans tiers brands games titles courses features modules beers podcasts shows newsletters publications apps models ranges boxes collections packages policies tests devices wines blends varieties cultivars flavors flavours fragrances scents memberships offerings solutions exhibitions productions",
  certification: "certification certifications certs accreditations compliance licenses licences standards",
});

/** Words that present the names after them as the company's. */
export const RELATION_BEFORE = PhraseTable.of<Relation>({
  customer: `customer, customers, client, clients, trusted by, used by, loved by, chosen by, relied on by, deployed at, deployed by, live at, teams at, brands, logos, accounts,
    we serve, we work with, we've worked with, we're working with, are working with, been working with, now working with, to be working with, we signed, just signed, powers, newest customer, we've signed, we landed, we won, we welcomed, we welcome, we onboarded, we supply, we support, we protect,
    we power, we helped, we've helped, we help, hired by, employers, merchants, case study, customer story, customer spotlight, who uses us, rolled out at, rolled out with, roll out with, new logo, placed at, candidates at`,
  partner: `partner, partners, partnered with, partnering with, partner with, partners with, partnership with, partnerships with, teamed up with, teaming up with, in collaboration with,
    collaboration with, alliance with, stocked by, stocked at, stocked in, stockist, stockists, sold at, sold through, sold in, available at, available through, on tap at, distributed by, distributed through,
    sponsored by, sponsor, sponsors, supplied by, supplier, suppliers, reseller, resellers, distributor, distributors, integrates with, integrate with, integration with,
    integrations with, in network with, supported by, our friends at, underwritten by,  deal with, agreement with, contract with`,
  investor: `investor, investors, backed by, backers, backing from, backing of, funded by, funding from, investment from, grant from, grants from, round led by, participation from,
    funder, funders, financed by, support from, gift from, donation from, a led by, b led by, c led by, seed led by, funding led by, was led by`,
  competitor:
    "competitor, competitors, rival, rivals, compete with, competes with, competing with, compete against, alternative to, switching from, switched from, switch from, unlike, up against, lost to, win against",
  product: `our new, introducing, our product, our products, our platform, our app, our flagship, we launched, we just launched, we've just launched, we've launched, we released, we've released, we built, we're launching,
    our latest, our newest, new product, say hello to, it is called, it called, we call it, our game, our games, our program, our programs, our programme, our course, our courses`,
  certification:
    "certified, accredited, accredited with, accredited by, certified by, certified to, compliant with, certification, certifications, licensed by, regulated by, authorised by, authorized by, approved by, endorsed by",
});

/** What may stand between such words and the first name. */
export const BEFORE_A_LIST = phrases(
  ": , including, include, includes, like, such as, are, is, from, at, with, both, the, now, also, a, an, to, as, (, –, —, -, such, ranging, already, span",
);

/** Words that present the names before them as the company's. */
export const RELATION_AFTER = PhraseTable.of<Relation>({
  customer: `use us, uses us, trust us, trusts us, trusting us, chose us, choose us, rely on us, relies on us, work with us, works with us, signed with us, joined us, ship with us, ships with us,
    is a customer, are customers, is a client, are clients, as a customer, as customers, as a client, as clients, became a customer, became a client, is our customer,
    among our customers, among our clients, among its customers, among its clients, switched to us, has signed, just signed, signed up, signed on, renewed, went live, is live, are live, hire through us, hires through us, count on us, counts on us`,
  partner:
    "is a partner, are partners, as a partner, as partners, is our partner, stocks, stock our, stocks our, sponsors, partnered with us, partners with us, as our partner, as our newest partner",
  investor:
    "led the round, led our, invested, backs us, back us, backed us, is an investor, are investors, as an investor, joined the round",
  competitor: "is a competitor, are competitors",
  product:
    "is now available, is generally available, is now in beta, is our new, is our newest, is our latest, is our flagship, our new, our newest, our latest, our flagship, the latest addition, the newest addition, joins our range, joins the lineup",
  certification:
    "certified, certification, accredited, accreditation, compliant, compliance, audited, attested, authorized, authorised, approved, registered, licensed",
});

/** Verbs that make a customer of their subject when their object is the company or its product. */
export const USING_VERBS = wordSet(
  "use uses used using trust trusts trusted chose choose chooses picked rely relies run runs switched adopted powers deployed depend depends hired selected",
);

/** "Our Golden Years plan" names a product. */
export const PRODUCT_NOUNS = wordSet(
  "plan plans program programme package tier product app platform course module suite service feature tool range collection membership engine dashboard assistant card account flavor flavour blend recipe game title scent shade beer wine kit line model variety cultivar fragrance device bundle",
);

export const CERTIFICATIONS =
  phrases(`soc 1, soc 2, soc2, soc 3, iso, hitrust, fedramp, stateramp, pci dss, pci, hipaa, gdpr, b corp, leed, breeam, cyber essentials, cmmc, as9100, iatf, itar,
  nadcap, fairtrade, fair trade, energy star, ce mark, ce marked, haccp, tisax, csa star, carf, jcaho, nabcep, mcs, green key`);
export const CERTIFIED_WORDS = wordSet(
  "certified certification certifications accredited accreditation compliant audited attested authorized authorised hold holds achieved earned registered approved",
);

/** Capitalised words that are not names. */
export const NOT_NAMES =
  wordSet(`i ai api saas b2b b2c d2c crm erp hr it pr qa ceo cfo cto coo cmo ceos cfos ctos vp us usa uk eu ok faq kpi roi smb smbs sme smes ps q&a
  linkedin twitter instagram facebook youtube tiktok zoom christmas easter thanksgiving english european american british canadian australian irish german
  europe america asia africa canada australia ireland germany france england scotland wales britain london midwest fortune north south east west
  trustees directors board governors staff success support service services care experience portal program team manager story stories spotlight update count retention satisfaction growth`);

export const HONORIFICS = wordSet("dr mr mrs ms miss mx prof professor sir dame");
export const NAME_JOINERS = wordSet("& of de del della van von der den du la le bin al");
export const COMPANY_ENDINGS =
  wordSet(`inc ltd llc plc corp co gmbh group holdings partners capital ventures labs systems software technologies bank foundation fund trust institute
  university college hospital health medical foods industries logistics stores retail energy studios media solutions insurance association council union company hotels hotel resort resorts clinic clinics spa casino homes school schools academy robotics freight manufacturing airlines pharma pharmacy brands motors farms grocers markets supply telecom rehabilitation equity`);

export const SPEECH_VERBS =
  wordSet(`said says say saying told tells tell added adds explained explains noted notes wrote writes commented comments remarked recalled recalls
  puts put stated states shared shares observed continued continues according words quote asked insists argues argued reminds reminded summed sums described describes raved beamed enthused admitted admits cautioned warned warns joked laughed reflected reflects declared promised`);

/** Keys that hold the company's own name, alone or with "name". */
export const WHOLE_COMPANY_KEYS = wordSet(
  "company org organization organisation brand business charity studio firm agency",
);
/** With "name", these do too. */
export const COMPANY_NOUNS =
  wordSet(`${[...WHOLE_COMPANY_KEYS].join(" ")} our the co corp legal trading official short display public entity app startup
  nonprofit group practice clinic museum school college bank hotel restaurant shop store club venue trust foundation institution profile about identity`);

/** In "as our new imagery partner", the noun presents the name before it. */
export const RELATION_NOUNS = wordMap<OutsideRelation>({
  customer: "customer customers client clients",
  partner: "partner partners supplier suppliers sponsor sponsors distributor reseller stockist",
  investor: "investor investors backer backers funder",
  competitor: "competitor competitors",
});

/** Near an unknown name, in a sentence about the company, these are enough to present it as the company's. */
export const RELATION_NEARBY = PhraseTable.of<OutsideRelation>({
  customer:
    "customer, customers, client, clients, accounts, our users, on board, onboarding, onboarded, rollout, rolled out, powers, signed, renewed, renewal, went live, switched, made the switch",
  partner:
    "partner, partners, partnership, partnered, integration, joining forces with, joined forces with, co developed, reseller, distributor, supplier, sponsor",
  investor: "backed, backer, backers, investor, investors, invested, cap table, stake, led the round, joined the round",
  competitor: "competitor, competitors, rival, rivals, deals against, win against, winning against",
});
export const BEFORE_A_PLACE = wordSet("in from across near around throughout outside into to on for");
/** After one of these, a name is the reader's, or denied. */
export const NOT_OURS = phrases(
  "your, if you, not, no, never, unlike, according to, formerly, previously, ex, before joining, years at",
);
export const STAFF_CUES =
  phrases(`my colleague, our colleague, our very own, our own, we've hired, we hired, we have hired, we've appointed, we appointed, on our team, from our team, on our support team, from our support team,
  on our sales team, from our sales team, on our engineering team, from our engineering team, has joined us, joins us as, joined our team, joins our team, has joined our team`);

/** A list under a key with one of these holds terms that must not be used. */
export const BANNING_WORDS = wordSet("banned forbidden prohibited");
