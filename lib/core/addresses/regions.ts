import { placeKey } from "./countries";

/** Countries whose regions have postal codes of their own. Tax rates are matched on these codes. */
const REGIONS: Record<string, string> = {
  US: `AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware,
    DC District of Columbia, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, IA Iowa, KS Kansas,
    KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, MN Minnesota, MS Mississippi,
    MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York,
    NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania, RI Rhode Island,
    SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, VA Virginia, WA Washington,
    WV West Virginia, WI Wisconsin, WY Wyoming, AS American Samoa, GU Guam, MP Northern Mariana Islands,
    PR Puerto Rico, VI Virgin Islands, AA Armed Forces Americas, AE Armed Forces Europe, AP Armed Forces Pacific`,
  CA: `AB Alberta, BC British Columbia, MB Manitoba, NB New Brunswick, NL Newfoundland and Labrador, NS Nova Scotia,
    NT Northwest Territories, NU Nunavut, ON Ontario, PE Prince Edward Island, QC Quebec, SK Saskatchewan, YT Yukon`,
  AU: `ACT Australian Capital Territory, NSW New South Wales, NT Northern Territory, QLD Queensland,
    SA South Australia, TAS Tasmania, VIC Victoria, WA Western Australia`,
};

function codesByName(list: string): Map<string, string> {
  return new Map(
    list.split(",").flatMap((entry) => {
      const [code = "", ...name] = entry.trim().split(" ");
      return [code, name.join(" ")].map((spelling) => [placeKey(spelling), code] as const);
    }),
  );
}

const CODES = new Map(Object.entries(REGIONS).map(([country, list]) => [country, codesByName(list)]));

/** The region's code where its country has codes (null if it is none of them), and otherwise what was typed. */
export function regionOf(country: string, typed: string): string | null {
  const codes = CODES.get(country);
  return codes ? (codes.get(placeKey(typed)) ?? null) : typed;
}

export function countriesWithRegion(typed: string): string[] {
  return [...CODES].filter(([, codes]) => codes.has(placeKey(typed))).map(([country]) => country);
}
