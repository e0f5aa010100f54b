// Links that hold a city. It is an entry point of its own, so that only those who make or open one load the compressor.

export { cityRoute, type LinkedCity, LONGEST_LINK, openCityLink, packCity } from "./links/city.ts";
export { LINK_ROUTES, linkKindOf } from "./links/payload.ts";
