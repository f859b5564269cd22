/** Each line holds terms that a writer may use for one another. A term may stand in several lines. */
export const SYNONYMS = `
customer, client, logo, account, buyer, shopper, patron, purchaser
user, member, seat, account holder, player
subscriber, member, subscription, membership
employee, headcount, staff, staffer, team, workforce, colleague, fte, team member, teammate, employ, personnel, worker, crew, payroll, staff member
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
save, saving, shave, cut, reduce, reduction, trim, slash, avoid, offset, prevent
growth, grow, increase, rise, gain, uplift, lift, boost, jump, improvement, improve, climb, up, expansion
decline, decrease, drop, fall, reduction, down, fewer, less, lower
total, overall, combined, altogether, in all, aggregate, ever, lifetime, cumulative, all told
average, typical, typically, median, usual, usually
goal, target, aim, objective, ambition, quota
maximum, cap, limit, ceiling, peak, top out, max out, largest, biggest
minimum, threshold, floor, lowest, as low as, start at, starting at, start from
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
vertical, industry, sector
product, sku, offering, item, line, part number
program, initiative, scheme
partner, ally, partnership
supplier, vendor, provider
reseller, distributor, dealer, stockist, retailer, wholesale account, trade account, wholesaler
merchant, seller, retailer, vendor
investor, backer, shareholder, funder
competitor, rival, competition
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
ticket, case, request, issue
response, respond, reply, answer
resolution, resolve, fix, remediate, remediation, contain, containment
detection, detect, spot, catch, identify, discover
block, stop, prevent, thwart, neutralize, intercept
threat, attack, intrusion
incident, breach
endpoint, device, machine, workstation, laptop
vulnerability, flaw, weakness
monitor, protect, secure, cover, defend, guard, watch
analyze, process, scan, ingest, inspect, handle
onboarding, onboard, setup, set up, implementation, implement, deployment, go live, up and running, get started
delivery, deliver, shipment, ship, shipping, dispatch, postage, fulfil, fulfillment
parcel, package, shipment, consignment
load, truckload, shipment
vehicle, truck, van, fleet, lorry, car
driver, courier, rider
trip, ride, journey
leadtime, turnaround, turn around
defect, fault, reject, scrap, error, defective
warranty, guarantee
capacity, output, throughput
produce, production, manufacture, output, brew, build, machine
part, component, piece, unit
accident, injury, incident
patient, client
appointment, visit, consultation, session, booking, consult
clinician, doctor, physician, provider, practitioner, gp
physiotherapist, physio, therapist, physical therapist, pt, clinician
dentist, clinician
vet, veterinarian
treatment, procedure, therapy
surgery, operation, procedure
exam, examination, checkup, check up, assessment, evaluation
wait, waiting, delay, queue
noshow, missed appointment, dna
insurer, insurance, payer, health plan
student, learner, pupil, enrollee, trainee, scholar
graduate, alumnus, grad, alum, graduation
teacher, instructor, tutor, educator, faculty, lecturer, mentor, professor
trainer, coach, instructor, pt
course, class, program, bootcamp, track
class, lesson, session, workout
completion, complete, finish, graduation, graduate
placement, place, placed, employment, hired, hire, land a job, job placement, fill
scholarship, bursary, financial aid
certificate, credential, certification, diploma, accreditation
candidate, applicant, jobseeker, job seeker, talent
role, job, vacancy, position, opening
recruiter, consultant, headhunter
contractor, temp, freelancer
donor, supporter, giver, contributor, benefactor
donation, gift, contribution, donate, give, giving, pledge
volunteer, helper
grant, award
campaign, appeal, drive, fundraiser
child, kid, youngster, youth, young person
senior, older adult, elder, retiree, older person
household, family, home, homeowner
meal, plate, dinner, lunch
animal, pet
dog, puppy, pup, canine
cat, kitten, feline
adoption, adopt, rehome, forever home, new home, found homes, find homes
foster, fosterer, carer
spay, neuter, sterilization, desex
rescue, save, recover, salvage
intake, admission, admit, take in, took in, taken in
guest, visitor, traveller, traveler
room, bedroom, key, suite
occupancy, occupied, full
booking, reservation, book, booked, reserve
stay, night
loan, lending, lend, credit, advance, mortgage, financing, originate, origination, disburse
borrower, customer
default, delinquency, arrears, charge off, write off, bad debt, npl, delinquent, past due
approval, approve, accept, acceptance, authorization, authorize, decision
payment, transaction, transfer, charge
payout, pay, settlement, settle, disbursement, pay out, paid out
interest, apr, apy, yield
chargeback, dispute
deposit, balance
policyholder, insured
tenant, resident, renter
apartment, unit, flat, home, dwelling
listing, property
residential, home, domestic, household, homeowner, house
commercial, business, corporate, enterprise
solar, pv, photovoltaic
panel, module
system, array, installation
battery, storage
emission, co2, carbon, greenhouse gas, ghg
electricity, energy, power
generate, generation, produce, production, yield
payback, pay for itself, pays for itself, pay back, break even, breakeven, pay for themselves, recoup
technician, installer, electrician, fitter, engineer, mechanic
developer, engineer, programmer, dev
beer, brew, ale, lager
taproom, brewpub, tap room, tasting room, cellar door
award, medal, prize, trophy, honor, accolade
farm, farmer, grower, producer
harvest, crop, yield
waste, landfill, rubbish, trash, garbage
recycle, divert, diversion, reuse
game, title
player, gamer
language, locale, localization, translate
patent, ip
episode, show
listener, audience
article, post, story
lawyer, attorney, solicitor
case, matter
project, job, build
export, overseas, international, abroad
remote, distributed, work from home
woman, female
holiday, vacation, pto, leave, time off
free, complimentary, on the house, no charge, gratis
active, live, current
paying, paid, premium
new, add, newly, gain, win, welcome
acquisition, acquire, win, land, sign
window, period, policy, term
duration, length, long, last
speed, fast, faster, quick, quicker, latency
accuracy, accurate, precision, correct
adoption, uptake, usage, utilization
recommend, recommendation, referral, word of mouth
burn, burn rate, cash burn
share, portion, proportion, percent, fraction
recurring, regular, sustaining
signup, new member, joiner, new customer, new user, new subscriber
fee, commission, take rate, markup
bonus, incentive, reward, credit, voucher
allowance, stipend, budget
runway, months of cash
profitable, breakeven
tenure, length of service, been with us, stay
experience, expertise
satisfaction, would recommend, happy
complaint, grievance
crash, bug, glitch
session, playtime, play time
subscriber, reader
circulation, readership, print run
reach, impression, audience
booth, stand, exhibitor
speaker, presenter, panelist
sponsor, backer, underwriter
ticket, pass, admission, entry
seat, place, spot, slot, capacity, cover
campus, school, site
district, school district
enrollment, enrol, intake, roll
pass rate, pass, success rate
grade, mark, score
degree, qualification
bed, cot
resident, tenant, occupant
caregiver, carer, aide, nurse
prescription, script, rx
pharmacy, chemist, drugstore
lab, laboratory
test, screening, assay, scan
sample, specimen
trial, study
participant, subject, enrollee, respondent
readmission, readmit
claim, loss
policy, cover, coverage
premium, gwp
broker, agent, adviser, advisor
portfolio, book, holdings
asset, aum
card, cardholder
atm, cash machine
mortgage, home loan
rent, rental, lease
vacancy, vacant, empty
footage, floor space, area, footprint
acreage, acre, hectare, land
tree, sapling, seedling
plant, sow
herd, cattle, cow, livestock
bottle, keg, barrel, case
wine, vintage
coffee, bean, roast
menu, dish, recipe
cover, diner
flight, departure
passenger, rider, traveler, commuter
route, lane, line, corridor
aircraft, plane, jet
vessel, ship, boat
container, teu
pallet, skid
mile, mileage, distance, km
charger, charge point, charging point, charging station, plug, connector, port
ev, electric vehicle, electric car
turbine, wind farm
meter, connection
tower, mast, cell site
fiber, broadband
coverage, cover, reach
server, node, instance
datacenter, data center, region
request, call, query
latency, response time, lag
message, text, sms, email, notification
document, file, record, page
repository, repo
contributor, committer, maintainer
template, blueprint
model, algorithm
workflow, automation
survey, poll, questionnaire
audit, inspection, assessment
permit, license, licence
tender, bid, proposal, quote, estimate
win rate, close rate, hit rate
quota, attainment
rep, salesperson, account executive, seller
franchise, franchisee
stock, inventory
garment, clothing, apparel
shade, color
ingredient, material
organic, natural
plastic, packaging
exhibition, exhibit, show
performance, show, concert, gig
production, play, show
artist, creator, musician, performer
author, writer
book, title
congregation, parishioner, worshipper
beneficiary, recipient, participant, person served
veteran, vet
shelter, kennel
hotline, helpline
counseling, therapy
mentee, mentor
apprentice, trainee, intern
overhead, admin, administration
endowment, reserve
match, matching gift
development, on the way, planned, upcoming, coming soon, in the works
construction, construct, build, building, underway
attempt, try
permanent, year round
seasonal, temporary, casual
success, successful, succeed
repair, fix, mend
renewable, green, clean
quit, resign, leave
local, nearby
overseas, foreign
youngest, minimum age
person, folk, individual, human, neighbor, soul, men and women
uptime, stay up, stays online
return, send it back, send them back, change your mind, changed your mind
notice, heads up, warning, let us know
lock, freeze, frozen, locked in, stays put, fixed price, price hold
height, high, tall, thick, thickness
weight, weigh, heavy, tips the scales
width, wide
depth, deep
farmland, cropland, arable, agricultural land
forest, woodland, rainforest
satellite, spacecraft
phd, doctorate
archive, history, historical, back catalog
fx, foreign exchange, currency conversion, exchange rate, currency
markup, surcharge, uplift, on top
payroll, wage, pay run
new, fresh, brand new
military, veteran, service member, armed forces
member, cardholder
seated, seat, sit down, dining
standing, stand up, reception
tenant, customer
hold time, wait, on hold
used, secondhand, second hand, pre owned, refurbished, preloved
vehicle, auto, car, automobile
range, per charge, single charge
single, one way
return, round trip, there and back
rush, express, expedited, priority, urgent
cancellation, cancel, call off
late, overdue
signing, sign on, joining, enrolment, initiation
listed, for sale, on sale, listing, on offer
finished, completed, ready, move in ready
outstanding, loan book, on the books, portfolio
lift, payload, carry, haul
battery life, runtime, run time, per charge, flight time
interval, every, frequency, cadence, gap
limit, allowance, quota, cap
storage, space, disk
covered, indoor, under cover, under a roof
uncovered, outdoor, open air, in the open
adult, grown up, grownup
child, little one, junior, under 16s
teen, teenager, adolescent
baby, infant, newborn
toddler, preschooler
parent, mum, mom, dad, guardian
freelancer, self employed, sole trader, independent
creator, writer, publisher, author
invoice, bill
recover, recovery, claw back, recoup, win back, reclaim
reimburse, reimbursement, repay, pay back, money back
verification, verify, check, identity check
transcript, transcribe, transcription
recording, record
collect, collection, gather
distribute, distribution, hand out, give out, give away
digitize, scan, digitization
object, artifact, artefact, item, piece, work
donate, give away, pass on
cask, barrel
distillery, stillhouse
nursery, setting, daycare, preschool, childcare center
educator, practitioner, teacher, carer
robot, bot, machine, cobot
pick, picking, picker
pantry, food bank, food shelf
clean, cleaning, cleaner, janitor
shift, rota, schedule, roster
rental, hire, rent
equipment, machine, machinery, kit, gear
supplier, yard, depot
recipe, meal, dish, dinner
serving, portion, plate
wedding, ceremony, celebration, marriage
couple, bride and groom, newlywed
route, problem, climb
deposit, down payment, upfront
first attempt, first time, first try, first go
price, list at, list for, retail at, retail for, sell for, goes for
streak, in a row, consecutive
`;
