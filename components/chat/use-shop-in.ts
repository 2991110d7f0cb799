"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { use, useLayoutEffect } from "react";
import { PageSpeech } from "@/components/ui/page-speech";
import { callApi } from "@/lib/client/api/call";
import { readChatFrameContract, type ShopFront } from "@/lib/core/contracts/chat";
import { present } from "@/lib/core/result";

/** Keeps the page in the chat's locale, and gives the shop in it. Until that has loaded, both stay as they are. */
export function useShopIn(locale: string | null, servedShop: ShopFront): ShopFront {
  const { served, speak } = present(use(PageSpeech), "the page's speech");
  const isOther = locale !== null && locale !== served.locale;
  const { data } = useQuery({
    queryKey: [readChatFrameContract.path, locale],
    queryFn: ({ signal }) => callApi(readChatFrameContract, { query: { locale }, signal }),
    enabled: isOther,
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    retry: true,
  });
  const { shop, words } = isOther && data ? data : { shop: servedShop, words: served };
  useLayoutEffect(() => speak(words), [speak, words]);
  return shop;
}
