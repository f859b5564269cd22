/** Each line holds spellings of one term, the first being its short form. */
export const SAME_TERMS = `
arr, annual recurring revenue, annualized recurring revenue, recurring annual revenue
mrr, monthly recurring revenue, recurring monthly revenue
nrr, ndr, net revenue retention, net dollar retention, net retention, dollar based net retention, net expansion rate
grr, gross revenue retention, gross dollar retention, gross retention
nps, net promoter score, net promoter, promoter score
enps, employee nps, employee net promoter score
csat, customer satisfaction, client satisfaction
acv, annual contract value, average contract value
tcv, total contract value
aov, average order value, avg order value
arpu, arpa, average revenue per user, average revenue per account, revenue per user
arpdau, average revenue per daily active user, revenue per daily active user
cac, customer acquisition cost, acquisition cost, cost to acquire, cost of acquiring, cost per acquisition, cpa
ltv, clv, cltv, lifetime value, customer lifetime value
gmv, gross merchandise value, gross merchandise volume
tpv, total payment volume, payment volume, payments volume
aum, aua, assets under management, assets under administration
tam, total addressable market, addressable market
mau, maus, monthly active users, monthly actives, monthly active players
dau, daus, daily active users, daily actives, daily active players
wau, weekly active users
ccu, concurrent users, concurrent players
ctr, click through rate, clickthrough rate, click rate
cpc, cost per click
cpl, cost per lead
unitcost, unit cost, cost per unit, cost to make, production cost, manufacturing cost, build cost, costs us, to manufacture
cpi, cost per install
roi, return on investment
roas, return on ad spend
cogs, cost of goods sold, cost of goods, cost of sales
opex, operating expenses, operating costs
capex, capital expenditure, capital spending
eps, earnings per share
fcf, free cash flow
apr, annual percentage rate
apy, annual percentage yield
adr, average daily rate, average room rate, average nightly rate
revpar, revenue per available room
otif, on time in full, on time and in full
oee, overall equipment effectiveness
moq, minimum order quantity, minimum order
ppm, parts per million
mttr, mean time to respond, mean time to resolve, mean time to resolution, mean time to repair, mean time to recovery
mttd, mean time to detect, mean time to detection
sla, service level agreement
abv, alcohol by volume
ontime, otd, on time, on schedule, punctual, punctuality
fte, full time equivalent
fulltime, full time
parttime, part time
headcount, head count
waitlist, wait list, waiting list
signup, sign up, signed up
ecommerce, e commerce
iap, in app purchase
co2, co2e, carbon dioxide
seriesa, series a
seriesb, series b
seriesc, series c
preseed, pre seed
noshow, no show
newsletter, mailing list, email list
appointment, appt
conversation, convo
employee, emp
customer, cust
revenue, rev
subscriber, subs
transaction, txn, tx
management, mgmt
application, applic
volume, vol
average, avg, mean
percent, pct, percentage, perc
maximum, max
minimum, min
conversion, conv, cvr
population, pop
referral, refer
leadtime, lead time
ad, advert, advertising, advertisement
standard, std
quantity, qty
followup, follow up
checkin, check in
truckload, truck load
preorder, pre order
nonprofit, non profit
falsepositive, false positive, false alarm
ever, all time, to date
`;
