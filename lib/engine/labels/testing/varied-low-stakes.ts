// Model-written and model-labelled sentences in varied wording, checked against an empty ground truth.
import { lines } from "./corpus";

export const VARIED_STATEMENTS = {
  INFERENCE: lines(`
    Sign-ups rose after the redesign, which suggests that the old form was the obstacle.
    Taken together, these results point to a pricing problem.
    Churn fell in the same month, so the new onboarding is probably working.
    This implies that smaller teams get more from the product.
    From this we conclude that customers value speed over price.
    Fewer people called, which indicates that the help pages work.
    It follows that the bottleneck is in the warehouse.
    This indicates that buyers read the reviews first.
    Support tickets are down, so the fix seems to have worked.
    That suggests the discount was unnecessary.
    We can conclude that the trial was too short.`),
  UNCERTAIN: lines(`
    React 19 removes the need for forwardRef.
    Call client.fetchAll() to page through the results.
    Most experts agree that shorter forms convert better.
    It is widely accepted that remote teams are more productive.
    We are the only platform built for independent clinics.
    Nobody ships faster than we do.
    Python 3.12 dropped the distutils module.
    Pass the retries option to createClient to reconnect automatically.
    Researchers generally agree that sleep improves memory.
    Everyone in the industry knows that cold email is dead.
    Ours is the most accurate scanner on the market.
    No other lender offers this.
    Node 22 can load ES modules with require.
    The /v2/orders endpoint accepts a cursor parameter.
    There is broad agreement among economists that rent control backfires.
    Studies consistently show that people skim on screens.
    We run the largest network of physiotherapists in the country.
    Our engine is second to none.
    Postgres 16 supports logical replication from a standby.
    The useFormStatus hook returns a pending flag.
    Nutritionists all say that breakfast matters most.
    It's common knowledge that open offices hurt focus.
    We make the lightest tent in Europe.
    No one comes close to our uptime.
    Django 5 requires Python 3.10 or newer.
    Set the maxRetries parameter to zero to turn this off.
    Doctors overwhelmingly agree that walking is good for you.
    Research has shown that people prefer fewer choices.
    It's the most comfortable chair you can buy.
    We are Britain's biggest independent broker.
    Vue 3.4 added the defineModel macro.
    The SDK exposes a flush() method.
    Economists agree that tariffs raise prices.
    It is generally believed that blue builds trust.
    We have the fastest checkout in retail.
    Our warranty is unmatched.`),
  OUTSIDE_TRAINING: lines(`
    By the end of the decade most invoices will be paid automatically.
    We expect demand to keep rising next year.
    Passwords are going to disappear within five years.
    The market is set to consolidate soon.
    Interest in heat pumps is likely to surge over the coming years.
    Soon every shop will have its own assistant.
    Cash will be extinct by 2035.
    Prices should start to come down next spring.
    Electric vans will dominate deliveries within a decade.
    We anticipate a busy winter.
    Remote work will become the default.
    Analysts expect a rebound.`),
};

/** What clinics, lenders, law firms and security vendors say every day. */
export const LOOK_ALIKES = lines(`
  Our clinic is open from Monday to Saturday.
  Please bring a list of your medicines to your first visit.
  We treat every patient with kindness and respect.
  Talk to your doctor before changing your dose.
  Our diabetes nurses are here to answer your questions.
  Appointments last 30 minutes.
  Applying for a loan takes about ten minutes.
  We return every call within one working day.
  Our advisers can help you get ready for tax season.
  Investments can fall as well as rise.
  You can check your balance in the app.
  Our solicitors have 40 years of experience in employment law.
  We explain the fine print in plain English.
  Your first consultation is free.
  Our offices are opposite the county court.
  We help you make sense of GDPR.
  Our scanner checks your dependencies for known vulnerabilities.
  We publish a weekly digest of new CVEs.
  A healthy dose of scepticism helps when you read email.
  Our support team is the cure for slow onboarding.
  Our pharmacy delivers prescriptions to your door.
  Dr Amin has a special interest in asthma and allergies.
  You can book a flu jab online.
  The app reminds you when it is time to take your tablets.
  We have cared for 12,000 patients since we opened.
  Please give 24 hours' notice if you need to cancel.
  Our cancer support group meets every Tuesday.
  We have lent £40 million to small businesses.
  Past performance is no guarantee of future results.
  We offer a 30-day money-back guarantee.
  All prices include VAT.
  Upload your last two tax returns to get started.
  We represent tenants and landlords in court.
  Our team keeps up with changes in the law so that you don't have to.
  This article is not legal advice.
  Section 3 of this guide covers billing.
  Read our comparison of leasing vs. buying.
  Our researchers report vulnerabilities responsibly.
  We help teams patch faster.
  Passwords must be at least 12 characters long.
  Our physiotherapists see people with back pain, sports injuries and arthritis.
  Tell the nurse about any medication you are taking.
  Test results are usually ready in two days.
  Parking is free for patients for up to 2 hours.
  We know that a diagnosis can feel overwhelming.
  95% of our patients would recommend us to a friend.
  Our software reduces paperwork for oncology teams.
  You can repay early at any time.
  We invest 10% of our profits in the local community.
  Our calculator helps you estimate your tax bill.
  A decision usually arrives within 48 hours.
  Returns are free within 30 days.
  Our partners have argued cases before the Supreme Court.
  We act for clients in 12 countries.
  We can review your contracts for compliance with the Equality Act.
  You must bring photo ID to your first meeting.
  It is fine to bring a friend along.
  Our training teaches developers to spot SQL injection.
  We alert you when a new vulnerability affects your stack.
  Our analysts watch your network 24 hours a day.
  Our app sends daily reminders for your insulin.
  We stock antibiotics, statins and antihistamines.
  Our pharmacists work alongside your GP to review your medication.
  We deliver your medication daily.
  Your prescription data is safe with us.
  Skip the queue for prescriptions.
  You can stop prescription reminders in settings.
  It is flu season again.
  This is Diabetes Awareness Week.
  October is breast cancer awareness month.
  Most patients recover at home with support from our nurses.
  Every patient gets a recovery plan.
  Our team helps patients quit smoking.
  Whether it is asthma or eczema, we are here.
  Our nurse leads the diabetes clinic.
  We give each pupil two tablets a day to share.
  We ship 500 units a day.
  Our warehouse takes 300 units daily.
  Our new tool eases the headache of payroll.
  Watch the pain of month-end disappear.
  Manual invoicing leads to headaches.
  Impostor syndrome is common; mentoring reduces impostor syndrome.
  Our software kills the pain of expense reports.
  Drivers must carry photo ID and arrive 15 minutes early.
  Sellers must provide tracking within 2 days.
  Contractors must submit timesheets within 5 days.
  We pay 20% above the minimum wage.
  We are required by our values to answer within 2 hours.
  GDPR can feel like a lot, and you need to start somewhere.
  HIPAA makes it hard to pick a vendor.
  The judges awarded us first prize.
  Our ISA takes five minutes to open and starts from £25.
  Plans cost $49 a month plus GST.
  Invest in your team and get back 5 hours a week.
  Our investors helped us grow 40% a year.
  Our fund makes 12 investments a year.
  Acme took 30% off its cloud bill.
  Version 2.4 fixes a bug in the export.
  Version 3.1 is open to all customers.
  Our WAF blocks SQL injection and XSS on AWS.
  An attacker needs only one weak password.
  Rated 4.8 by teams who never want to meet an attacker.
  The pilot is open to 3.5 million members and allows early access.
  We were founded the year Heartbleed hit.
  The average breach costs $4.4 million.
  The circuit breaker was declared faulty.
  If everyone agrees, we will sign on Friday.
  The offer applies to businesses in Texas with up to 10 seats.
  Your session is invalidated after logout.
  We'll take it one day at a time.
  Our dentists are gentle with nervous patients.
  Repeat prescriptions can be ordered through the portal.
  We run a weekly class for people recovering from a stroke.
  Flu vaccines are now available at all three branches.
  Never share your medication with anyone else.
  Our dietitian can talk you through living with coeliac disease.
  The surgery closes at 1pm on Wednesdays.
  Borrow from £1,000 to £25,000 over one to five years.
  Checking your rate won't affect your credit score.
  Your home may be repossessed if you do not keep up repayments.
  We help first-time investors build a portfolio.
  Our bookkeepers file your VAT return for you.
  We have won more than 400 cases for injured workers.
  Our lawyers advise on the Companies Act every day.
  Fixed fees start at £495.
  Not sure whether you have a claim? Give us a call.
  We follow every ruling that matters to employers.
  Our red team thinks like an attacker.
  We found and reported 31 vulnerabilities last year.
  Patching is boring, so we automated it.
  Our midwives are with you from the first scan to the birth.
  The travel clinic offers vaccines for typhoid and yellow fever.
  Let us know if you are allergic to penicillin.
  Living with arthritis is hard, and you are not alone.
  Each treatment session lasts 45 minutes.
  Blood tests are done on site.
  Unused medicines can be returned to any pharmacy.
  There are no hidden fees or penalties.
  You could have the money in your account by tomorrow.
  Our pension specialists have helped 3,000 families.
  The value of your investment can go down.
  We send your tax documents every January.
  Our family team handles divorce, custody and probate.
  Court can be daunting, so we prepare you for the day.
  Join our 45-minute webinar on the AI Act.
  No win, no fee.
  We have been practising law in Leeds since 1987.
  Our platform ranks each vulnerability by real-world risk.
  Phishing simulations run once a month.
  Found a bug? Tell our security team.
  Our opticians offer eye tests for all ages.
  Ask our pharmacist about hay fever remedies.
  We see urgent cases on the same day.
  Our counsellors support people with anxiety and depression.
  Your records are stored securely.
  The physio gym is on the second floor.
  Vaccination clinics run every Saturday in October.
  Rates depend on your circumstances.
  Manage your savings and pension in one place.
  We have funded 2,400 businesses.
  Our accountants take the stress out of tax returns.
  There is no fee to apply.
  Our barristers appear in courts across England.
  Download our plain guide to the Data Protection Act.
  We will tell you honestly whether you have a case.
  Most of our clients come to us by recommendation.
  Wills start at £150.
  We test your apps the way real attackers would.
  Get a report of every vulnerability within 5 days.
  Our team has disclosed dozens of CVEs.`);
