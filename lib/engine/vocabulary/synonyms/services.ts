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

/** Words of the trades that serve people. */
export const SERVICES = [HEALTH, EDUCATION_AND_HIRING, CHARITIES, HOSPITALITY, FINANCE];
