// The lab is one static page; all that it shows comes from the API.
export const ssr = false;
