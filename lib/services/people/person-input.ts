import { z } from "zod";
import { ROLES } from "../core/permissions";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "./password-length";

export const emailInput = z.string().trim().toLowerCase().max(254).pipe(z.email("That is not an email address."));

export const nameInput = z.string().trim().min(1, "Enter a name.").max(100, "A name can have at most 100 characters.");

export const roleInput = z.enum(ROLES, "The role must be admin, reviewer or author.");

export const passwordInput = z
  .string()
  .min(SHORTEST_PASSWORD, `A password needs at least ${SHORTEST_PASSWORD} characters.`)
  .max(LONGEST_PASSWORD, `A password can have at most ${LONGEST_PASSWORD} characters.`);
