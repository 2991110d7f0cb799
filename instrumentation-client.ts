import { config } from "zod";

// Otherwise zod tries `new Function`, which the security policy refuses and reports.
config({ jitless: true });
