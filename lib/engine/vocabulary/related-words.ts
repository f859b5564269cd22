import { joinTables } from "./join-tables";

const PEOPLE_AND_COMPANIES = `
customer: company business organization org team firm brand enterprise merchant trust rely choose use serve school hospital retailer manufacturer startup smb employer guest member household family freelancer creator shipper importer landlord grower farmer contractor operator owner network base roster book
company: partner merchant borrower supplier reseller tenant competitor employer sponsor member
business: partner merchant borrower supplier reseller tenant employer sponsor member
organization: partner employer sponsor member
brand: partner merchant supplier reseller
person: freelancer creator driver parent child senior teen couple worker shopper reader listener viewer fan rider passenger owner author artist professional athlete runner
person: customer user subscriber patient student donor volunteer guest attendee follower newsletter visitor candidate tenant player neighbor community folk individual adult local resident borrower graduate household
person employee job strong professional specialist expert recruiter technician developer clinician teacher trainer hire
user customer subscriber signup
employee: work hire join grow office payroll crew staff colleague here team us
partner: network work alongside
subscriber: follow read receive get box club list audience inbox
household: power enough
child: student pupil
age: old young year start
volunteer hour give shift
volunteer: roll sleeve time help
holiday benefit
`;

const MONEY = `
revenue earn generate bring sell sold bill gross bookings trade trading money business arr gmv
revenue: business company year quarter make take did
arr recurring business
recurring month
profit margin ebitda earn
funding round seed seriesa seriesb seriesc preseed investor close secure valuation
funding: back bank investor venture lead led announce
cash runway reserve hand fund balance
price pay plan start subscription tier package membership spend rate month join
price: month cheap afford cost ticket admission yours just only free sell list buy run
cost price pay cover provide buy fund
save back faster free recover
save: bill cost money less cheaper keep pocket spare knock
discount off
discount: save less cheaper knock take get
fee commission percent take charge
fee: bill cost pay add
budget cost investment project
markup: add charge cut take convert
rate: pay hour earn wage
salary graduate offer make
salary: hour start
loan fund borrow borrower business capital
payment process volume tpv move handle flow
approval yes application applicant
approval: get qualify
payout fund money land reach receive account
default loss repay
fraud loss scam
deposit: park keep trust hold money
volume: move push flow travel pass through process send handle pay
minimum: starter basic entry lite essential
payback: back investment itself
`;

const SALES_AND_SERVICE = `
retention keep stay loyal loyalty remain stick return back repeat nrr grr expansion churn
retention: return still around play delete keep store come next later after
churn leave lose lost quit
churn: leave cancel stay keep
satisfaction happy love rating recommend approve nps delight
satisfaction: say tell feel score rate survey smile please thumbs
rating review google trustpilot yelp g2 capterra tripadvisor store feedback
rating: give score rate love
nps recommend loyalty
order parcel package checkout sell delivery box pack
order: ship box place
sell sold sale order ship move buy
conversion: sign close win pay buy purchase upgrade subscribe become turn spend
referral: friend bring invite introduce
trial free try
trial: first start test month day
warranty cover back protect
warranty: protect year promise stand behind guarantee
response hear back wait support pick
response: minute phone call ring email contact help human
resolution mttr response
resolution: close done sort
onboarding: live launch start running ready
wait: see seen appointment book get first within soon quickly
waitlist wait queue line
waitlist: still need hope
shelf: keep last fresh
aum: saving administer manage pension
notice: ahead advance before leave cancel move know tell
lock: hold held stay same guarantee budge fixed rise
market share category
reseller stock shelf carry pour venue pub bar bottle shop tap
`;

const PLACES_DATES_AND_SIZES = `
location clinic gym hotel restaurant factory warehouse office taproom campus door shelter network address
location: place stop spot open across door nationwide
country region state city county global worldwide footprint
country: operate across reach ship live
export country outside
area space floor footprint size
area: rent rentable cover span measure
height: stand measure size profile
founding start begin born open since launch create old age history
launch opening start begin arrive available live come
event hold host present speak join date meet return happen attendee webinar celebrate
event log signal telemetry
deadline end close until last order apply application enter
duration: week month run course program over take plan allow stay spend last whole entire through
window: have day within until
new: build install open add
speed: second quick instant take
award win gold silver bronze
`;

const SOFTWARE_AND_MEDIA = `
integration connect tool app system stack
integration: plug work sync
mttr response resolution
mttd detection
detection mttd alert find
threat malware phishing ransomware malicious alert block
uptime reliability online sla
uptime: stay run online down
download player user phone
download: phone app get time
player play user dau mau ccu community
dau day player user play
mau month player user play
ccu peak online once concurrent
follower instagram linkedin tiktok facebook youtube twitter discord social community
newsletter email inbox list subscriber
newsletter: list
session: play average last
archive: back past coverage trace
recall: catch find miss detect
precision: right correct false flag
accuracy: right catch word correct error
language: speak translate available support
`;

const MAKING_AND_ENERGY = `
delivery arrive ontime otif door
ontime otif late promise date schedule reliability
ontime: keep arrive ship
produce make volume roll unit
produce: turn roll press churn
defect quality ppm return yield
defect: wrong bad fail right
ppm defect quality
inventory ready available finished unsold
leadtime: order ship delivery take ready quote wait book install within schedule
installation system roof rooftop home project customer complete job solar
capacity solar power installation fleet
capacity: hold seat room fit sleep handle turbine plant panel generate guest people take accommodate carry
emission atmosphere footprint climate air
emission: keep out save cut tonne ton carbon footprint green
electricity bill utility
renewable solar wind green clean electricity
water litre liter
beer tap pour range core lineup
`;

const CARE_AND_EDUCATION = `
patient care treat treatment appointment see look smile
appointment patient see seen treat slot
student study learn enrol teach school
graduate completion student finish
placement job work role offer career employ candidate land find
placement: start land hire graduate
completion finish end through pass
completion: graduate stick see end
course catalog catalogue library curriculum lesson
class timetable schedule group
class: student pupil room group cohort
role brief search mandate assignment placement
candidate database network pool profile cv resume
donation donor funding raise campaign generosity
donation: give generous chip dollar raise gift pledge bring
grant: fund give award support
program mission service directly frontline
meal food feed serve eat
meal: supper breakfast table cook box kitchen deliver
animal dog cat rabbit
adoption home family placement match animal leave
foster home family household
intake arrive come welcome
release outcome alive survival rescue
`;

const HOSPITALITY = `
room bed hotel sleep
occupancy room fill book
adr rate night room price
booking direct website guest
visitor checkin workout swipe attendance
visitor: welcome draw come door
attendee: come turn show crowd draw host welcome fill
guest: welcome host stay sleep
`;

/**
 * Each line holds words of one topic. They are too far apart to contradict a figure, but they show that a sentence
 * with the right value is on the right subject. A word brings in the synonyms of the line that it opens. A word with
 * a colon is related to the rest of its line, and they are not related to each other.
 */
export const RELATED = joinTables([
  PEOPLE_AND_COMPANIES,
  MONEY,
  SALES_AND_SERVICE,
  PLACES_DATES_AND_SIZES,
  SOFTWARE_AND_MEDIA,
  MAKING_AND_ENERGY,
  CARE_AND_EDUCATION,
  HOSPITALITY,
]);

/** Within a line, each word rules out the others: a claim about one is not about a fact that names another. */
export const CONTRASTS = `
revenue profit margin funding valuation pipeline cash cost price salary debt loan donation grant backlog gmv payout
retention churn satisfaction conversion uptime accuracy margin occupancy completion approval default defect placement attendance engagement discount recycle fraud ontime
customer employee volunteer donor supplier investor partner competitor contractor teacher follower review
net gross
gross operating
active registered inactive
new existing repeat former
free paying
residential commercial
online offline
domestic export
inbound outbound
minimum maximum
fulltime parttime
permanent seasonal
junior senior
man woman
adult child
dog cat rabbit
seed seriesa seriesb seriesc
ios android
instagram linkedin tiktok facebook youtube twitter discord
google trustpilot yelp g2 capterra tripadvisor glassdoor
country state city county
north south east west
gold silver bronze
`;
