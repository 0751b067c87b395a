// The app is one static page, which must start with no server.
export const ssr = false;
