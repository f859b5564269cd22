const PEOPLE = `
woman, female
person, folk, individual, human, neighbor, soul, men and women
adult, grown up, grownup
child, little one, junior, under 16s
teen, teenager, adolescent
baby, infant, newborn
toddler, preschooler
parent, mum, mom, dad, guardian
`;

const QUALITIES = `
free, complimentary, on the house, no charge, gratis
active, live, current
paying, paid, premium
new, add, newly, gain, win, welcome
recurring, regular, sustaining
permanent, year round
seasonal, temporary, casual
success, successful, succeed
local, nearby
overseas, foreign
youngest, minimum age
new, fresh, brand new
used, secondhand, second hand, pre owned, refurbished, preloved
late, overdue
covered, indoor, under cover, under a roof
uncovered, outdoor, open air, in the open
`;

const MEASURES = `
window, period, policy, term
duration, length, long, last
speed, fast, faster, quick, quicker, latency
accuracy, accurate, precision, correct
adoption, uptake, usage, utilization
height, high, tall, thick, thickness
weight, weigh, heavy, tips the scales
width, wide
depth, deep
hold time, wait, on hold
interval, every, frequency, cadence, gap
first attempt, first time, first try, first go
streak, in a row, consecutive
`;

const ACTIONS_AND_THINGS = `
acquisition, acquire, win, land, sign
signup, new member, joiner, new customer, new user, new subscriber
attempt, try
repair, fix, mend
notice, heads up, warning, let us know
lock, freeze, frozen, locked in, stays put, fixed price, price hold
satellite, spacecraft
signing, sign on, joining, enrolment, initiation
collect, collection, gather
distribute, distribution, hand out, give out, give away
clean, cleaning, cleaner, janitor
route, problem, climb
`;

/** Words of no field. */
export const EVERYDAY = [PEOPLE, QUALITIES, MEASURES, ACTIONS_AND_THINGS];
