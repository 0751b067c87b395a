import type { Route } from './route.ts';

export const TRAINING_ROUTES: readonly Route[] = [];
