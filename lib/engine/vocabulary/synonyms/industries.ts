const SOFTWARE_AND_SECURITY = `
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
crash, bug, glitch
meter, connection
tower, mast, cell site
fiber, broadband
server, node, instance
datacenter, data center, region
request, call, query
message, text, sms, email, notification
repository, repo
template, blueprint
model, algorithm
workflow, automation
verification, verify, check, identity check
transcript, transcribe, transcription
`;

const TRANSPORT = `
delivery, deliver, shipment, ship, shipping, dispatch, postage, fulfil, fulfillment
parcel, package, shipment, consignment
load, truckload, shipment
vehicle, truck, van, fleet, lorry, car
driver, courier, rider
trip, ride, journey
leadtime, turnaround, turn around
flight, departure
route, lane, line, corridor
aircraft, plane, jet
vessel, ship, boat
container, teu
pallet, skid
mile, mileage, distance, km
charger, charge point, charging point, charging station, plug, connector, port
ev, electric vehicle, electric car
vehicle, auto, car, automobile
range, per charge, single charge
single, one way
return, round trip, there and back
rush, express, expedited, priority, urgent
lift, payload, carry, haul
battery life, runtime, run time, per charge, flight time
`;

const MANUFACTURING = `
defect, fault, reject, scrap, error, defective
warranty, guarantee
capacity, output, throughput
produce, production, manufacture, output, brew, build, machine
part, component, piece, unit
accident, injury, incident
stock, inventory
garment, clothing, apparel
shade, color
ingredient, material
organic, natural
plastic, packaging
robot, bot, machine, cobot
pick, picking, picker
equipment, machine, machinery, kit, gear
supplier, yard, depot
`;

const HEALTH = `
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
bed, cot
prescription, script, rx
pharmacy, chemist, drugstore
lab, laboratory
test, screening, assay, scan
sample, specimen
trial, study
readmission, readmit
counseling, therapy
`;

const EDUCATION_AND_HIRING = `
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
campus, school, site
district, school district
grade, mark, score
degree, qualification
mentee, mentor
apprentice, trainee, intern
phd, doctorate
freelancer, self employed, sole trader, independent
nursery, setting, daycare, preschool, childcare center
shift, rota, schedule, roster
`;

const CHARITIES = `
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
congregation, parishioner, worshipper
beneficiary, recipient, participant, person served
veteran, vet
shelter, kennel
hotline, helpline
match, matching gift
military, veteran, service member, armed forces
pantry, food bank, food shelf
`;

const HOSPITALITY = `
guest, visitor, traveller, traveler
room, bedroom, key, suite
occupancy, occupied, full
booking, reservation, book, booked, reserve
stay, night
standing, stand up, reception
wedding, ceremony, celebration, marriage
couple, bride and groom, newlywed
`;

const FINANCE = `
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
claim, loss
premium, gwp
broker, agent, adviser, advisor
portfolio, book, holdings
asset, aum
card, cardholder
atm, cash machine
mortgage, home loan
fx, foreign exchange, currency conversion, exchange rate, currency
member, cardholder
outstanding, loan book, on the books, portfolio
`;

const PROPERTY_AND_ENERGY = `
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
resident, tenant, occupant
rent, rental, lease
vacancy, vacant, empty
footage, floor space, area, footprint
turbine, wind farm
development, on the way, planned, upcoming, coming soon, in the works
construction, construct, build, building, underway
renewable, green, clean
tenant, customer
listed, for sale, on sale, listing, on offer
finished, completed, ready, move in ready
rental, hire, rent
`;

const FOOD_AND_FARMING = `
beer, brew, ale, lager
taproom, brewpub, tap room, tasting room, cellar door
award, medal, prize, trophy, honor, accolade
farm, farmer, grower, producer
harvest, crop, yield
waste, landfill, rubbish, trash, garbage
recycle, divert, diversion, reuse
tree, sapling, seedling
plant, sow
herd, cattle, cow, livestock
bottle, keg, barrel, case
coffee, bean, roast
menu, dish, recipe
cover, diner
farmland, cropland, arable, agricultural land
forest, woodland, rainforest
cask, barrel
distillery, stillhouse
recipe, meal, dish, dinner
serving, portion, plate
`;

const MEDIA_AND_ARTS = `
game, title
player, gamer
language, locale, localization, translate
patent, ip
episode, show
listener, audience
article, post, story
exhibition, exhibit, show
performance, show, concert, gig
production, play, show
artist, creator, musician, performer
author, writer
book, title
archive, history, historical, back catalog
creator, writer, publisher, author
digitize, scan, digitization
object, artifact, artefact, item, piece, work
`;

const PROFESSIONAL_SERVICES = `
lawyer, attorney, solicitor
case, matter
project, job, build
export, overseas, international, abroad
survey, poll, questionnaire
audit, inspection, assessment
permit, license, licence
`;

/** Words of one line of work. */
export const INDUSTRIES = [
  SOFTWARE_AND_SECURITY,
  TRANSPORT,
  MANUFACTURING,
  HEALTH,
  EDUCATION_AND_HIRING,
  CHARITIES,
  HOSPITALITY,
  FINANCE,
  PROPERTY_AND_ENERGY,
  FOOD_AND_FARMING,
  MEDIA_AND_ARTS,
  PROFESSIONAL_SERVICES,
];
