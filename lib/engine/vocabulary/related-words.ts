/**
 * Each line holds words of one topic. They are too far apart to contradict a figure, but they show that a sentence
 * with the right value is on the right subject. A word brings in the synonyms of the line that it opens. A word with
 * a colon is related to the rest of its line, and they are not related to each other.
 */
export const RELATED = `
customer: company business organization org team firm brand enterprise merchant trust rely choose use serve school hospital retailer manufacturer startup smb employer guest member household family
company: partner merchant borrower supplier reseller tenant competitor employer sponsor member
business: partner merchant borrower supplier reseller tenant employer sponsor member
organization: partner employer sponsor member
brand: partner merchant supplier reseller
person: freelancer creator driver parent child senior teen couple worker shopper reader listener viewer fan rider passenger owner author artist professional athlete runner
person: customer user subscriber patient student donor volunteer guest attendee follower newsletter visitor candidate tenant player neighbor community folk individual adult local resident borrower graduate household
person employee job strong professional specialist expert recruiter technician developer clinician teacher trainer hire
user customer subscriber signup
patient care treat treatment appointment see look smile
appointment patient see seen treat slot
revenue earn generate bring sell sold bill gross bookings trade trading money business arr gmv
arr recurring business
recurring month
profit margin ebitda earn
funding round seed seriesa seriesb seriesc preseed investor close secure valuation
cash runway reserve hand fund balance
price pay plan start subscription tier package membership spend rate month join
cost price pay cover provide buy fund
retention keep stay loyal loyalty remain stick return back repeat nrr grr expansion churn
churn leave lose lost quit
satisfaction happy love rating recommend approve nps delight
rating review google trustpilot yelp g2 capterra tripadvisor store feedback
nps recommend loyalty
order parcel package checkout sell delivery box pack
sell sold sale order ship move buy
delivery arrive ontime otif door
ontime otif late promise date schedule reliability
integration connect tool app system stack
location clinic gym hotel restaurant factory warehouse office taproom campus door shelter network address
country region state city county global worldwide footprint
founding start begin born open since launch create old age history
launch opening start begin arrive available live come
event hold host present speak join date meet return happen attendee webinar celebrate
deadline end close until last order apply application enter
installation system roof rooftop home project customer complete job solar
capacity solar power installation fleet
emission atmosphere footprint climate air
electricity bill utility
save back faster free recover
response hear back wait support pick
resolution mttr response
detection mttd alert find
mttr response resolution
mttd detection
threat malware phishing ransomware malicious alert block
event log signal telemetry
student study learn enrol teach school
graduate completion student finish
placement job work role offer career employ candidate land find
salary graduate offer make
completion finish end through pass
course catalog catalogue library curriculum lesson
donation donor funding raise campaign generosity
program mission service directly frontline
meal food feed serve eat
animal dog cat rabbit
adoption home family placement match animal leave
foster home family household
intake arrive come welcome
release outcome alive survival rescue
room bed hotel sleep
occupancy room fill book
adr rate night room price
booking direct website guest
loan fund borrow borrower business capital
payment process volume tpv move handle flow
approval yes application applicant
payout fund money land reach receive account
default loss repay
fraud loss scam
produce make volume roll unit
defect quality ppm return yield
ppm defect quality
beer tap pour range core lineup
reseller stock shelf carry pour venue pub bar bottle shop tap
award win gold silver bronze
download player user phone
player play user dau mau ccu community
dau day player user play
mau month player user play
ccu peak online once concurrent
follower instagram linkedin tiktok facebook youtube twitter discord social community
newsletter email inbox list subscriber
class timetable schedule group
visitor checkin workout swipe attendance
role brief search mandate assignment placement
candidate database network pool profile cv resume
uptime reliability online sla
warranty cover back protect
trial free try
waitlist wait queue line
volunteer hour give shift
area space floor footprint size
export country outside
discount off
fee commission percent take charge
market share category
renewable solar wind green clean electricity
water litre liter
holiday benefit
employee: work hire join grow office payroll
revenue: business company year quarter make take did
funding: back bank investor venture
churn: leave cancel stay keep
uptime: stay run online down
satisfaction: say tell feel score rate survey smile please
rating: give score rate love
response: minute phone call ring email contact help human
resolution: close done sort
onboarding: live launch start running ready
wait: see seen appointment book get
payback: back investment itself
save: bill cost money less cheaper keep pocket
price: month cheap afford cost ticket admission
discount: save less cheaper
warranty: protect year promise
trial: first start test month day
placement: start land hire graduate
completion: graduate stick
conversion: sign close win
capacity: hold seat room fit sleep handle
attendee: come turn show crowd draw host welcome fill
visitor: welcome draw come door
guest: welcome host stay sleep
donation: give generous chip dollar
meal: supper breakfast table cook
waitlist: still need hope
defect: wrong bad fail right
ontime: keep arrive ship
accuracy: right catch
approval: get qualify
download: phone app get
produce: turn roll press churn
capacity: turbine plant panel generate
household: power enough
emission: keep out save cut
subscriber: follow read receive get box club
employee: crew staff
new: build install open add
location: place stop spot
duration: week month run course program over
newsletter: list
inventory ready available finished unsold
leadtime: order ship delivery take ready quote wait book install within schedule
conversion: pay buy purchase upgrade subscribe become turn spend
retention: return still around play
session: play average last
budget cost investment project
deposit: park keep trust hold money
referral: friend bring invite introduce
retention: delete keep store
class: student pupil room group cohort
minimum: starter basic entry lite essential
customer: freelancer creator shipper importer landlord grower farmer contractor operator owner
child: student pupil
notice: ahead advance before leave cancel move know tell
lock: hold held stay same guarantee budge fixed rise
archive: back past coverage trace
height: stand measure size profile
area: rent rentable cover span measure
volume: move push flow travel pass through process send handle pay
markup: add charge cut take convert
recall: catch find miss detect
precision: right correct false flag
duration: take plan allow stay spend last whole entire through
window: have day within until
age: old young year start
rate: pay hour earn wage
salary: hour start
wait: first within soon quickly
speed: second quick instant take
capacity: seat guest people take accommodate hold carry
price: yours just only free sell list buy run
fee: bill cost pay add
employee: colleague staff here team us
partner: network work alongside
customer: network base roster book
subscriber: list audience inbox
download: time
retention: come next later after
completion: see end
satisfaction: thumbs
emission: tonne ton carbon footprint green
save: spare knock
discount: knock take get
grant: fund give award support
donation: raise give gift pledge bring
funding: lead led announce
order: ship box place
location: open across door nationwide
integration: plug work sync
language: speak translate available support
country: operate across reach ship live
warranty: stand behind guarantee
accuracy: word correct error
volunteer: roll sleeve time help
meal: box kitchen deliver

`;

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
