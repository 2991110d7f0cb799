import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/ui/providers";
import { THEME_COOKIE, themeSchema } from "@/components/ui/theme";
import { unusualDigits } from "@/lib/core/currencies";
import { langOf, pageWords } from "@/lib/core/languages/page-words";
import { currentApp } from "@/lib/server/current-app";
import { speakToReader } from "@/lib/server/page-speech";

export const metadata: Metadata = { title: { default: "Throughline", template: "%s · Throughline" } };

export const viewport: Viewport = { viewportFit: "cover", interactiveWidget: "resizes-content" };

/** Reading a cookie also renders every page per request, which the security policy's nonce depends on. */
export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = themeSchema.parse((await cookies()).get(THEME_COOKIE)?.value);
  // The shop's digits are known once the app has started.
  await currentApp();
  await speakToReader();
  const words = pageWords();
  return (
    <html lang={langOf(words.locale)} data-theme={theme}>
      <body>
        <Providers digits={unusualDigits()} words={words}>
          {children}
        </Providers>
      </body>
    </html>
  );
}
