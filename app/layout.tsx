import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/ui/providers";
import { THEME_COOKIE, themeSchema } from "@/components/ui/theme";

export const metadata: Metadata = { title: { default: "Throughline", template: "%s · Throughline" } };

export const viewport: Viewport = { viewportFit: "cover", interactiveWidget: "resizes-content" };

/** Reading a cookie also renders every page per request, which the security policy's nonce depends on. */
export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = themeSchema.parse((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang="en" data-theme={theme}>
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
