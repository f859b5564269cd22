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

/** Words of software, transport and manufacturing. */
export const INDUSTRIES = [SOFTWARE_AND_SECURITY, TRANSPORT, MANUFACTURING];
