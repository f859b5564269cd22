/** Lines that come last because, in their own field's table, they would displace the main sense of one of their words. */
export const FURTHER_SENSES = `
fee, commission, take rate, markup
bonus, incentive, reward, credit, voucher
profitable, breakeven
tenure, length of service, been with us, stay
session, playtime, play time
ticket, pass, admission, entry
seat, place, spot, slot, capacity, cover
enrollment, enrol, intake, roll
pass rate, pass, success rate
caregiver, carer, aide, nurse
participant, subject, enrollee, respondent
policy, cover, coverage
acreage, acre, hectare, land
wine, vintage
passenger, rider, traveler, commuter
coverage, cover, reach
latency, response time, lag
document, file, record, page
contributor, committer, maintainer
rep, salesperson, account executive, seller
endowment, reserve
markup, surcharge, uplift, on top
payroll, wage, pay run
seated, seat, sit down, dining
storage, space, disk
recover, recovery, claw back, recoup, win back, reclaim
reimburse, reimbursement, repay, pay back, money back
recording, record
donate, give away, pass on
educator, practitioner, teacher, carer
deposit, down payment, upfront
`;
