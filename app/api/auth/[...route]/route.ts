import { handleAuthRequest } from "@/lib/auth/routes";

export const dynamic = "force-dynamic";

export { handleAuthRequest as GET, handleAuthRequest as POST };
