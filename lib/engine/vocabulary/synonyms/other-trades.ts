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

/** Words of property, food, the arts and the professions. */
export const OTHER_TRADES = [PROPERTY_AND_ENERGY, FOOD_AND_FARMING, MEDIA_AND_ARTS, PROFESSIONAL_SERVICES];
