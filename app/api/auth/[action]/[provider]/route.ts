import { postProviderContract, readProviderContract } from "@/lib/core/contracts/sign-in";
import { answerSignInStep } from "@/lib/server/auth/next-auth";
import { publicRoute } from "@/lib/server/http/route";

export const GET = publicRoute(readProviderContract, answerSignInStep);
export const POST = publicRoute(postProviderContract, answerSignInStep);
