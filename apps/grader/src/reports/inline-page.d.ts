/** scripts/inline-page.mjs builds these. */
declare module "*?page" {
  const page: { script: string; style: string };
  export default page;
}
