export const DOMAINS = ["general", "medical", "legal", "financial", "security", "software"] as const;
export type Domain = (typeof DOMAINS)[number];

export const DOMAIN_NAMES: Record<Domain, string> = {
  general: "General",
  medical: "Medicine",
  legal: "Law and regulation",
  financial: "Finance and tax",
  security: "Security",
  software: "Software",
};

export const AUTHORITY: Record<Domain, string> = {
  general: "A primary source on the subject",
  medical: "A doctor or pharmacist, and the current prescribing information or clinical guideline",
  legal: "The regulator's current text, or a lawyer in that jurisdiction",
  financial: "A licensed adviser, and the regulated disclosures or filings",
  security: "The vendor's advisory and the official CVE record",
  software: "The library's docs for your version",
};

export function isHighStakes(domain: Domain): boolean {
  return domain !== "general" && domain !== "software";
}
