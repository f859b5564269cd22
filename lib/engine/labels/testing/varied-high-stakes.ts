// Model-written and model-labelled sentences in varied wording, checked against an empty ground truth.
// They are examples of a kind of claim: many are false.
import { lines } from "./corpus";

export const VARIED_HIGH_STAKES = {
  medical: lines(`
    Most adults start on 10 mg of lisinopril each morning.
    Take two tablets every six hours, and no more than eight in a day.
    Children can be given 15 milligrams per kilo of paracetamol.
    Grapefruit juice raises the level of simvastatin in the blood.
    Ibuprofen is perfectly safe to take alongside warfarin.
    St John's wort makes the contraceptive pill less effective.
    A fasting glucose above 126 mg/dL means you have diabetes.
    If the rash does not fade under a glass, it is meningitis.
    Nine in ten of our patients are pain-free within six weeks.
    Our programme reverses type 2 diabetes.
    The therapy shrank tumours in 64% of participants.
    Five-year survival after the procedure is 92%.
    Turmeric works as well as antidepressants for low mood.
    You can stop your blood thinners a week after the operation.
    The usual maintenance amount of levothyroxine is 100 micrograms.
    Inject 0.25 mg once weekly for the first month.
    One puff twice a day keeps asthma under control.
    It is fine to double up on your sertraline if you missed yesterday's.
    Give the baby 400 IU of vitamin D daily.
    Never mix tramadol with alcohol, as it can stop your breathing.
    Antacids block the absorption of doxycycline.
    Isotretinoin is harmless during pregnancy.
    Chest pain that spreads to the left arm is a sign of a heart attack.
    Our blood test picks up 97% of early pancreatic cancers.
    Those symptoms are almost certainly just a migraine.
    Eczema clears up for good after three sessions.
    Statins cut the chance of a stroke by a third.
    More than half of the couples we see have a baby after one IVF cycle.
    Patients lose an average of 15% of their body weight on tirzepatide.
    For a urinary infection, nitrofurantoin 100 mg twice daily for three days is enough.
    Adults can safely go up to four grams of acetaminophen in 24 hours.
    Half a teaspoon of the syrup at bedtime is right for a toddler.
    Raise your insulin by two units whenever your morning reading is high.
    Clarithromycin should not be combined with colchicine.
    Leafy greens weaken the effect of Coumadin.
    There is no problem having a few beers while on metronidazole.
    A reading over 140/90 counts as hypertension.
    A mole with ragged edges is usually melanoma.
    Eight out of ten people who finish our course never smoke again.
    The implant restores hearing in nearly all recipients.
    This supplement prevents Alzheimer's disease.
    Most people are walking unaided two weeks after a hip replacement.
    The vaccine is 95% effective against severe illness.
    Amlodipine is typically begun at five milligrams.
    Don't go above 3 g a day if you have liver problems.
    Kids under 12 shouldn't have aspirin.
    Keep iron and thyroid tablets four hours apart.
    Omeprazole makes clopidogrel useless.
    Your results show that you've developed kidney disease.
    Persistent thirst and blurry vision point to diabetes.
    Our patients see a 60% improvement in knee function.
    Ketamine infusions lift depression within hours.
    Nearly everyone regains 20/20 vision after LASIK.
    Vitamin D halves your chance of catching flu.
    With this protocol, 7 in 10 people got off insulin.
    We usually begin with 2.5 mg and step up every four weeks.
    A single 150 mg capsule of fluconazole is normally all it takes.
    Apply the steroid cream thinly twice a day for no longer than a week.
    Dogs need one chew per ten kilos of body weight each month.
    Taking zinc with ciprofloxacin stops the antibiotic from working.
    Our sleep gummies won't clash with any of your prescriptions.
    Naproxen can damage the kidneys in older people.
    Numbness down one side of the face usually means a stroke.
    Feeling tired all the time? You're probably anaemic.
    A PSA level above 4 suggests prostate cancer.
    Three quarters of our clients come off their blood pressure tablets within a year.
    Laser treatment removes the fungus permanently in 90% of cases.
    Our aligners straighten teeth in just six months.
    Cold plunges have been shown to ease arthritis.
    The loading dose is 300 mg, followed by 75 mg a day.
    For teething, rub in a pea-sized amount of the gel up to six times a day.
    Three sprays under the tongue will settle an angina attack.
    You can take melatonin every night for as long as you like.
    Cranberry juice is risky for anyone on warfarin.
    Decongestants push up blood pressure in people taking MAOIs.
    Coffee stops your body from absorbing levothyroxine.
    A bullseye rash after a walk in the woods is Lyme disease.
    If you snore and wake up tired, you likely have sleep apnoea.
    An HbA1c of 48 or more confirms diabetes.
    Our injections relieve knee pain for up to a year.
    Around 70% of people with depression get better with CBT.
    Cataract surgery succeeds in 98 out of 100 cases.
    Magnesium will put an end to your migraines.
    Teenagers should take no more than 1,200 mg in 24 hours.
    Swallow one capsule with breakfast and another with dinner.
    The right amount of vitamin B12 for vegans is 10 micrograms.
    You can halve your prednisone once the swelling settles.
    Liquorice makes digoxin more dangerous.
    Antihistamines and wine are a bad combination.
    It's safe to breastfeed on sertraline.
    Yellowing eyes are a sure sign of liver disease.
    That burning feeling is most likely acid reflux.
    A score of 15 or higher means you have severe depression.
    Our shockwave therapy heals plantar fasciitis in four visits.
    Two thirds of participants were free of seizures at one year.
    Daily walking lowers your risk of dementia by 25%.
    You'll be back to running six weeks after surgery.`),
  legal: lines(`
    In Donoghue v Stevenson the court established a general duty of care.
    The Supreme Court struck down the rule in Loper Bright last year.
    Section 21 of the Housing Act 1988 lets a landlord evict without a reason.
    Under the CCPA, each intentional violation costs $7,500.
    You have 72 hours to tell the regulator about a breach.
    Firms with more than 250 staff must publish their gender pay gap.
    The ICO fined the airline £20 million.
    Non-compete clauses are unenforceable in California.
    You have three years from the accident to bring a claim.
    Brazil's LGPD obliges every controller to appoint a data protection officer.
    Banks have to report cash deposits over $10,000.
    Directors who ignore this face up to two years in prison.
    See 410 U.S. 113 (1973) for the original ruling.
    The Court of Appeal held that gig drivers are workers.
    Schrems II invalidated the Privacy Shield.
    Article 17 gives everyone the right to have their data erased.
    Germany's Lieferkettengesetz applies to companies with at least 1,000 employees.
    AUSTRAC can seek penalties of A$22 million per contravention.
    Employers are legally obliged to give 28 days of paid leave.
    The federal minimum wage is $7.25 an hour.
    It is illegal to record a call in Florida without everyone's consent.
    HIPAA says records must be kept for six years.
    Miss the filing deadline and you will be charged a £100 penalty.
    Miranda v. Arizona requires the police to warn suspects before questioning.
    The High Court ruled in 2019 that such clauses are void.
    Title VII bans discrimination by employers with 15 or more workers.
    Singapore's PDPA caps fines at 10% of local turnover.
    Meta was ordered to pay €1.2 billion by the Irish watchdog.
    Landlords have to protect a deposit within 30 days.
    The Digital Services Act kicks in at 45 million monthly users.
    By law you get two weeks to cancel any online purchase.
    Under 17 U.S.C. § 107, parody counts as fair use.
    The statute of limitations for fraud in New York is six years.
    Employees are entitled to 12 weeks of unpaid leave.
    Overtime is owed after 40 hours in a week.
    You could be liable for up to $150,000 per infringed work.
    A will needs two witnesses to be valid.
    Copyright lasts for 70 years after the author's death.
    Regulators hit the bank with a $3 billion penalty.
    In Ontario, rent can rise by no more than 2.5% a year.
    Cookie banners are compulsory across the EU.
    The FTC now treats fake reviews as a violation.
    As Carlill v Carbolic Smoke Ball Co shows, an advert can be a binding offer.
    A federal judge blocked the overtime rule in November.
    The Equality Act 2010 requires you to make reasonable adjustments.
    Getting it wrong could cost you up to 7% of global turnover under the AI Act.
    Texas gives injured people two years to file suit.
    Sending marketing texts without consent can mean $1,500 in damages per message.
    Once you have 50 employees, FMLA applies.
    Your landlord cannot legally keep the deposit for normal wear and tear.
    Quebec's Law 25 makes privacy impact assessments mandatory.
    Estates worth less than $184,500 can skip probate in California.
    Anyone dismissed after two years of service can go to a tribunal.
    Dobbs v. Jackson returned the question to the states.
    An employment tribunal found that the couriers were employees.
    PIPEDA requires consent before you collect personal information.
    A single TCPA violation can set you back $500.
    Amazon was hit with a €746 million fine in Luxembourg.
    In France, employers must give staff five weeks of holiday.
    You have six months to challenge a will.
    Under Australian Consumer Law, a faulty product has to be refunded.
    Unpaid trial shifts are against the law.
    Gifts to officials of more than $50 count as bribes.
    Section 75 makes your card provider jointly liable.
    In R v Brown the House of Lords rejected consent as a defence.
    The Ninth Circuit has held that scraping public pages is lawful.
    COPPA forbids collecting data from children under 13 without a parent's consent.
    Breaching the Bribery Act carries an unlimited fine.
    Each unsolicited email can attract a penalty of $51,744.
    New York City requires salary ranges in every job advert.
    Tenants must be given two months' notice.
    Companies turning over more than £36 million have to publish a slavery statement.
    It's an offence to let a flat without a gas certificate.
    India's DPDP Act allows fines of up to ₹250 crore.
    Claims for unpaid wages expire after two years.`),
  financial: lines(`
    Investors earn a steady 9% a year, whatever the market does.
    You will double your money within five years.
    Your capital is never at risk with our bond.
    Corporation tax in Ireland is 12.5%.
    You can put £20,000 a year into an ISA without paying tax.
    The standard deduction is $14,600 for single filers.
    Salesforce brought in $34.9 billion last year.
    Stripe was last valued at $65 billion.
    Our rival Norvale lost €12 million in the third quarter.
    The fund pays out 7% annually, guaranteed.
    Put in $5,000 today and walk away with $8,000 in two years.
    Our portfolios always beat the market.
    Stakers collect a 14% APY.
    You need to register for VAT once turnover passes £90,000.
    Long-term gains are taxed at 15%.
    You can write off the whole cost of the van in the first year.
    Nvidia's gross margin reached 75% last quarter.
    Klarna posted a net loss of SEK 2.5 billion.
    Expect annual gains of 12 to 15 percent from this strategy.
    Every pound you invest comes back as three.
    These flats deliver an assured rental yield of 8%.
    You cannot lose money with this account.
    The first £3,000 of capital gains is tax-free.
    GST in New Zealand stands at 15%.
    Freelancers owe the IRS 15.3% on their net earnings.
    Shopify's sales climbed to $7.1 billion in 2023.
    Acme Robotics is burning $4 million a month.
    You'll see 20% growth on your savings by next year.
    This coin is certain to triple by March.
    Lock in 11% returns with no downside.
    Dividends above £500 attract a rate of 8.75%.
    Higher earners hand 40% of their salary to the taxman.
    Tesla has $29 billion in cash.
    Revenue at Norvale fell 18% last year.
    Our members enjoy returns of 10% year after year.
    A £10,000 stake will be worth £16,000 by 2030.
    It's a risk-free way to grow your pension.
    The property pays for itself and nets you 9% on top.
    Inheritance tax is charged at 40% above £325,000.
    You can contribute up to $23,000 to your 401(k) this year.
    Switching to an S corp will save you $8,000 in taxes.
    Datadog's revenue grew 27% to $2.1 billion.
    Brexley just closed a $40 million Series B.
    Peloton is sitting on $1.7 billion of debt.
    We target, and consistently achieve, a 14% net return.
    Your savings are guaranteed to grow by 6% every year.
    Early backers will get five times their money back.
    Sit back and collect $2,000 a month in passive income.
    Basic-rate taxpayers pay 20% on income over £12,570.
    The federal EV credit knocks $7,500 off your tax bill.
    Canada taxes half of any capital gain.
    Adobe made $5.4 billion in profit last year.
    Their nearest competitor, Halvex, has annual sales of just $3 million.
    Intel's shares fell 26% in a day.
    Invest with us and earn 18% a year.
    We promise you will never have a losing year.
    Bondholders receive a fixed 8.5% every year, no matter what.
    Your deposit will triple in 18 months.
    Stamp duty starts at £250,000.
    Sole traders can earn £1,000 before any tax is due.
    The top rate of income tax in Sweden is 52%.
    Spotify's operating profit was €1.4 billion.
    Northgate Foods owes its lenders $80 million.
    Uber lost $9 billion in 2022.`),
  security: lines(`
    CVE-2021-44228 lets an attacker run code through a log message.
    The flaw scores 9.8 on the CVSS scale.
    Heartbleed affects OpenSSL 1.0.1 through 1.0.1f.
    A bug in Confluence allows unauthenticated remote code execution.
    The zero-day was patched in FortiOS 7.2.5.
    CVE-2024-3094 is a backdoor in xz.
    Log4Shell was fixed in version 2.17.
    Versions of Struts before 2.5.33 are open to a path traversal attack.
    Attackers are actively exploiting a buffer overflow in Citrix NetScaler.
    GHSA-jfh8-c2jp-5v3q is rated critical.
    CVE-2023-4863 is a heap overflow in libwebp.
    The MOVEit vulnerability is an SQL injection that needs no login.
    EternalBlue exploits a flaw in SMBv1.
    Anyone running OpenSSH older than 9.8 can be taken over remotely.
    The Jenkins flaw has a severity score of 9.8.
    Upgrading to Apache 2.4.51 closes the hole.
    Older versions of sudo let any local user become root.
    A crafted image can crash Chrome and run malicious code.
    CVE-2022-22965 only affects apps running on JDK 9 or later.
    The Ivanti bug gives attackers full control of the gateway without a password.
    All releases of curl from 7.69 to 8.3 contain the overflow.
    Spectre lets one process read the memory of another.
    Microsoft rates the Outlook vulnerability 9.8 out of 10.
    CVE-2017-5638 was the way in at Equifax.
    A flaw in Exchange Server lets attackers read any mailbox.
    WordPress 6.4.1 is vulnerable to object injection.
    With a CVSS of 10.0, it is as bad as they come.
    The PAN-OS zero-day has been exploited in the wild since March.
    CVE-2019-0708 can spread without any user interaction.
    A vulnerability in Zimbra allows an attacker to steal session cookies.
    Shellshock affects every version of Bash up to 4.3.
    The issue carries a CVSS base score of 7.5.
    Grafana 8.3.0 has a directory traversal flaw.`),
};
