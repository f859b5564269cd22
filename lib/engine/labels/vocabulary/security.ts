export const SECURITY = {
  vulnerability: "vulnerability, vulnerabilities, vulnerable, exploit*, zero day, remote code execution, backdoor",
  /** One particular weakness, where the plural speaks of a trade. */
  flaw: `vulnerability, flaw, bug, zero day, backdoor, security hole, the hole, weakness, vulnerable to,
    susceptible to, overflow, exploit`,
  namedFlaw: `heartbleed, log4shell, spring4shell, shellshock, eternalblue, bluekeep, zerologon, printnightmare,
    proxylogon, proxyshell, citrixbleed, citrix bleed, regresshion, dirty cow, dirty pipe, pwnkit, follina, rowhammer`,
  /** Ordinary words, until an attack is described beside them. */
  flawInCapitals: "spectre, meltdown, poodle, krack, zenbleed, downfall, terrapin",
  attack: `remote code execution, code execution, rce, arbitrary code, run code, execute code, sql injection,
    command injection, xss, cross site scripting, csrf, ssrf, buffer overflow, heap overflow, stack overflow,
    use after free, path traversal, directory traversal, privilege escalation, escalate privileges,
    authentication bypass, bypass authentication, denial of service, deserialization, deserialisation,
    memory corruption, unauthenticated, root access, taken over remotely, attackers to, lets attackers, in the wild,
    actively exploit*, become root, gain root, run malicious code, execute malicious code, run commands,
    execute commands, gives attackers, give attackers, allows attackers, gives hackers, lets hackers, allows hackers,
    full control of, read the memory, read memory, leak memory, steal credentials, steal session, hijack*,
    sandbox escape, escape the sandbox`,
  /** What an advisory says beside the attack itself. */
  attacker: `an attacker, a crafted, specially crafted, older versions of, earlier versions of, unpatched,
    any local user`,
  flawDetail: `affect*, allow*, lets, patched in, fixed in, leaks, exposes, exploits, closes, fixes, patches, contain,
    contains`,
  cve: "cve",
  advisory: "ghsa, rustsec, pysec",
  cvss: "cvss, severity score, severity rating",
  pointer: "read, see, visit, about, regarding, webinar, faq",
  securityTopic: "malware, ransomware, encryption, phishing, xss, sql injection, firewall+",
};
