import { postSignInContract, readSignInContract } from "@/lib/core/contracts/sign-in";
import { answerSignInStep } from "@/lib/server/auth/next-auth";
import { publicRoute } from "@/lib/server/http/route";

export const GET = publicRoute(readSignInContract, answerSignInStep);
export const POST = publicRoute(postSignInContract, answerSignInStep);
