import { z } from "zod";

// Zod would probe for `eval`, which a strict content security policy reports as a violation.
z.config({ jitless: true });
