const CUSTOMERS_AND_STAFF = `
customer, client, logo, account, buyer, shopper, patron, purchaser
user, member, seat, account holder, player
subscriber, member, subscription, membership
employee, headcount, staff, staffer, team, workforce, colleague, fte, team member, teammate, employ, personnel, worker, crew, payroll, staff member
remote, distributed, work from home
holiday, vacation, pto, leave, time off
experience, expertise
quit, resign, leave
`;

const MONEY = `
revenue, sales, turnover, turn over, bring in, pull in, top line, takings, income, billings
arr, mrr, recurring revenue, run rate, subscription revenue
profit, earnings, net income, bottom line, surplus, profitability
cost, expense, budget, spend, spending, outlay, expenditure
price, cost, fee, pricing, charge, tuition, fare, dues, tariff, premium, subscription price, rrp
salary, wage, pay, compensation, earnings, earn, remuneration
funding, raise, bring in, capital, investment, financing, fundraising, backing
cash, bank, treasury, cash on hand, cash balance
valuation, valued at, worth, market cap
discount, saving, reduction, rebate, markdown
burn, burn rate, cash burn
allowance, stipend, budget
runway, months of cash
overhead, admin, administration
invoice, bill
price, list at, list for, retail at, retail for, sell for, goes for
`;

const CHANGES_AND_AMOUNTS = `
save, saving, shave, cut, reduce, reduction, trim, slash, avoid, offset, prevent
growth, grow, increase, rise, gain, uplift, lift, boost, jump, improvement, improve, climb, up, expansion
decline, decrease, drop, fall, reduction, down, fewer, less, lower
total, overall, combined, altogether, in all, aggregate, ever, lifetime, cumulative, all told
average, typical, typically, median, usual, usually
goal, target, aim, objective, ambition, quota
maximum, cap, limit, ceiling, peak, top out, max out, largest, biggest
minimum, threshold, floor, lowest, as low as, start at, starting at, start from
share, portion, proportion, percent, fraction
limit, allowance, quota, cap
`;

const SALES_AND_SERVICE = `
churn, attrition, cancellation, cancel, turnover rate
retention, retain, renewal, renew, stay with us, stick with us, stick around
repeat, returning, come back, reorder, rebook, buy again, order again, return guest
return, refund, come back, sent back, send back
satisfaction, csat, satisfied, happiness
rating, rated, star, review score, score
review, testimonial, rating
uptime, availability, available
downtime, outage
order, purchase, sale
aov, basket, basket size, order size, cart, average spend, spend per order, average basket, average order
acv, contract value, deal size, contract size
pipeline, funnel, open opportunities, open deals
backlog, order book, orderbook
lead, prospect, enquiry, inquiry, mql
deal, contract, engagement
conversion, convert
trial, pilot, evaluation
integration, connector, integrate, plugin
recommend, recommendation, referral, word of mouth
satisfaction, would recommend, happy
complaint, grievance
tender, bid, proposal, quote, estimate
win rate, close rate, hit rate
quota, attainment
franchise, franchisee
uptime, stay up, stays online
return, send it back, send them back, change your mind, changed your mind
cancellation, cancel, call off
`;

const PLACES = `
location, site, branch, outlet, store, shop, venue, premises, center, facility
clinic, practice, surgery, office, location, center, site
office, hub, location
gym, club, studio, location, center, site
hotel, property, inn, house, resort
restaurant, cafe, eatery, venue, location, kitchen
factory, plant, facility, mill, site, works
warehouse, depot, distribution center, fulfilment center, fulfillment center
country, nation, market, territory
state, province
city, town, metro, municipality
region, area, district, territory
`;

const TRADE = `
vertical, industry, sector
product, sku, offering, item, line, part number
program, initiative, scheme
partner, ally, partnership
supplier, vendor, provider
reseller, distributor, dealer, stockist, retailer, wholesale account, trade account, wholesaler
merchant, seller, retailer, vendor
investor, backer, shareholder, funder
competitor, rival, competition
sponsor, backer, underwriter
`;

const EVENTS_AND_AUDIENCES = `
founding, establish, est, inception, incorporate, founder year, set up, in business, we start in, we begin in, start the company, start the business, at this, been going, been around, been trading, been doing this, anniversary, birthday, opened our doors, got its start, got our start, set up shop
launch, release, debut, go live, went live, rollout, roll out, unveil, introduce, ship, ga, generally available, general availability, is set for, scheduled for, slated for
opening, open, grand opening
deadline, cutoff, cut off, due, last day, closing date, expire, expiry
event, conference, summit, forum, expo, gala, festival
attendee, delegate, participant, guest, attendance, attend, registrant
follower, following, fan, audience
newsletter, reader, readership, email subscriber
visitor, visit, traffic, footfall, checkin, through the door, through our doors
view, impression, pageview, play, stream
download, install, installation
installation, install, fit, deploy, deployment, commission, fitting
signup, registration, register, enrol, enrolment, enrollment, join
subscriber, reader
circulation, readership, print run
reach, impression, audience
booth, stand, exhibitor
speaker, presenter, panelist
`;

/** Words that any company uses of itself. */
export const BUSINESS = [
  CUSTOMERS_AND_STAFF,
  MONEY,
  CHANGES_AND_AMOUNTS,
  SALES_AND_SERVICE,
  PLACES,
  TRADE,
  EVENTS_AND_AUDIENCES,
];
